//! The search in words: one sentence for each step, and the line of pseudocode that it runs.

use std::ops::Range;

use super::{RightStep, without_queue};
use crate::{
    draw::Tone,
    methods::retrograde::{
        flawed::Operation,
        playback::{Counter, Edge, Effect, Event, Pop},
        view::history::Moment,
    },
    model::{Outcome, StateId, Value},
    playback::{Stride, Timeline},
    text::{capitalised, t},
    view::{Label, indented},
};

pub fn pseudocode() -> Vec<String> {
    vec![
        indented(0, t!("search-code-terminals")),
        indented(0, t!("search-code-while")),
        indented(1, "s = pop()"),
        indented(1, t!("search-code-for")),
        indented(2, t!("search-code-decided")),
        indented(2, t!("search-code-won")),
        indented(2, "else:"),
        indented(3, t!("search-code-count")),
        indented(3, t!("search-code-zero")),
        indented(4, t!("search-code-lost")),
        indented(0, t!("search-code-draws")),
    ]
}

/// The lines that an operation runs, in that pseudocode or in a depth-first search's.
pub fn lines_of(operation: Operation) -> Range<usize> {
    match operation {
        Operation::Terminal => 0..1,
        Operation::GiveUp => 1..3,
        Operation::Pop => 2..3,
        Operation::Edge { effect: Effect::Known, .. } => 4..5,
        Operation::Edge { effect: Effect::Win, .. } => 5..6,
        Operation::Edge { effect: Effect::Count(_), .. } => 7..8,
        Operation::Edge { effect: Effect::Loss, .. } => 7..10,
        Operation::Draw => 10..11,
        Operation::Call { .. } => 3..5,
        Operation::Recall { .. } => 1..2,
        Operation::Return => 5..7,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Shown,
    Hidden,
}

pub fn sentence(step_view: &RightStep<'_>, stride: Stride, queue: Queue) -> (String, Tone) {
    let (run, now) = (step_view.run, &step_view.now);
    let Some(event) = now.event else {
        let text = t!("search-opening", count = run.solution().state_count());
        return (text, Tone::Active);
    };
    let is_answer = now.step == run.answer_step();

    let (text, tone) = match (step_view.stride_ended(stride), &now.pop) {
        (stride, _) if queue == Queue::Hidden => without_queue::sentence(step_view, event, stride),
        (Stride::Coarse, _) => (of_layer(step_view, event), Tone::Active),
        (Stride::Medium, Some(pop)) if !pop.edges.is_empty() => {
            (of_whole_pop(step_view, pop), Tone::Active)
        }
        _ => of_step(step_view, event),
    };
    let text = if is_answer { t!("search-decides-start", sentence = text) } else { text };
    if now.step < run.last_step() {
        return (text, tone);
    }
    let answer = step_view.look.sentence(run.start(), run.start_value());
    (t!("search-finished", sentence = text, answer = answer), tone)
}

fn of_step(step_view: &RightStep<'_>, event: Event) -> (String, Tone) {
    match event {
        Event::Terminal { state, outcome } => {
            let (result, queued) = match outcome {
                Outcome::Win => (t!("card-won"), t!("search-joins-queue")),
                Outcome::Loss => (t!("card-lost"), t!("search-joins-queue")),
                Outcome::Draw => (t!("card-a-draw"), t!("search-never-queued")),
            };
            let why = capitalised(step_view.look.why_over(state));
            let mover =
                step_view.style.players(state).map_or(t!("search-the-side"), |[mover, _]| mover);
            let text =
                t!("search-terminal", why = &why, result = result, mover = mover, queued = queued);
            (text, step_view.tone(state))
        }
        Event::Pop { state, value } => {
            let moves_in = step_view.now.pop.as_ref().map_or(0, |pop| pop.edges.len());
            let popped = popped(step_view, state, value);
            let text = match (value, step_view.style.players(state)) {
                _ if moves_in == 0 => t!("search-pop-alone", popped = popped),
                (Value::Loss(_), None) => t!("search-pop-lost", popped = popped),
                (Value::Loss(_), Some([_, side])) => {
                    t!("search-pop-lost-for", popped = popped, side = side)
                }
                (_, None) => t!("search-pop-won", popped = popped),
                (_, Some([_, side])) => t!("search-pop-won-for", popped = popped, side = side),
            };
            (text, Tone::Active)
        }
        Event::Edge { edge, to } => of_edge(step_view, edge, to),
        Event::Draw { state } => {
            let ([mover, _], name) = (
                step_view.style.sides(state),
                step_view.style.mention(state, t!("search-this-state")),
            );
            let text = t!(
                "search-draw",
                name = &name,
                mover = mover,
                count = step_view.now.counter(state).left
            );
            (text, Tone::Drawn)
        }
    }
}

fn popped(step_view: &RightStep<'_>, state: StateId, value: Value) -> String {
    let (value, [mover, _]) = (Label::from(value).long, step_view.style.sides(state));
    if step_view.look.has_short_names() {
        t!(
            "search-popped-named",
            name = step_view.style.mention(state, ""),
            value = value,
            mover = mover
        )
    } else {
        t!("search-popped", value = value, mover = mover)
    }
}

fn of_edge(step_view: &RightStep<'_>, Edge { from, effect }: Edge, to: StateId) -> (String, Tone) {
    let ([_, opponent], name, value) = (
        step_view.style.sides(from),
        step_view.style.mention(from, t!("ringed-state")),
        step_view.label(from).long,
    );
    let whose = step_view
        .style
        .players(from)
        .map_or(t!("search-nobodys").to_owned(), |[mover, _]| t!("search-whose", mover = mover));
    let step = step_view
        .look
        .describe_move(from, to)
        .unwrap_or_else(|| t!("search-blue-arrow").to_owned());
    let Counter { left, moves } = step_view.now.counter(from);
    let text = match effect {
        Effect::Known => {
            t!("search-edge-known", whose = &whose, step = &step, name = &name, value = &value)
        }
        Effect::Win => t!(
            "search-edge-wins",
            whose = &whose,
            step = &step,
            opponent = opponent,
            name = &name,
            value = &value
        ),
        Effect::Count(_) => t!(
            "search-edge-counts",
            whose = &whose,
            step = &step,
            opponent = opponent,
            left = left.to_string(),
            moves = moves.to_string(),
            name = &name
        ),
        Effect::Loss if moves == 1 => t!(
            "search-edge-only",
            whose = whose,
            step = step,
            opponent = opponent,
            name = name,
            value = value
        ),
        Effect::Loss => t!(
            "search-edge-last",
            whose = whose,
            step = step,
            opponent = opponent,
            name = name,
            value = value
        ),
    };
    (text, if effect.decides() { step_view.tone(from) } else { Tone::Unknown })
}

fn of_whole_pop(step_view: &RightStep<'_>, pop: &Pop) -> String {
    let tally = |is_meant: fn(Effect) -> bool, labels: fn(usize) -> String| {
        let count = pop.edges.iter().filter(|edge| is_meant(edge.effect)).count();
        (count > 0).then(|| labels(count))
    };
    let effects = [
        tally(
            |e| e == Effect::Win,
            |count| t!("search-now-won", count = count, number = count.to_string()),
        ),
        tally(
            |e| e == Effect::Loss,
            |count| t!("search-now-lost", count = count, number = count.to_string()),
        ),
        tally(
            |e| matches!(e, Effect::Count(_)),
            |count| t!("search-one-fewer", count = count, number = count.to_string()),
        ),
        tally(
            |e| e == Effect::Known,
            |count| t!("search-known", count = count, number = count.to_string()),
        ),
    ];
    t!(
        "search-whole-pop",
        popped = popped(step_view, pop.state, pop.value),
        count = pop.edges.len(),
        effects = effects.into_iter().flatten().collect::<Vec<_>>().join(t!("text-comma"))
    )
}

fn of_layer(step_view: &RightStep<'_>, event: Event) -> String {
    let (now, solution) = (&step_view.now, step_view.run.solution());
    let queued = step_view.run.census(now.queue.end) - step_view.run.census(now.queue.start);
    let found = t!("search-found", won = queued.won(), lost = queued.lost());
    match (event, &now.pop) {
        (_, Some(pop)) => {
            let distance = solution.distance_at(pop.rank);
            let count = solution.layer(distance).len();
            let [distance, next] = [distance, distance + 1].map(|plies| plies.to_string());
            if now.queue.is_empty() {
                t!("search-last-layer", count = count, distance = distance)
            } else {
                t!("search-layer", count = count, distance = distance, found = found, next = next)
            }
        }
        (Event::Draw { .. }, _) => t!("search-draws", count = solution.leftovers().len()),
        _ => t!("search-first-layer", found = &found),
    }
}
