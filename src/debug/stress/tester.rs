//! Putting one file after another to a program, and remembering what it said.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use crate::{
    contract::{Cases, Setup},
    debug::{
        output::{Comparison, Evidence, Symptom},
        problem::TestInput,
        program::{Execution, Program},
    },
    model::{Halt, Monitor},
};

/// A script that needs longer for an input is not asked about one so large again.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// Some cases with what the program made of them.
pub struct TestResult {
    pub cases: Cases,
    pub comparison: Comparison,
}

pub struct Tester<'run> {
    /// It stands for the problem, and for the form of its files.
    pub like: &'run TestInput,
    pub program: Program,
    pub monitor: &'run Monitor,
    pub evidence: Evidence,
    pub time_in_program: Duration,
    /// Of the runs that gave only right answers.
    pub slowest_pass: Duration,
}

impl<'run> Tester<'run> {
    pub fn new(like: &'run TestInput, program: Program, monitor: &'run Monitor) -> Self {
        let (evidence, zero) = (Evidence::new(like.clone()), Duration::ZERO);
        Self { like, program, monitor, evidence, time_in_program: zero, slowest_pass: zero }
    }

    pub fn model(&self) -> &'run Arc<dyn Setup> {
        &self.like.batch.cases[0]
    }

    pub fn put(&mut self, cases: Cases) -> Result<TestResult, Halt> {
        self.put_within(cases, PATIENCE)
    }

    /// `patience` is for a script's judge. With none, only trouble can show.
    pub fn put_within(&mut self, cases: Cases, patience: Duration) -> Result<TestResult, Halt> {
        let comparison =
            self.like.with_cases(&cases).put_to(&self.program, patience, self.monitor)?;
        self.time_in_program += comparison.time;
        Ok(self.noted(cases, comparison))
    }

    pub fn passes_each_alone(&mut self, cases: &Cases) -> Result<bool, Halt> {
        for case in cases {
            if self.put(vec![case.clone()])?.comparison.symptom().is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Leaves the judging, and [`Self::noted`], to the caller.
    pub fn run(&mut self, cases: &Cases) -> Result<Execution, Halt> {
        let input = self.like.with_cases(cases).input()?;
        let execution = self.program.run(&input, None, self.monitor)?;
        self.time_in_program += execution.time;
        Ok(execution)
    }

    pub fn noted(&mut self, cases: Cases, comparison: Comparison) -> TestResult {
        if comparison.symptom().is_none() {
            self.slowest_pass = self.slowest_pass.max(comparison.time);
        }
        self.evidence.note(&cases, &comparison);
        TestResult { cases, comparison }
    }
}

/// What every shrinker works with.
pub struct Shrinking<'a, 'run> {
    pub tester: &'a mut Tester<'run>,
    /// Shrinking keeps to it.
    pub symptom: Symptom,
    pub deadline: Instant,
    /// Hears of each smaller failure.
    pub report: &'a mut dyn FnMut(&TestResult),
}

impl Shrinking<'_, '_> {
    pub fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// The result, if it is a failure of the same kind and there is time to find that out.
    pub fn failure(&mut self, cases: Cases) -> Result<Option<TestResult>, Halt> {
        if !self.has_time() {
            return Ok(None);
        }
        let left = self.deadline.saturating_duration_since(Instant::now());
        let patience = if self.symptom.is_trouble() { Duration::ZERO } else { left };
        let result = self.tester.put_within(cases, patience)?;
        Ok(Some(result).filter(|result| result.comparison.symptom() == Some(self.symptom)))
    }
}

/// Where a stress gets its files, and how it makes one smaller.
pub trait Inputs {
    fn put_next(&mut self, round: u32, tester: &mut Tester<'_>) -> Result<TestResult, Halt>;

    /// Whether any round's answers are still being worked out. Its result had only the run.
    fn has_backlog(&self) -> bool {
        false
    }

    /// The earliest such round with its whole result, if that has come.
    fn judged_late(&mut self, _: &mut Tester<'_>) -> Result<Option<(u32, TestResult)>, Halt> {
        Ok(None)
    }

    fn shrink<'a>(
        &'a mut self,
        failure: TestResult,
        shrinking: Shrinking<'a, '_>,
    ) -> Result<TestResult, Halt>;

    /// One small case is explained by several bugs. The answers to these files tell them apart.
    fn for_evidence(&mut self, tester: &Tester<'_>) -> Result<Vec<Cases>, Halt>;
}
