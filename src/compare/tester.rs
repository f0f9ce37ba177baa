//! Putting one file after another to a program, and remembering what it said.

use std::time::Duration;

use super::{Comparison, Program, TestInput, diagnosis::Evidence};
use crate::{
    games::{AnyGame, Cases, Judge},
    solve::{Halt, Monitor},
};

/// Some cases with what the program made of them.
pub struct TestResult {
    pub cases: Cases,
    pub comparison: Comparison,
}

pub struct Tester<'run> {
    pub game: &'static dyn AnyGame,
    pub judge: &'static dyn Judge,
    pub program: Program,
    pub monitor: &'run Monitor,
    pub evidence: Evidence,
    pub time_in_program: Duration,
    /// Of the runs that gave only right answers.
    pub slowest_pass: Duration,
}

impl<'run> Tester<'run> {
    pub fn new(
        game: &'static dyn AnyGame,
        judge: &'static dyn Judge,
        program: Program,
        monitor: &'run Monitor,
    ) -> Self {
        let (evidence, zero) = (Evidence::new(judge, game.profile().bugs), Duration::ZERO);
        Self { game, judge, program, monitor, evidence, time_in_program: zero, slowest_pass: zero }
    }

    pub fn put(&mut self, cases: Cases) -> Result<TestResult, Halt> {
        let test_input = TestInput::of_cases(self.game, cases);
        let comparison = test_input.put_to(&self.program, self.monitor)?;
        self.time_in_program += comparison.time;
        if comparison.symptom().is_none() {
            self.slowest_pass = self.slowest_pass.max(comparison.time);
        }
        self.evidence.note(&test_input.batch.cases, &comparison);
        Ok(TestResult { cases: test_input.batch.cases, comparison })
    }
}
