//! The inputs of a built-in game: its judge's specimens in turn, among random files and the largest.

use std::sync::Arc;

use super::shrink_cases::CaseShrinker;
use crate::{
    contract::{Cases, Judge, Setup, Specimens},
    debug::{
        output::{Symptom, smallest_witness},
        problem::TestInput,
        stress::tester::{Inputs, Shrinking, TestResult, Tester},
    },
    model::Halt,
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

pub struct Listed {
    judge: &'static dyn Judge,
    model: Arc<dyn Setup>,
    is_misere: bool,
    specimens: Specimens,
    untried: <Cases as IntoIterator>::IntoIter,
    rng: fastrand::Rng,
}

impl Listed {
    pub fn new(like: &TestInput, judge: &'static dyn Judge, seed: u64) -> Self {
        let (model, is_misere) = (like.batch.cases[0].clone(), like.method.is_misere());
        let mut all = model.specimens();
        all.distinct.retain(|case| !is_misere || case.cells() <= MOST_MISERE_CELLS);
        let opening = (OPENING_ROUNDS as usize * judge.cases_per_file()[0]).min(all.distinct.len());
        let (first, later) = all.distinct.split_at(opening);
        let untried = [first, &all.long, later, &all.alike].concat().into_iter();
        Self {
            judge,
            model,
            is_misere,
            specimens: all,
            untried,
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    fn is_random(round: u32) -> bool {
        round > OPENING_ROUNDS && round.is_multiple_of(if round < EARLY_ROUNDS { 2 } else { 20 })
    }

    fn next(&mut self, round: u32) -> Cases {
        let (model, rng, [usual, most]) = (&self.model, &mut self.rng, self.judge.cases_per_file());
        if let Some(variety) =
            (0..).zip(LARGEST_ROUNDS).find(|own| own.1 == round && !self.is_misere)
        {
            return (0..most)
                .filter_map(|_| Some(model.judge_inputs()?.largest_case(rng, variety.0)))
                .collect();
        }
        if !Self::is_random(round) && self.untried.len() > 0 {
            return self.untried.by_ref().take(usual).collect();
        }
        let count = if round.is_multiple_of(20) { most } else { usual };
        let most_cells = if self.is_misere { MOST_MISERE_CELLS } else { usize::MAX };
        (0..count)
            .filter_map(|_| Some(model.judge_inputs()?.random_case(rng, most_cells)))
            .collect()
    }

    fn witnesses(&self, tester: &Tester<'_>) -> Result<Cases, Halt> {
        let witness = |bug| smallest_witness(&self.specimens, bug, tester.monitor).transpose();
        self.model.bugs().into_iter().filter_map(witness).collect()
    }
}

impl Inputs for Listed {
    fn put_next(&mut self, round: u32, tester: &mut Tester<'_>) -> Result<TestResult, Halt> {
        tester.put(self.next(round))
    }

    fn shrink<'a>(
        &'a mut self,
        failure: TestResult,
        shrinking: Shrinking<'a, '_>,
    ) -> Result<TestResult, Halt> {
        let is_wrong = shrinking.symptom == Symptom::Wrong;
        let witnesses = if is_wrong { self.witnesses(shrinking.tester)? } else { Vec::new() };
        let [cases_per_file, _] = self.judge.cases_per_file();
        CaseShrinker { shrinking, specimens: &self.specimens, cases_per_file }.smallest(
            failure,
            &witnesses,
            &mut self.rng,
        )
    }

    fn for_evidence(&mut self, tester: &Tester<'_>) -> Result<Vec<Cases>, Halt> {
        let (Specimens { distinct, long, .. }, [count, _]) =
            (&self.specimens, self.judge.cases_per_file());
        let spread =
            distinct.iter().step_by(distinct.len().div_ceil(LEAST_FOR_EVIDENCE.max(3 * count)));
        let mut cases = self.witnesses(tester)?;
        cases.extend(spread.chain(long.iter().take(count.max(5))).cloned());
        // A file of one small case says little, so there are random ones too.
        let random = (0..LEAST_FOR_EVIDENCE).filter(|_| count == 1);
        cases.extend(random.filter_map(|_| {
            Some(self.model.judge_inputs()?.random_case(&mut self.rng, MOST_MISERE_CELLS))
        }));
        Ok(cases.chunks(count).map(<[_]>::to_vec).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        files::{Content, Format},
        games,
    };

    fn all() -> impl Iterator<Item = Listed> {
        games::ALL.into_iter().filter_map(|game| {
            Some(Listed::new(
                &TestInput::new(&Content::blank(game), Format::Document),
                game.judge()?,
                1,
            ))
        })
    }

    #[test]
    fn the_usual_rounds_leave_room_for_every_specimen() {
        for Listed { judge, untried, .. } in all() {
            let rounds = (1..=judge.rounds()).filter(|&round| !Listed::is_random(round)).count();
            assert!(rounds * judge.cases_per_file()[0] >= untried.len());
        }
    }

    #[test]
    fn the_first_twenty_rounds_have_a_file_as_large_as_the_judge_allows() {
        let largest = |mut listed: Listed| {
            let cells = |round| listed.next(round).iter().map(|case| case.cells()).sum::<usize>();
            (1..=20).map(cells).max()
        };
        let allowed = [10 * 10 * 10, 10_000 * 100, 100_000 + 200_000, 40 * 20_001];
        assert_eq!(all().filter_map(largest).collect::<Vec<_>>(), allowed);
    }
}
