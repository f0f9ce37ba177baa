//! A flawed search in words, and its pseudocode with the bug in it.

use super::FlawedShot;
use crate::{
    draw::Tone,
    flawed::{Belief, Deed, Flaw, Step},
    playback::search::Effect,
    scene::{Listing, card::Label, search::PSEUDOCODE},
    text::{capitalised, counted},
};

const DEPTH_FIRST: [&str; 8] = [
    "value(s):",
    "  if s is memoised: return memo[s]",
    "  if s is open: return draw",
    "  mark s as open",
    "  for t in moves(s): value(t)",
    "  memo[s] = the best of those",
    "  return memo[s]",
    "print value(start)",
];

pub fn listing(shot: &FlawedShot<'_>) -> Listing {
    let current = shot.now.map_or(0..0, |now| match now.deed {
        Deed::Terminal => 0..1,
        Deed::GiveUp => 1..3,
        Deed::Pop => 2..3,
        Deed::Edge { effect: Effect::Known, .. } => 4..5,
        Deed::Edge { effect: Effect::Win, .. } => 5..6,
        Deed::Edge { effect: Effect::Count(_), .. } => 7..8,
        Deed::Edge { effect: Effect::Loss, .. } => 7..10,
        Deed::Draw => 10..11,
        Deed::Call { .. } => 3..5,
        Deed::Recall { .. } if now.after == Belief::Open => 2..3,
        Deed::Recall { .. } => 1..2,
        Deed::Return => 5..7,
    });
    let mut lines: Vec<_> = PSEUDOCODE.map(str::to_owned).into();
    let (place, line) = match shot.scene.flaw {
        Flaw::None => return Listing { lines, current, faulty: None },
        Flaw::CycleIsDraw => {
            return Listing {
                lines: DEPTH_FIRST.map(str::to_owned).into(),
                current,
                faulty: Some(2),
            };
        }
        Flaw::Stack => (2, "  s = pop the newest".to_owned()),
        Flaw::LoserHurries => (9, "        lost in 1 + min; push(p)".to_owned()),
        Flaw::QueuedTwice => (4, "    if p was popped: continue".to_owned()),
        Flaw::CutOff(limit) => (1, format!("while the distance is below {limit}:")),
        Flaw::TwoPass => (0, "twice: push each terminal state".to_owned()),
    };
    lines[place] = line;
    Listing { lines, current, faulty: (shot.scene.flaw != Flaw::TwoPass).then_some(place) }
}

pub fn sentence(shot: &FlawedShot<'_>) -> (String, Tone) {
    let Some(now) = shot.now else {
        return (
            "This is the run of a program with the chosen bug. Nothing is known yet.".to_owned(),
            Tone::Active,
        );
    };
    let (tape, truth) = (&shot.scene.tape, &shot.scene.truth);
    let before = tape.belief_at(now.state, shot.step - 1);
    let correction = match truth.of(now.state) {
        _ if before == now.after || !truth.refutes(now.state, now.after) => String::new(),
        Some(value) => format!(" That is wrong: it is really {}.", spoken(Label::from(value))),
        None => " The real game has no such state.".to_owned(),
    };
    (of_step(shot, now, before) + correction.as_str(), shot.label(now.state).tone)
}

fn spoken(label: Label) -> String {
    if label.tone == Tone::Drawn { "a draw".to_owned() } else { label.long }
}

fn of_step(shot: &FlawedShot<'_>, Step { deed, state, after, .. }: Step, before: Belief) -> String {
    let (look, tape, value) = (shot.deck.look, &shot.scene.tape, spoken(shot.label(state)));
    let [mover, opponent] = shot.deck.sides(state);
    let step = shot.move_at_work().map(|[from, to]| {
        format!(
            "{}'s move {}",
            shot.deck.sides(from)[0],
            look.describe_move(from, to).unwrap_or_default()
        )
    });
    let step = capitalised(&step.unwrap_or_default());
    let is_terminal = tape.move_count(state) == 0;
    match deed {
        Deed::Terminal if before.outcome().is_some() => {
            format!(
                "The second pass finds the distances. {}, so this state is {value}, and is pushed again.",
                capitalised(&look.why_over(state))
            )
        }
        Deed::Terminal => format!(
            "{}, so the state is marked as {value} for {mover}, and pushed.",
            capitalised(&look.why_over(state))
        ),
        Deed::Pop => {
            let pops = tape
                .steps_about(state)
                .filter(|&(number, step)| number <= shot.step && step.deed == Deed::Pop)
                .count();
            let again = if pops > 1 {
                " It has been popped before, so its predecessors are handled again."
            } else {
                ""
            };
            format!("Pop a state that is {value} for {mover}.{again}")
        }
        Deed::GiveUp => format!(
            "The next state is {value}, which is as far as this program looks, so it stops."
        ),
        Deed::Edge { effect: Effect::Known, .. } => {
            format!("{step} changes nothing, since p is already {value}.")
        }
        Deed::Edge { effect: Effect::Win, .. } if before == after => {
            format!(
                "{step} wins too. p is won already, but has not been popped, so it is pushed a second time."
            )
        }
        Deed::Edge { effect: Effect::Win, .. } => {
            format!("{step} leaves {opponent} in a lost state, so p is {value}, and is pushed.")
        }
        Deed::Edge { effect: Effect::Count(left), .. } => {
            format!("{step} lets {opponent} win, so the counter of p falls to {left}.")
        }
        Deed::Edge { effect: Effect::Loss, .. } => {
            let how =
                if shot.scene.flaw == Flaw::LoserHurries { ", by its shortest line" } else { "" };
            format!("{step} lets {opponent} win, so the counter reaches 0: p is {value}{how}.")
        }
        Deed::Draw if is_terminal => format!(
            "{}, but this program never noticed, so the state is left as a draw.",
            capitalised(&look.why_over(state))
        ),
        Deed::Draw => {
            "The search is over and this state is still unknown, so it is called a draw.".to_owned()
        }
        Deed::Call { caller: None } => {
            "The search begins at the start, and works forward.".to_owned()
        }
        Deed::Call { .. } => format!("{step} leads to a new state, which is opened."),
        Deed::Recall { .. } if after == Belief::Open => {
            format!("{step} leads back to a state that is still open, and is taken for a draw.")
        }
        Deed::Recall { .. } => format!("{step} leads to a state that is memoised as {value}."),
        Deed::Return if is_terminal => {
            format!("{}, so this state is {value} for {mover}.", capitalised(&look.why_over(state)))
        }
        Deed::Return => format!(
            "With its {} tried, this state is memoised as {value} for {mover}.",
            counted(tape.move_count(state), "move")
        ),
    }
}
