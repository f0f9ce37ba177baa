//! The search in words: one sentence for each step, and the line of pseudocode that it runs.

use super::SearchShot;
use crate::{
    draw::Tone,
    model::{Outcome, StateId, Value},
    playback::{
        Stride, Timeline,
        search::{Counter, Edge, Effect, Event, Pop},
    },
    scene::{Listing, card::Label},
    text::{capitalised, counted, grouped},
};

pub const PSEUDOCODE: [&str; 11] = [
    "mark and push each terminal state",
    "while the queue is not empty:",
    "  s = pop()",
    "  for p in predecessors(s):",
    "    if p is decided: continue",
    "    if s is lost: p is won; push(p)",
    "    else:",
    "      counter[p] -= 1",
    "      if counter[p] == 0:",
    "        p is lost; push(p)",
    "each state still unknown is a draw",
];

pub fn listing(event: Option<Event>) -> Listing {
    let current = match event {
        None => 0..0,
        Some(Event::Terminal { .. }) => 0..1,
        Some(Event::Pop { .. }) => 2..3,
        Some(Event::Edge { edge, .. }) => match edge.effect {
            Effect::Known => 4..5,
            Effect::Win => 5..6,
            Effect::Count(_) => 7..8,
            Effect::Loss => 7..10,
        },
        Some(Event::Draw { .. }) => 10..11,
    };
    Listing { lines: PSEUDOCODE.map(str::to_owned).into(), current, faulty: None }
}

pub fn sentence(shot: &SearchShot<'_>, stride: Stride) -> (String, Tone) {
    let (run, now) = (shot.run, &shot.now);
    let Some(event) = now.event else {
        let states = counted(run.solution().state_count(), "state");
        let text = format!(
            "The game has {states}, and nothing is known yet: the search begins where the game is \
             over, and works backward."
        );
        return (text, Tone::Active);
    };
    let is_answer = now.step == run.answer_step();

    let (text, tone) = match (shot.stride_ended(stride), &now.pop) {
        (Stride::Coarse, _) => (of_layer(shot, event), Tone::Active),
        (Stride::Medium, Some(pop)) if !pop.edges.is_empty() => {
            (of_whole_pop(shot, pop), Tone::Active)
        }
        _ => of_step(shot, event),
    };
    (if is_answer { text + " That decides the start." } else { text }, tone)
}

fn of_step(shot: &SearchShot<'_>, event: Event) -> (String, Tone) {
    match event {
        Event::Terminal { state, outcome } => {
            let (fate, queued) = match outcome {
                Outcome::Win => ("won", "joins the queue"),
                Outcome::Loss => ("lost", "joins the queue"),
                Outcome::Draw => ("a draw", "is never queued"),
            };
            let why = capitalised(&shot.look.why_over(state));
            let mover = shot.deck.players(state).map_or("the side", |[mover, _]| mover);
            let text = format!(
                "{why}, so the game is over: the state is {fate} for {mover} to move, and it \
                 {queued}."
            );
            (text, shot.tone(state))
        }
        Event::Pop { state, value } => {
            let moves_in = shot.now.pop.as_ref().map_or(0, |pop| pop.edges.len());
            let whose = shot
                .deck
                .players(state)
                .map(|[_, opponent]| format!(" for {opponent}"))
                .unwrap_or_default();
            let consequence = match value {
                _ if moves_in == 0 => "no move leads to it, so it decides nothing".to_owned(),
                Value::Loss(_) => format!("any move into it wins{whose}"),
                _ => format!("every move into it is a bad one{whose}"),
            };
            (format!("Pop {}: {consequence}.", popped(shot, state, value)), Tone::Active)
        }
        Event::Edge { edge, to } => of_edge(shot, edge, to),
        Event::Draw { state } => {
            let ([mover, _], name) =
                (shot.deck.sides(state), shot.deck.mention(state, "this state"));
            let text = format!(
                "The queue is empty and {name} is still unknown, so it is a draw: {mover} cannot \
                 force a win, but has {} to avoid losing.",
                counted(shot.now.counter(state).left, "move")
            );
            (text, Tone::Drawn)
        }
    }
}

fn popped(shot: &SearchShot<'_>, state: StateId, value: Value) -> String {
    let which = if shot.look.has_short_names() {
        shot.deck.mention(state, "") + ", which"
    } else {
        "a state that".to_owned()
    };
    format!("{which} is {} for {}", Label::from(value).long, shot.deck.sides(state)[0])
}

fn of_edge(shot: &SearchShot<'_>, Edge { from, effect }: Edge, to: StateId) -> (String, Tone) {
    let ([_, opponent], name, value) =
        (shot.deck.sides(from), shot.deck.mention(from, "p"), shot.label(from).long);
    let whose = shot.deck.players(from).map_or("The".to_owned(), |[mover, _]| format!("{mover}'s"));
    let step = shot.look.describe_move(from, to).unwrap_or_else(|| "from p to s".to_owned());
    let Counter { left, moves } = shot.now.counter(from);
    let text = match effect {
        Effect::Known => {
            format!("{whose} move {step} changes nothing, since {name} is already {value}.")
        }
        Effect::Win => format!(
            "{whose} move {step} leaves {opponent} in a lost state, so {name} is {value} and \
             joins the queue."
        ),
        Effect::Count(_) => format!(
            "{whose} move {step} lets {opponent} win, so the counter falls: {left} of \
             {moves} moves left, and {name} stays unknown."
        ),
        Effect::Loss => {
            let (which, too) = if moves == 1 { ("only", "") } else { ("last remaining", " too") };
            format!(
                "{whose} {which} move, {step}, lets {opponent} win{too}, so the counter reaches 0: \
                 {name} is {value} and joins the queue."
            )
        }
    };
    (text, if effect.decides() { shot.tone(from) } else { Tone::Unknown })
}

fn of_whole_pop(shot: &SearchShot<'_>, pop: &Pop) -> String {
    let tally = |is_meant: fn(Effect) -> bool, [one, many]: [&str; 2]| match pop
        .edges
        .iter()
        .filter(|edge| is_meant(edge.effect))
        .count()
    {
        0 => None,
        count => Some(format!("{count} {}", if count == 1 { one } else { many })),
    };
    let effects = [
        tally(|e| e == Effect::Win, ["is now won", "are now won"]),
        tally(
            |e| e == Effect::Loss,
            ["has no good move left and is lost", "have no good move left and are lost"],
        ),
        tally(|e| matches!(e, Effect::Count(_)), ["has one move fewer", "have one move fewer"]),
        tally(|e| e == Effect::Known, ["was already decided", "were already decided"]),
    ];
    format!(
        "Pop {}; of its {}, {}.",
        popped(shot, pop.state, pop.value),
        counted(pop.edges.len(), "predecessor"),
        effects.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

fn of_layer(shot: &SearchShot<'_>, event: Event) -> String {
    let (now, solution) = (&shot.now, shot.run.solution());
    let queued = shot.run.census(now.queue.end) - shot.run.census(now.queue.start);
    let found =
        format!("{} won and {}", grouped(queued.won()), counted(queued.lost(), "lost state"));
    match (event, &now.pop) {
        (_, Some(pop)) => {
            let distance = solution.distance_at(pop.rank);
            let layer = counted(solution.layer(distance).len(), "state");
            let result = if now.queue.is_empty() {
                "decides nothing more, so the queue is empty".to_owned()
            } else {
                format!("decides {found} at distance {}", distance + 1)
            };
            format!("Popping the {layer} at distance {distance} {result}.")
        }
        (Event::Draw { .. }, _) => format!(
            "The queue is empty, so whatever is still unknown is a draw: {} in which neither side \
             can force a win.",
            counted(solution.leftovers().len(), "state")
        ),
        _ => format!("The states in which the game is over are the first frontier: {found}."),
    }
}
