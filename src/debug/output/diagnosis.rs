//! Telling from a program's answers which of the usual bugs it has.

use std::{collections::HashMap, fmt, sync::Arc};

use super::{Comparison, Row};
use crate::{
    contract::{Bug, Input, OutputPlace, Setup, Specimens, WrongAnswer},
    debug::problem::TestInput,
    model::{Cancelled, Halt, Monitor},
    text::t,
};

/// Each sample costs a flawed search, so only so many are held against a bug, the smallest first.
const MOST_WRONG: usize = 200;
const MOST_RIGHT: usize = 300;
/// The same for large right answers, which are slow and seldom tell bugs apart.
const MOST_LARGE_RIGHT: usize = 10;
const LARGE_CELLS: usize = 40;
const HUGE_CELLS: usize = 2000;

pub enum Diagnosis {
    /// Each of `bugs` gives all of the wrong answers. If `is_exact`, it gives the right ones too.
    Bugs { bugs: Vec<Bug>, is_exact: bool },
    /// The verdicts are right but for their capitals or their labels.
    Spelling,
    /// Each case has passed when it was run alone.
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
            Self::Spelling => f.write_str(t!("diagnosis-spelling")),
            Self::Leftovers => f.write_str(t!("diagnosis-leftovers")),
        }
    }
}

/// One case, with what the program has answered.
struct Sample {
    input: Input,
    size: usize,
    /// The verdicts in our words, one to a line.
    right: String,
    given: String,
    /// Where the first wrong one is.
    wrong_at: Option<OutputPlace>,
}

impl Sample {
    fn as_wrong_answer(&self) -> Option<WrongAnswer<'_>> {
        let Self { input, right, given, wrong_at, .. } = self;
        wrong_at.map(|place| WrongAnswer { input, right, given, place })
    }
}

/// What a program has answered so far.
pub struct Evidence {
    /// It stands for the problem.
    like: TestInput,
    /// By each case's `input_key`.
    samples: HashMap<String, Sample>,
}

fn has_same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

impl Evidence {
    pub fn new(like: TestInput) -> Self {
        Self { like, samples: HashMap::new() }
    }

    pub fn note(&mut self, input: &Input, comparison: &Comparison) {
        let TestInput { problem, words, .. } = &self.like;
        let form = problem.answer_form();
        let verdict = |line: &str| {
            form.unlabelled(&words.ours(line)).split_whitespace().collect::<Vec<_>>().join(" ")
        };
        for rows in comparison.rows.chunk_by(|a, b| a.case == b.case) {
            let case = &input.cases()[rows[0].case];
            let size = case.input_size();
            let wrong = rows.iter().position(Row::is_wrong);
            // A long stress sees millions of large cases, of which only the wrong ones are of use.
            let has_room = size <= HUGE_CELLS && self.samples.len() < MOST_RIGHT;
            if wrong.is_none() && size > LARGE_CELLS && !has_room {
                continue;
            }
            let given: Option<Vec<_>> =
                rows.iter().map(|row| row.actual.as_deref().map(verdict)).collect();
            let Some(given) = given.map(|lines| lines.join("\n")) else { continue };
            let right =
                rows.iter().map(|row| verdict(&row.expected)).collect::<Vec<_>>().join("\n");
            let wrong_at = wrong.map(|row| comparison.place_of(row));
            let input = problem.input_of(vec![case.clone()]);
            self.samples.insert(case.input_key(), Sample { input, size, right, given, wrong_at });
        }
    }

    pub fn has_passed(&self, case: &dyn Setup) -> bool {
        self.samples.get(&case.input_key()).is_some_and(|sample| sample.wrong_at.is_none())
    }

    /// `None` for a case that is too large for a bug to be tried on, which says nothing either way.
    fn predicts(&self, bug: Bug, sample: &Sample, monitor: &Monitor) -> Option<bool> {
        let answer = self.like.problem.judge_with(bug, &sample.input, monitor).ok()??;
        Some(has_same_words(&answer, &sample.given))
    }

    /// A bug is named only if it has been run and has given the wrong answers.
    pub fn diagnose(&self, monitor: &Monitor) -> Result<Option<Diagnosis>, Cancelled> {
        let mut samples: Vec<_> = self.samples.iter().collect();
        samples.sort_unstable_by_key(|&(text, sample)| (sample.size, text.len(), text));
        let (right, wrong): (Vec<_>, Vec<_>) = samples
            .into_iter()
            .map(|(_, sample)| sample)
            .partition(|sample| sample.wrong_at.is_none());
        if wrong.iter().all(|sample| sample.right.eq_ignore_ascii_case(&sample.given)) {
            return Ok((!wrong.is_empty()).then_some(Diagnosis::Spelling));
        }
        // The usual bugs are those of normal play.
        if self.like.origin.method.is_misere() {
            return Ok(None);
        }
        let small = right.partition_point(|sample| sample.size <= LARGE_CELLS);
        // The largest of the small ones are the likeliest to contradict a bug.
        let spread = right[..small].iter().rev().step_by(small.div_ceil(MOST_RIGHT).max(1));
        let right: Vec<_> =
            spread.chain(right[small..].iter().take(MOST_LARGE_RIGHT)).copied().collect();
        let wrong_answers: Vec<_> =
            wrong.iter().copied().filter_map(Sample::as_wrong_answer).collect();
        let distances = self.like.problem.right_distances(&wrong_answers, monitor);

        let mut suspects = Vec::new();
        for &bug in
            self.like.origin.game.profile().all_bugs().iter().filter(|bug| bug.habit().is_some())
        {
            let predicts =
                |sample: &Sample| self.predicts(bug.fitted_to(&distances), sample, monitor);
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
            return Ok(None);
        };
        let mut bugs: Vec<_> = suspects
            .into_iter()
            .filter(|suspect| suspect.0 == fewest)
            .map(|(_, bug)| bug)
            .collect();
        // A bug with no run to show is a wider form of one that has, and is named only if that does not fit.
        let has_run = |bug: &Bug| self.like.origin.game.profile().has_run_of(*bug);
        if bugs.iter().any(has_run) {
            bugs.retain(has_run);
        }
        Ok(Some(Diagnosis::Bugs { bugs, is_exact: fewest == 0 }))
    }
}

/// The smallest of a judge's specimens whose answer `bug` changes.
pub fn smallest_witness(
    specimens: &Specimens,
    bug: Bug,
    monitor: &Monitor,
) -> Result<Option<Arc<dyn Setup>>, Halt> {
    if bug.habit().is_none() {
        return Ok(None);
    }
    for case in specimens.distinct.iter().chain(&specimens.long) {
        let right = case.answers(case.usual_method(), monitor)?.unlabelled()?;
        if bug.verdict(&**case, monitor)? != right {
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
        for game in games::ALL.into_iter().filter(|game| game.profile().files.header.is_some()) {
            let specimens = &game.blank().judge_inputs().unwrap().specimens();
            for &bug in &game.blank().bugs() {
                let witness = smallest_witness(specimens, bug, &Monitor::default()).unwrap();
                let cells = witness.map(|case| case.input_size());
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
