//! Telling from a program's answers which of the usual bugs it has.

use std::{collections::HashMap, fmt, sync::Arc};

use super::Comparison;
use crate::{
    games::{AnyGame, Bug, Judge, Setup},
    solve::{Cancelled, Halt, Monitor},
    text::{Message, m, t},
};

/// Each sample costs a flawed search, so only so many are held against a bug, the smallest first.
const MOST_WRONG: usize = 200;
const MOST_RIGHT: usize = 300;
/// The same for large right answers, which are slow and seldom tell bugs apart.
const MOST_LARGE_RIGHT: usize = 10;
const LARGE_CELLS: usize = 40;

pub enum Diagnosis {
    /// Each of `bugs` gives all of the wrong answers. If `is_exact`, it gives the right ones too.
    Bugs {
        bugs: Vec<Bug>,
        is_exact: bool,
    },
    Pattern(Message),
    Leftovers,
}

impl Diagnosis {
    pub fn bugs(&self) -> &[Bug] {
        if let Self::Bugs { bugs, .. } = self { bugs } else { &[] }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bugs { bugs, is_exact } => {
                let habits: Vec<_> = bugs.iter().filter_map(|bug| bug.habit()).collect();
                let habits = habits.join(t!("diagnosis-or"));
                let text = if *is_exact {
                    t!("diagnosis-exact", habits = habits)
                } else {
                    t!("diagnosis-partial", habits = habits)
                };
                f.write_str(&match &bugs[..] {
                    [only] => t!("text-two-sentences", first = text, second = only.rule()),
                    _ => text,
                })
            }
            Self::Pattern(text) => text.fmt(f),
            Self::Leftovers => f.write_str(t!("diagnosis-leftovers")),
        }
    }
}

struct Sample {
    case: Arc<dyn Setup>,
    right: String,
    given: String,
    is_accepted: bool,
}

/// What a program has answered so far.
pub struct Evidence {
    judge: &'static dyn Judge,
    bugs: &'static [Bug],
    /// By the case's text.
    samples: HashMap<String, Sample>,
}

impl Evidence {
    pub fn new(judge: &'static dyn Judge, bugs: &'static [Bug]) -> Self {
        Self { judge, bugs, samples: HashMap::new() }
    }

    pub fn note(&mut self, cases: &[Arc<dyn Setup>], comparison: &Comparison) {
        let verdict = |line: &str| {
            let words: Vec<_> =
                self.judge.verdict_in(line).unwrap_or(line).split_whitespace().collect();
            words.join(" ")
        };
        for row in &comparison.rows {
            let Some(actual) = &row.actual else { continue };
            let (case, is_accepted) = (cases[row.case].clone(), row.is_right());
            // A long stress sees millions of large cases, of which only the wrong ones are of use.
            if !is_accepted || case.cells() <= LARGE_CELLS || self.samples.len() < MOST_RIGHT {
                let sample = Sample {
                    case,
                    right: verdict(&row.expected),
                    given: verdict(actual),
                    is_accepted,
                };
                self.samples.insert(sample.case.text(), sample);
            }
        }
    }

    pub fn has_passed(&self, case: &dyn Setup) -> bool {
        self.samples.get(&case.text()).is_some_and(|sample| sample.is_accepted)
    }

    pub fn diagnose(&self, monitor: &Monitor) -> Result<Option<Diagnosis>, Cancelled> {
        let mut samples: Vec<_> = self.samples.iter().collect();
        samples.sort_unstable_by_key(|&(text, _)| (text.len(), text));
        let (right, wrong): (Vec<_>, Vec<_>) =
            samples.into_iter().map(|(_, sample)| sample).partition(|sample| sample.is_accepted);
        if wrong.iter().all(|sample| sample.right.eq_ignore_ascii_case(&sample.given)) {
            let advice = m!("diagnosis-spelling");
            return Ok((!wrong.is_empty()).then_some(Diagnosis::Pattern(advice)));
        }
        let small = right.partition_point(|sample| sample.case.cells() <= LARGE_CELLS);
        // The largest of the small ones are the likeliest to contradict a bug.
        let spread = right[..small].iter().rev().step_by(small.div_ceil(MOST_RIGHT).max(1));
        let right: Vec<_> = spread.chain(right[small..].iter().take(MOST_LARGE_RIGHT)).collect();
        let verdicts: Vec<_> = wrong.iter().map(|sample| &*sample.right).collect();

        let mut suspects = Vec::new();
        for &bug in self.bugs.iter().filter(|bug| bug.habit().is_some()) {
            let fitted = bug.fitted_to(&verdicts);
            let predicts = |sample: &Sample| {
                let verdict = fitted.verdict(&*sample.case, monitor);
                verdict.ok().map(|verdict| verdict == sample.given)
            };
            // A case that is too large for a bug to be tried on says nothing either way.
            let mut tried =
                wrong.iter().take(MOST_WRONG).filter_map(|sample| predicts(sample)).peekable();
            if tried.peek().is_some() && tried.all(|is_predicted| is_predicted) {
                suspects.push((
                    right.iter().filter(|sample| predicts(sample) == Some(false)).count(),
                    bug,
                ));
            }
            monitor.check()?;
        }
        let Some(fewest) = suspects
            .iter()
            .map(|&(contradictions, _)| contradictions)
            .min()
            .filter(|&fewest| fewest <= wrong.len())
        else {
            let mistakes: Vec<_> =
                wrong.iter().map(|sample| [&*sample.right, &*sample.given]).collect();
            return Ok(self.judge.pattern(&mistakes).map(Diagnosis::Pattern));
        };
        let bugs = suspects
            .into_iter()
            .filter(|suspect| suspect.0 == fewest)
            .map(|(_, bug)| bug)
            .collect();
        Ok(Some(Diagnosis::Bugs { bugs, is_exact: fewest == 0 }))
    }
}

/// The smallest of the judge's specimens whose answer `bug` changes.
pub fn smallest_witness(
    game: &dyn AnyGame,
    bug: Bug,
    monitor: &Monitor,
) -> Result<Option<Arc<dyn Setup>>, Halt> {
    let specimens = game.specimens();
    for case in specimens.distinct.iter().chain(&specimens.long).filter(|_| bug.habit().is_some()) {
        if bug.verdict(&**case, monitor)? != case.verdict(monitor)? {
            return Ok(Some(case.clone()));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn every_bug_that_changes_answers_has_a_small_witness() {
        for game in games::ALL.into_iter().filter(|game| game.judge().is_some()) {
            for &bug in game.profile().bugs {
                let witness = smallest_witness(game, bug, &Monitor::default()).unwrap();
                let cells = witness.map(|case| case.cells());
                assert_eq!(
                    cells.is_some_and(|cells| cells <= 12),
                    bug.habit().is_some(),
                    "{}: {cells:?}",
                    bug.id
                );
            }
        }
    }
}
