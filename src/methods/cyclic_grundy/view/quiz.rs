//! What to ask just before a step, which the step itself then answers.

use crate::{
    contract::StateLook,
    methods::cyclic_grundy::playback::{Event, LabelRun},
    model::{Grundy, Nimber, Outcome},
    text::t,
    view::{
        Question,
        quiz::{choice_of_numbers, choice_of_outcomes, move_name, which_move},
    },
};

pub fn question_before(run: &LabelRun, look: &dyn StateLook, step: u64) -> Option<Question> {
    match run.event(step)? {
        Event::Label { state } => {
            let (value, moves) =
                (run.labelling.value(state), run.graph.targets(state).len() as u32);
            let mut choices =
                choice_of_numbers(value.finite().unwrap_or(Nimber::ZERO).0, moves + 1);
            if run.labelling.round(state).is_some() {
                let is_infinite = value == Grundy::Infinite;
                choices = choices
                    .into_iter()
                    .map(|(name, is_right)| (name, is_right && !is_infinite))
                    .collect();
                choices.push((Grundy::Infinite.to_string(), is_infinite));
            }
            Some(Question {
                prompt: t!("quiz-grundy").to_owned(),
                choices,
                subject: Some(state.into()),
            })
        }
        Event::Outcome => {
            let choices = choice_of_outcomes(
                Some(run.sum.outcome),
                Some((t!("quiz-draw"), Some(Outcome::Draw))),
            );
            Some(Question { prompt: t!("quiz-sum").to_owned(), choices, subject: None })
        }
        Event::Move(_) if run.marked(step).len() == 1 => {
            let mut all: Vec<_> = run
                .tokens
                .iter()
                .flat_map(|&from| run.graph.targets(from).iter().map(move |&to| (from, to)))
                .collect();
            all.sort_unstable();
            all.dedup();
            let wins =
                |from, to| run.sum.moves.iter().any(|step| (step.from, step.to) == (from, to));
            which_move(
                all.into_iter()
                    .map(|(from, to)| (move_name(look, from, to), wins(from, to)))
                    .collect(),
                None,
            )
        }
        _ => None,
    }
}
