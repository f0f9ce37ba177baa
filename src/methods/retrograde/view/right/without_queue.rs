//! The search as backward induction, in words that need no queue, counter or distance.

use super::RightStep;
use crate::{
    draw::Tone,
    methods::retrograde::playback::{Edge, Effect, Event},
    model::{Outcome, StateId},
    playback::Stride,
    text::{capitalised, t},
};

pub fn sentence(step_view: &RightStep<'_>, event: Event, stride: Stride) -> (String, Tone) {
    let (run, now) = (step_view.run, &step_view.now);
    let name = |state: StateId| step_view.style.mention(state, t!("ringed-state"));
    let text = match event {
        Event::Draw { .. } if stride == Stride::Coarse => {
            t!("induction-draws", count = run.solution().leftovers().len())
        }
        Event::Draw { state } => return (t!("induction-draw", name = name(state)), Tone::Drawn),
        _ if stride == Stride::Coarse => {
            let found = run.census(now.queue.end) - run.census(now.queue.start);
            match now.pop {
                _ if now.queue.is_empty() => t!("induction-nothing-more").to_owned(),
                Some(_) => t!("induction-layer", won = found.won(), lost = found.lost()),
                None => t!("induction-first-layer", won = found.won(), lost = found.lost()),
            }
        }
        Event::Terminal { state, outcome } => {
            let result = match outcome {
                Outcome::Win => t!("card-won"),
                Outcome::Loss => t!("card-lost"),
                Outcome::Draw => t!("card-a-draw"),
            };
            let why = capitalised(step_view.look.why_over(state));
            return (t!("induction-terminal", why = why, result = result), step_view.tone(state));
        }
        Event::Pop { state, value } if value.outcome() == Outcome::Loss => {
            t!("induction-from-lost", name = name(state))
        }
        Event::Pop { state, .. } => t!("induction-from-won", name = name(state)),
        Event::Edge { edge: Edge { from, effect }, to } => {
            let step = step_view.look.describe_move(from, to);
            let (step, name) =
                (step.unwrap_or_else(|| t!("search-blue-arrow").to_owned()), name(from));
            let text = match effect {
                Effect::Known => t!("induction-known", step = step, name = name),
                Effect::Win => t!("induction-wins", step = step, name = name),
                Effect::Count(_) => t!("induction-bad", step = step, name = name),
                Effect::Loss => t!("induction-all-bad", step = step, name = name),
            };
            return (text, if effect.decides() { step_view.tone(from) } else { Tone::Unknown });
        }
    };
    (text, Tone::Active)
}
