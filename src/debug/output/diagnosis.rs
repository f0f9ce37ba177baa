//! Telling from a program's answers which of the usual bugs it has.

use std::{collections::HashMap, fmt, sync::Arc};

use super::{Comparison, Row};
use crate::{
    contract::{Bug, OutputPlace, Setup, Specimens},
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
/// Finding the position behind a script's answer takes several runs of its judge.
const MOST_LOCATED: usize = 20;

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

struct Sample {
    case: Arc<dyn Setup>,
    size: usize,
    /// The verdicts in our words, one to a line.
    right: String,
    given: String,
    /// Where the first wrong one is.
    wrong_at: Option<OutputPlace>,
}

/// What a program has answered so far.
pub struct Evidence {
    /// It stands for the problem.
    like: TestInput,
    /// By the case's text.
    samples: HashMap<String, Sample>,
}

fn text_of(case: &dyn Setup) -> String {
    case.judge_input().map_or_else(|| case.text(), str::to_owned)
}

fn has_same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

impl Evidence {
    pub fn new(like: TestInput) -> Self {
        Self { like, samples: HashMap::new() }
    }

    pub fn note(&mut self, cases: &[Arc<dyn Setup>], comparison: &Comparison) {
        let (judge, words) = (self.like.game.judge(), &self.like.words);
        let verdict = |line: &str| {
            let line = words.ours(line);
            let verdict = judge.and_then(|judge| judge.verdict_in(&line)).unwrap_or(&line);
            verdict.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        for rows in comparison.rows.chunk_by(|a, b| a.case == b.case) {
            let (case, wrong) = (cases[rows[0].case].clone(), rows.iter().position(Row::is_wrong));
            let size =
                case.judge_input().map_or(case.cells(), |text| text.split_whitespace().count());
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
            self.samples.insert(text_of(&*case), Sample { case, size, right, given, wrong_at });
        }
    }

    pub fn has_passed(&self, case: &dyn Setup) -> bool {
        self.samples.get(&text_of(case)).is_some_and(|sample| sample.wrong_at.is_none())
    }

    /// `None` for a case that is too large for a bug to be tried on, which says nothing either way.
    fn predicts(&self, bug: Bug, sample: &Sample, monitor: &Monitor) -> Option<bool> {
        let answer = match self.like.own_judge.as_ref().zip(sample.case.judge_input()) {
            Some((judge, input)) => judge.judge_with(bug, input, monitor).ok()??,
            None if sample.case.bugs().iter().any(|offered| offered.id == bug.id) => {
                bug.verdict(&*sample.case, monitor).ok()?
            }
            None => return None,
        };
        Some(has_same_words(&answer, &sample.given))
    }

    /// The right distances of what has been answered wrongly.
    fn distances(&self, wrong: &[&Sample], monitor: &Monitor) -> Vec<u32> {
        let Some(judge) = &self.like.own_judge else {
            let plies = |[right, _]: [&str; 2]| right.rsplit(' ').next()?.parse().ok();
            return mistakes(wrong).filter_map(plies).collect();
        };
        let behind = |sample: &&Sample| {
            judge
                .behind(sample.case.judge_input()?, sample.wrong_at?, monitor)
                .ok()??
                .value
                .distance
        };
        wrong
            .iter()
            .take(MOST_LOCATED)
            .filter(|sample| sample.size <= HUGE_CELLS)
            .filter_map(behind)
            .collect()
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
        if self.like.method.is_misere() {
            return Ok(None);
        }
        let small = right.partition_point(|sample| sample.size <= LARGE_CELLS);
        // The largest of the small ones are the likeliest to contradict a bug.
        let spread = right[..small].iter().rev().step_by(small.div_ceil(MOST_RIGHT).max(1));
        let right: Vec<_> =
            spread.chain(right[small..].iter().take(MOST_LARGE_RIGHT)).copied().collect();
        let distances = self.distances(&wrong, monitor);

        let mut suspects = Vec::new();
        for &bug in self.like.game.profile().all_bugs().iter().filter(|bug| bug.habit().is_some()) {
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
        let has_run = |bug: &Bug| self.like.game.profile().has_run_of(*bug);
        if bugs.iter().any(has_run) {
            bugs.retain(has_run);
        }
        Ok(Some(Diagnosis::Bugs { bugs, is_exact: fewest == 0 }))
    }
}

/// Each wrong verdict, after the right one.
fn mistakes<'a>(wrong: &[&'a Sample]) -> impl Iterator<Item = [&'a str; 2]> {
    let pairs = wrong.iter().flat_map(|sample| sample.right.lines().zip(sample.given.lines()));
    pairs.filter(|(right, given)| right != given).map(Into::into)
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
            let specimens = &game.blank().specimens();
            for &bug in &game.blank().bugs() {
                let witness = smallest_witness(specimens, bug, &Monitor::default()).unwrap();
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
