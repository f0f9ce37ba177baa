//! What to ask just before a step, which the step itself then answers.

use crate::{
    contract::StateLook,
    methods::retrograde::playback::{Edge, Effect, Event, SearchRun},
    model::{Outcome, StateId},
    playback::Timeline,
    text::t,
    view::{
        CardStyle, Question,
        quiz::{choice_of_numbers, choice_of_outcomes, move_name, which_move},
    },
};

pub fn question_before(run: &SearchRun, look: &dyn StateLook, step: u64) -> Option<Question> {
    let (now, style) = (run.at(step), CardStyle { look, graph: run.graph() });
    let (state, prompt, choices) = match now.event.filter(|_| step <= run.last_step())? {
        Event::Terminal { state, outcome } => {
            let prompt =
                t!("quiz-terminal", why = look.why_over(state), mover = style.sides(state)[0]);
            (
                state,
                prompt,
                choice_of_outcomes(
                    Some(outcome),
                    (outcome == Outcome::Draw).then_some((t!("quiz-draw"), Some(outcome))),
                ),
            )
        }
        Event::Edge { edge: Edge { from, effect }, to } => {
            let name = move_name(look, from, to);
            let rated = |&next: &StateId| {
                (move_name(look, from, next), run.value(next).outcome() == Outcome::Loss)
            };
            if effect == Effect::Win
                && from == run.start()
                && let Some(question) =
                    which_move(run.moves(from).iter().map(rated).collect(), Some(from.into()))
            {
                return Some(question);
            }
            // Either question fits a falling counter, so the kind of question gives nothing away.
            match effect {
                Effect::Known => return None,
                Effect::Count(_) | Effect::Loss if step.is_multiple_of(2) => {
                    let counter = now.counter(from);
                    (
                        from,
                        t!("quiz-counter", step = name),
                        choice_of_numbers(counter.left, counter.moves),
                    )
                }
                _ => {
                    let right = effect.decides().then(|| run.value(from).outcome());
                    (
                        from,
                        t!("quiz-edge", step = name),
                        choice_of_outcomes(right, Some((t!("quiz-unknown"), None))),
                    )
                }
            }
        }
        Event::Pop { .. } | Event::Draw { .. } => return None,
    };
    Some(Question { prompt, choices, subject: Some(state.into()) })
}
