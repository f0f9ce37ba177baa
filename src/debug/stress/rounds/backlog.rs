//! Large inputs that the program has answered, which a second judge works on while the small rounds go on.

use std::{
    collections::VecDeque,
    sync::mpsc::{Sender, channel},
    time::Duration,
};

use super::stream::Stream;
use crate::{
    contract::Cases,
    debug::{output::Comparison, problem::TestInput, program::Execution, stress::tester::PATIENCE},
    model::Halt,
};

/// Dropping it stops the judge. Each input has a label of type `L`.
pub struct Backlog<L> {
    labels: VecDeque<L>,
    // Dropped before the stream, whose thread may be waiting for a run.
    runs: Sender<(Cases, Execution)>,
    comparisons: Stream<Comparison>,
}

impl<L> Backlog<L> {
    pub fn new(like: &TestInput) -> Self {
        let (like, (runs, to_judge)) = (like.with_another_judge(), channel::<(Cases, _)>());
        // After one input that is too large, the next would only take as long to be refused.
        let mut too_large = None;
        let comparisons = Stream::new(move |monitor| {
            let (cases, execution) = to_judge.recv().ok()?;
            let input = like.with_cases(&cases);
            let judge = || input.expected(PATIENCE, monitor);
            let expected = too_large.clone().map_or_else(judge, |cause| Ok(Err(cause)));
            let comparison = expected.map(|expected| input.held_against(expected, execution));
            too_large = comparison.as_ref().ok().and_then(|own| own.unjudged.clone());
            Some(comparison)
        });
        Self { labels: VecDeque::new(), runs, comparisons }
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    pub fn add(&mut self, label: L, cases: Cases, execution: Execution) {
        self.labels.push_back(label);
        self.runs.send((cases, execution)).ok();
    }

    /// The earliest, if it has been judged.
    pub fn take(&mut self) -> Option<(L, Result<Comparison, Halt>)> {
        let comparison = self.comparisons.poll(Duration::ZERO)?;
        Some((self.labels.pop_front()?, comparison))
    }
}
