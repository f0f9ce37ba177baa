//! Inputs that are put together from cases: the specimens in turn, among random files and the largest.

use std::{sync::Arc, vec};

use fastrand::Rng;

use super::{Strategy, shrink_cases::CaseShrinker};
use crate::{
    contract::{Cases, Input, JudgeInputs, JudgeRules, Setup, Specimens},
    debug::{
        output::{Symptom, smallest_witness},
        problem::TestInput,
        stress::{
            rounds::{Judging, Round, Schedule},
            tester::{Shrinking, TestResult},
        },
    },
    model::{Halt, Monitor},
};

/// The very smallest specimens come first, since most bugs show on them and need no shrinking.
const OPENING_ROUNDS: u32 = 3;
/// Until this round every other file is random, and after it one in twenty: a slow program gets no
/// further, and a quick one is to see all of the tiny cases.
const EARLY_ROUNDS: u32 = 100;
/// Their files are as large as the judge allows. Each would otherwise be random.
const LARGEST_ROUNDS: [u32; 4] = [16, 18, 60, 200];
/// Misère play is searched, and so only for small cases.
const MOST_MISERE_CELLS: usize = 30;
const LEAST_FOR_EVIDENCE: usize = 30;

pub struct ByCases {
    /// Its first case is the model of all others.
    like: TestInput,
    rules: &'static JudgeRules,
    specimens: Specimens,
}

/// The cases of one round after another.
struct Files {
    like: TestInput,
    rules: &'static JudgeRules,
    untried: vec::IntoIter<Arc<dyn Setup>>,
}

fn model_of(like: &TestInput) -> &dyn JudgeInputs {
    like.cases()[0].judge_inputs().expect("every case of a game with a judge makes inputs")
}

fn is_random(round: u32) -> bool {
    round > OPENING_ROUNDS && round.is_multiple_of(if round < EARLY_ROUNDS { 2 } else { 20 })
}

impl Files {
    fn next(&mut self, round: u32, rng: &mut Rng) -> Cases {
        let model = model_of(&self.like);
        let is_misere = self.like.origin.method.is_misere();
        let JudgeRules { usual_cases, most_cases, .. } = *self.rules;
        if !is_misere
            && let Some(variety) = LARGEST_ROUNDS.iter().position(|&largest| largest == round)
        {
            return (0..most_cases).map(|_| model.largest_case(rng, variety as u32)).collect();
        }
        if !is_random(round) && self.untried.len() > 0 {
            return self.untried.by_ref().take(usual_cases).collect();
        }
        let count = if round.is_multiple_of(20) { most_cases } else { usual_cases };
        let most_cells = if is_misere { MOST_MISERE_CELLS } else { usize::MAX };
        (0..count).map(|_| model.random_case(rng, most_cells)).collect()
    }
}

impl ByCases {
    pub fn new(like: TestInput, rules: &'static JudgeRules) -> Self {
        let mut specimens = model_of(&like).specimens();
        if like.origin.method.is_misere() {
            specimens.distinct.retain(|case| case.input_size() <= MOST_MISERE_CELLS);
        }
        Self { like, rules, specimens }
    }

    fn files(&self) -> Files {
        let Specimens { distinct, alike, long } = &self.specimens;
        let opening = (OPENING_ROUNDS as usize * self.rules.usual_cases).min(distinct.len());
        let (first, later) = distinct.split_at(opening);
        let untried = [first, long, later, alike].concat().into_iter();
        Files { like: self.like.clone(), rules: self.rules, untried }
    }

    /// For each usual bug, the smallest specimen whose answer it changes.
    fn witnesses(&self, monitor: &Monitor) -> Result<Cases, Halt> {
        let witness = |bug| smallest_witness(&self.specimens, bug, monitor).transpose();
        self.like.cases()[0].bugs().into_iter().filter_map(witness).collect()
    }
}

impl Strategy for ByCases {
    fn usual_rounds(&self) -> u32 {
        self.rules.rounds
    }

    fn schedule(&self) -> Schedule {
        let mut files = self.files();
        Box::new(move |number, rng, _| {
            let cases = files.next(number, rng);
            Ok(Round { test_input: files.like.with_cases(&cases), judging: Judging::Alongside })
        })
    }

    fn shrink<'a>(
        &'a self,
        failure: TestResult,
        shrinking: Shrinking<'a, '_>,
        rng: &mut Rng,
    ) -> Result<TestResult, Halt> {
        let witnesses = match shrinking.symptom {
            Symptom::Wrong => self.witnesses(shrinking.tester.monitor)?,
            _ => Vec::new(),
        };
        let mut shrinker = CaseShrinker {
            shrinking,
            model: model_of(&self.like),
            specimens: &self.specimens,
            cases_per_file: self.rules.usual_cases,
        };
        shrinker.smallest(failure, &witnesses, rng)
    }

    fn for_evidence(&self, rng: &mut Rng, monitor: &Monitor) -> Result<Vec<Input>, Halt> {
        let Specimens { distinct, long, .. } = &self.specimens;
        let per_file = self.rules.usual_cases;
        let stride = distinct.len().div_ceil(LEAST_FOR_EVIDENCE.max(3 * per_file));
        let mut cases = self.witnesses(monitor)?;
        cases.extend(distinct.iter().step_by(stride).cloned());
        cases.extend(long.iter().take(per_file.max(5)).cloned());
        // A file of one small case says little, so there are random ones too.
        if per_file == 1 {
            let model = model_of(&self.like);
            cases
                .extend((0..LEAST_FOR_EVIDENCE).map(|_| model.random_case(rng, MOST_MISERE_CELLS)));
        }
        Ok(cases.chunks(per_file).map(|file| self.like.problem.input_of(file.to_vec())).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        files::{Content, Format},
        games,
    };

    fn all() -> impl Iterator<Item = Files> {
        games::ALL.into_iter().filter_map(|game| {
            let like = TestInput::new(&Content::blank(game), Format::Document);
            Some(ByCases::new(like, game.judge()?).files())
        })
    }

    #[test]
    fn the_usual_rounds_leave_room_for_every_specimen() {
        for Files { rules, untried, .. } in all() {
            let rounds = (1..=rules.rounds).filter(|&round| !is_random(round)).count();
            assert!(rounds * rules.usual_cases >= untried.len());
        }
    }

    #[test]
    fn the_first_twenty_rounds_have_a_file_as_large_as_the_judge_allows() {
        let largest = |mut files: Files| {
            let rng = &mut Rng::with_seed(1);
            let cells =
                |round| files.next(round, rng).iter().map(|case| case.input_size()).sum::<usize>();
            (1..=20).map(cells).max()
        };
        let allowed = [10 * 10 * 10, 10_000 * 100, 100_000 + 200_000, 40 * 20_001];
        assert_eq!(all().filter_map(largest).collect::<Vec<_>>(), allowed);
    }
}
