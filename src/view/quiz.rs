//! Questions to ask just before a step, which the step itself then answers.

use super::{Item, states::CardStyle};
use crate::{
    contract::{PartLook, StateLook},
    methods::{
        PartMove, SearchRun,
        cyclic_grundy::{playback as labels, playback::LabelRun},
        grundy::{TableRun, playback as table},
        retrograde::{
            playback as search,
            playback::{Edge, Effect},
        },
    },
    model::{Grundy, Nimber, Outcome, StateId},
    playback::Timeline,
    text::t,
};

const MOST_CHOICES: usize = 6;

pub struct Question {
    pub prompt: String,
    /// Each with whether it is right. At least one is.
    pub choices: Vec<(String, bool)>,
    /// What the question is about, to be lit up.
    pub subject: Option<Item>,
}

/// A few numbers up to `most`, among which `right` has no telling place.
fn numbers(right: u32, most: u32) -> Vec<(String, bool)> {
    let first = right - right % MOST_CHOICES as u32;
    (first..=most.max(right).max(first + 1))
        .take(MOST_CHOICES)
        .map(|number| (number.to_string(), number == right))
        .collect()
}

fn outcomes(right: Option<Outcome>, third: Option<(&str, Option<Outcome>)>) -> Vec<(String, bool)> {
    let both = [(t!("quiz-won"), Some(Outcome::Win)), (t!("quiz-lost"), Some(Outcome::Loss))];
    both.into_iter().chain(third).map(|(name, own)| (name.to_owned(), own == right)).collect()
}

/// Some of `moves` in their order, with a winning one among them. `None` if they all win.
fn which_move(moves: Vec<(String, bool)>, subject: Option<Item>) -> Option<Question> {
    let [winning, losing] =
        [true, false].map(|wanted| moves.iter().position(|&(_, wins)| wins == wanted));
    let (winning, losing, spacing) = (winning?, losing?, moves.len().div_ceil(MOST_CHOICES - 2));
    let is_few = moves.len() <= MOST_CHOICES;
    let kept = moves
        .into_iter()
        .enumerate()
        .filter(|&(index, _)| is_few || index % spacing == 0 || [winning, losing].contains(&index));
    Some(Question {
        prompt: t!("quiz-which-move").to_owned(),
        choices: kept.map(|(_, choice)| choice).collect(),
        subject,
    })
}

fn move_name(look: &dyn StateLook, from: StateId, to: StateId) -> String {
    look.describe_move(from, to).unwrap_or_else(|| look.name(to))
}

pub fn of_search(run: &SearchRun, look: &dyn StateLook, step: u64) -> Option<Question> {
    let (now, style) = (run.at(step), CardStyle { look, graph: run.graph() });
    let (state, prompt, choices) = match now.event.filter(|_| step <= run.last_step())? {
        search::Event::Terminal { state, outcome } => {
            let prompt =
                t!("quiz-terminal", why = look.why_over(state), mover = style.sides(state)[0]);
            (
                state,
                prompt,
                outcomes(
                    Some(outcome),
                    (outcome == Outcome::Draw).then_some((t!("quiz-draw"), Some(outcome))),
                ),
            )
        }
        search::Event::Edge { edge: Edge { from, effect }, to } => {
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
                    (from, t!("quiz-counter", step = name), numbers(counter.left, counter.moves))
                }
                _ => {
                    let right = effect.decides().then(|| run.value(from).outcome());
                    (
                        from,
                        t!("quiz-edge", step = name),
                        outcomes(right, Some((t!("quiz-unknown"), None))),
                    )
                }
            }
        }
        search::Event::Pop { .. } | search::Event::Draw { .. } => return None,
    };
    Some(Question { prompt, choices, subject: Some(state.into()) })
}

pub fn of_table(run: &TableRun, look: &dyn PartLook, step: u64) -> Option<Question> {
    let now = run.at(step);
    match *now.event.as_ref().filter(|_| step <= run.last_step())? {
        table::Event::Mex { part } => {
            let most = now.seen().last().map_or(0, |largest| largest.0) + 2;
            let prompt = t!("quiz-mex", part = look.describe_part(part));
            Some(Question {
                prompt,
                choices: numbers(run.table().value(part).0, most),
                subject: Some(part.into()),
            })
        }
        table::Event::Turn => Some(Question {
            prompt: t!("quiz-sum").to_owned(),
            choices: outcomes(Some(run.total().outcome()), None),
            subject: None,
        }),
        table::Event::Move(_) if now.marked().len() == 1 => {
            let all = run.parts().iter().enumerate().flat_map(|(place, &part)| {
                run.splits(part).into_iter().map(move |split| PartMove { place, split })
            });
            let wins = |step: &PartMove| {
                run.total() ^ run.table().value(run.parts()[step.place])
                    == run.table().value_after(&step.split)
            };
            which_move(all.map(|step| (look.describe_move(&step), wins(&step))).collect(), None)
        }
        _ => None,
    }
}

pub fn of_labels(run: &LabelRun, look: &dyn StateLook, step: u64) -> Option<Question> {
    match run.event(step)? {
        labels::Event::Label { state } => {
            let (value, moves) =
                (run.labelling.value(state), run.graph.targets(state).len() as u32);
            let mut choices = numbers(value.finite().unwrap_or(Nimber::ZERO).0, moves + 1);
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
        labels::Event::Outcome => {
            let choices =
                outcomes(Some(run.sum.outcome), Some((t!("quiz-draw"), Some(Outcome::Draw))));
            Some(Question { prompt: t!("quiz-sum").to_owned(), choices, subject: None })
        }
        labels::Event::Move(_) if run.marked(step).len() == 1 => {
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
