//! Grundy values on a graph in words: one sentence for each step, and its line of pseudocode.

use super::LabelShot;
use crate::{
    draw::Tone,
    model::{Grundy, Nimber, Outcome, StateId},
    playback::{Stride, Timeline, labels::Event},
    scene::{Listing, nimbers::set_text},
    solve::TokenMove,
    text::counted,
};

const PSEUDOCODE: [&str; 11] = [
    "while some v has all moves valued:",
    "  seen = {G[w] for each move v→w}",
    "  G[v] = mex(seen)",
    "for m = 0, 1, …:  # near cycles",
    "  for each open v with mex m:",
    "    if each move w with no finite",
    "    G[w] has a reply to m: G[v] = m",
    "  other v with mex m: G[v] = ∞",
    "total = xor of the tokens' values",
    "won if a move makes total 0",
    "play one that lowers the counter",
];

pub fn listing(shot: &LabelShot<'_>) -> Listing {
    let labelling = &shot.run.labelling;
    let current = match shot.event {
        None => 0..0,
        Some(Event::Option { state, .. }) => {
            if labelling.round(state).is_some() {
                5..6
            } else {
                1..2
            }
        }
        Some(Event::Label { state }) => match (labelling.round(state), labelling.value(state)) {
            (None, _) => 2..3,
            (Some(_), Grundy::Finite(_)) => 5..7,
            (Some(_), Grundy::Infinite) => 7..8,
        },
        Some(Event::Xor { .. }) => 8..9,
        Some(Event::Outcome) => 9..10,
        Some(Event::Move(_)) => 10..11,
    };
    Listing { lines: PSEUDOCODE.map(str::to_owned).into(), current, faulty: None }
}

const OPENING: &str = "No state has a value yet: each gets the mex of its moves' values, \
                       beginning where there is no move.";

pub fn sentence(shot: &LabelShot<'_>, stride: Stride) -> (String, Tone) {
    let run = shot.run;
    let ends_round = stride == Stride::Coarse && run.is_stop(stride, shot.step);
    let Some(event) = shot.event else { return (OPENING.to_owned(), Tone::Active) };
    match event {
        Event::Label { state } if ends_round => {
            (of_round(run.labelling.round(state)), Tone::Active)
        }
        Event::Label { state } => (of_label(shot, state), shot.label(state).tone),
        Event::Option { state, index } => {
            (of_option(shot, state, run.graph.targets(state)[index]), Tone::Active)
        }
        Event::Xor { place } => (of_token(shot, place), Tone::Active),
        Event::Outcome => (of_outcome(shot), Some(run.sum.outcome).into()),
        Event::Move(step) => {
            (of_move(shot, step), if step.makes_progress { Tone::Won } else { Tone::Drawn })
        }
    }
}

fn of_round(round: Option<Nimber>) -> String {
    match round {
        None => "Every state from which play cannot repeat now has its value.".to_owned(),
        Some(value) => format!(
            "The round for {value} is over: every state that was open with a mex of {value} is \
             now {value} or ∞."
        ),
    }
}

fn of_token(shot: &LabelShot<'_>, place: usize) -> String {
    let (token, labelling) = (shot.run.tokens[place], &shot.run.labelling);
    let before = labelling.xor(&shot.run.tokens[..place]);
    let effect = match labelling.finite(token) {
        Some(value) => format!("so the total becomes {before} ⊕ {value} = {}", before ^ value),
        None => "which stays out of the xor".to_owned(),
    };
    let name = shot.deck.mention(token, "the start");
    format!("The token on {name} is worth {}, {effect}.", shot.label(token).short)
}

fn of_move(shot: &LabelShot<'_>, TokenMove { from, to, makes_progress }: TokenMove) -> String {
    let counter = shot.run.labelling.rank(to);
    let rest = match shot.run.labelling.round(to) {
        None => ", and from there that token cannot loop: a winning move".to_owned(),
        Some(_) if makes_progress => {
            format!(" and lowers Smith's counter most, to {counter}: a winning move")
        }
        Some(_) => format!(
            " too, but it leaves Smith's counter at {counter}, higher than it need be, so \
             repeating it may go round for ever"
        ),
    };
    format!("{} makes the total 0{rest}.", the_move(shot, from, to))
}

fn the_move(shot: &LabelShot<'_>, from: StateId, to: StateId) -> String {
    shot.deck
        .look
        .describe_move(from, to)
        .map_or("This move".to_owned(), |step| format!("The move {step}"))
}

fn of_option(shot: &LabelShot<'_>, state: StateId, to: StateId) -> String {
    let (step, mex) =
        (the_move(shot, state, to), shot.run.labelling.round(state).unwrap_or_default());
    let target = match shot.value(to) {
        Some(Grundy::Finite(value)) => {
            return format!("{step} reaches a value of {value}, so {value} is in the set.");
        }
        Some(Grundy::Infinite) => "an infinite state",
        None => "a state that is still open",
    };
    if shot.values_of(shot.run.graph.targets(to)).contains(&mex) {
        format!(
            "{step} reaches {target}, but it can be answered: from there a move leads to a \
             value of {mex}."
        )
    } else {
        format!(
            "{step} reaches {target}, and it cannot be answered: no move from there leads to a \
             value of {mex}."
        )
    }
}

fn of_label(shot: &LabelShot<'_>, state: StateId) -> String {
    let (labelling, moves) = (&shot.run.labelling, shot.run.graph.targets(state));
    let (name, value) = (shot.deck.mention(state, "v"), labelling.value(state));
    let earlier: Vec<_> = moves.iter().copied().filter(|&to| to != state).collect();
    let set = set_text(&shot.values_of(&earlier));
    match (labelling.round(state), value) {
        _ if moves.is_empty() => format!(
            "There is no move from {name}, so its set is empty and its value is the mex, 0."
        ),
        (None, _) => format!(
            "The least number missing from {set} is {value}, so that is the value of {name}."
        ),
        (Some(_), Grundy::Finite(_)) => format!(
            "The mex of {set} is {value}, and any move with no finite value can be answered by \
             a move to {value}, so {name} is worth {value}."
        ),
        (Some(mex), Grundy::Infinite) => format!(
            "The mex of {set} is {mex}, but {} cannot be answered by a move to {mex}, so no Nim \
             heap matches {name}: it is ∞.",
            unanswered(shot, state, mex)
        ),
    }
}

/// A move that keeps `state` from being worth `mex`.
fn unanswered(shot: &LabelShot<'_>, state: StateId, mex: Nimber) -> String {
    let is_open = |to: StateId| shot.value(to).and_then(Grundy::finite).is_none();
    let targets = |from| shot.run.graph.targets(from);
    let to = targets(state)
        .iter()
        .find(|&&to| is_open(to) && !shot.values_of(targets(to)).contains(&mex));
    let step = to.and_then(|&to| shot.deck.look.describe_move(state, to));
    step.map_or("one of its moves".to_owned(), |step| format!("the move {step}"))
}

fn of_outcome(shot: &LabelShot<'_>) -> String {
    let sum = &shot.run.sum;
    match (sum.infinite_tokens, sum.outcome) {
        (0, _) if sum.xor == Nimber::ZERO => {
            "The total is 0, so the side to move loses.".to_owned()
        }
        (0, _) => format!("The total is {}, not 0, so the side to move wins.", sum.xor),
        (1, Outcome::Win) => format!(
            "The token on ∞ can move to a value of {}, which makes the total 0, so the side to \
             move wins.",
            sum.xor
        ),
        (1, _) => format!(
            "The token on ∞ cannot move to a value of {}, so no move makes the total 0, and \
             play can go on for ever: a draw.",
            sum.xor
        ),
        (count, _) => format!(
            "With {} on ∞, one of them is still there after any move: a draw.",
            counted(count, "token")
        ),
    }
}
