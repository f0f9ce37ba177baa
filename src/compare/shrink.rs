//! Cutting a failing file down while it keeps failing in the same way.
//!
//! Cutting one thing at a time gets stuck, so it is helped from the other side: whole lists of
//! small cases are tried, and cutting goes on from any that fails.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Comparison, Symptom,
    tester::{TestResult, Tester},
};
use crate::{
    games::{Cases, Setup, TINY_CELLS},
    solve::Halt,
};

/// How many of the very smallest cases are tried before anything else.
const SMALLEST: usize = 20;
const RANDOM_FILES: usize = 20;
/// Waiting out the whole time limit for every hang would leave time for only a few cuts.
const SHORTEST_WAIT: Duration = Duration::from_millis(400);

pub struct Shrinker<'a, 'run> {
    pub tester: &'a mut Tester<'run>,
    pub symptom: Symptom,
    pub deadline: Instant,
    /// Hears of each smaller failure.
    pub report: &'a mut dyn FnMut(&TestResult),
}

fn cells(single: &TestResult) -> usize {
    single.cases[0].cells()
}

impl Shrinker<'_, '_> {
    /// `witnesses` are cases known to expose the usual bugs. Returns whether it had time to finish.
    pub fn shrink(
        mut self,
        failure: TestResult,
        witnesses: &Cases,
        rng: &mut fastrand::Rng,
    ) -> Result<(TestResult, bool), Halt> {
        if self.symptom != Symptom::Hang {
            return Ok((self.smallest(failure, witnesses, rng)?, self.has_time()));
        }
        let (limit, cases) = (self.tester.program.time_limit, failure.cases.clone());
        self.tester.program.time_limit = limit.min(SHORTEST_WAIT.max(self.tester.slowest_pass * 3));
        let hasty =
            self.smallest(TestResult { cases, comparison: Comparison::default() }, witnesses, rng)?;
        let is_finished = self.has_time();
        self.tester.program.time_limit = limit;
        let patient = self.tester.put(hasty.cases)?;
        Ok((
            if patient.comparison.symptom() == Some(Symptom::Hang) { patient } else { failure },
            is_finished,
        ))
    }

    fn smallest(
        &mut self,
        failure: TestResult,
        witnesses: &Cases,
        rng: &mut fastrand::Rng,
    ) -> Result<TestResult, Halt> {
        let mut best = self.fewest_cases(failure)?;
        (self.report)(&best);
        if best.cases.len() > 1 {
            return self.simplest(best);
        }
        let (game, judge) = (self.tester.game, self.tester.judge);
        let specimens = game.specimens();
        let likeliest = [&specimens.distinct[..SMALLEST], witnesses, &specimens.long].concat();
        best = self.sweep(best, &likeliest)?;
        best = self.simplest(best)?;
        if cells(&best) > TINY_CELLS + 1 {
            let count = RANDOM_FILES * judge.cases_per_file()[0];
            let mut random: Cases =
                (0..count).filter_map(|_| game.random_case(rng, cells(&best) - 1)).collect();
            random.sort_by_key(|case| case.cells());
            best = self.sweep(best, &random)?;
        }
        best = self.sweep(best, &specimens.distinct)?;
        if cells(&best) > TINY_CELLS { self.sweep(best, &specimens.alike) } else { Ok(best) }
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    fn failure(&mut self, cases: Cases) -> Result<Option<TestResult>, Halt> {
        if !self.has_time() {
            return Ok(None);
        }
        Ok(Some(self.tester.put(cases)?)
            .filter(|result| result.comparison.symptom() == Some(self.symptom)))
    }

    /// The first bad case alone, if that fails. Otherwise drops ever shorter stretches of cases.
    fn fewest_cases(&mut self, mut best: TestResult) -> Result<TestResult, Halt> {
        if let Some(bad) = best.comparison.first_bad_case() {
            for first in [bad, bad.saturating_sub(1), 0] {
                let cases = best.cases[first..=bad].to_vec();
                if cases.len() < best.cases.len()
                    && let Some(shorter) = self.failure(cases)?
                {
                    best = shorter;
                    break;
                }
            }
        }
        let mut stretch = best.cases.len();
        while stretch > 1 && best.cases.len() > 1 {
            stretch = stretch.min(best.cases.len()).div_ceil(2);
            let mut at = 0;
            while at < best.cases.len() && stretch < best.cases.len() && self.has_time() {
                let rest = [&best.cases[..at], best.cases.get(at + stretch..).unwrap_or_default()]
                    .concat();
                match self.failure(rest)? {
                    Some(shorter) => best = shorter,
                    None => at += stretch,
                }
            }
        }
        Ok(best)
    }

    /// Tries those of `candidates` that are smaller than `best`, a file at a time.
    fn sweep(
        &mut self,
        mut best: TestResult,
        candidates: &[Arc<dyn Setup>],
    ) -> Result<TestResult, Halt> {
        loop {
            let limit = cells(&best);
            match self.first_to_fail(candidates.iter().filter(|case| case.cells() < limit))? {
                Some(smaller) => best = self.simplest(smaller)?,
                None => return Ok(best),
            }
        }
    }

    /// The first of `candidates` that fails with no other case beside it.
    fn first_to_fail<'c>(
        &mut self,
        candidates: impl Iterator<Item = &'c Arc<dyn Setup>>,
    ) -> Result<Option<TestResult>, Halt> {
        // A right answer in an earlier file rules out a wrong one, but not a stray line.
        let is_open = |case: &&Arc<dyn Setup>| {
            self.symptom == Symptom::Stray || !self.tester.evidence.has_passed(&***case)
        };
        let open: Cases = candidates.filter(is_open).cloned().collect();
        for file in open.chunks(self.tester.judge.cases_per_file()[0]) {
            if let Some(failure) = self.failure(file.to_vec())? {
                let fewest = self.fewest_cases(failure)?;
                if fewest.cases.len() == 1 {
                    return Ok(Some(fewest));
                }
            }
        }
        Ok(None)
    }

    /// Simplifies one case after another, until none can be.
    fn simplest(&mut self, mut best: TestResult) -> Result<TestResult, Halt> {
        let (mut place, mut stuck) = (0, 0);
        while stuck < best.cases.len() && self.has_time() {
            (self.report)(&best);
            if let Some(simpler) = self.simpler_at(&best, place)? {
                (best, stuck) = (simpler, 0);
            } else {
                (place, stuck) = ((place + 1) % best.cases.len(), stuck + 1);
            }
        }
        Ok(best)
    }

    fn simpler_at(&mut self, best: &TestResult, place: usize) -> Result<Option<TestResult>, Halt> {
        let game = self.tester.game;
        let cuts = best.cases[place].simpler();
        if best.cases.len() == 1 {
            return self.first_to_fail(cuts.iter());
        }
        let smallest = game.specimens().distinct[..SMALLEST].iter();
        for case in smallest.filter(|case| case.cells() < best.cases[place].cells()).chain(&cuts) {
            let mut cases = best.cases.clone();
            cases[place] = case.clone();
            if let Some(failure) = self.failure(cases)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}
