//! Large inputs that the program has answered, which a second judge works on while the small rounds go on.

use std::{
    collections::VecDeque,
    sync::mpsc::{Receiver, Sender, TryRecvError, channel},
    thread::{self, JoinHandle},
};

use super::tester::PATIENCE;
use crate::{
    compare::{Comparison, TestInput, program::Execution},
    games::Cases,
    solve::{Halt, Monitor},
    text::m,
};

type Run = (Cases, Execution);

/// Dropping it stops the judge. Each input has a label of type `L`.
pub struct Backlog<L> {
    labels: VecDeque<L>,
    comparisons: Receiver<Result<Comparison, Halt>>,
    judge: Option<(Sender<Run>, JoinHandle<()>)>,
    monitor: Monitor,
}

impl<L> Backlog<L> {
    pub fn new(like: &TestInput) -> Self {
        let (like, monitor) = (like.with_another_judge(), Monitor::default());
        let ((runs, to_judge), (judged, comparisons)) = (channel::<Run>(), channel());
        let watched = monitor.clone();
        let thread = thread::spawn(move || {
            // After one input that is too large, the next would only take as long to be refused.
            let mut too_large = None;
            for (cases, execution) in to_judge {
                let input = like.with_cases(&cases);
                let judge = || input.expected(PATIENCE, &watched);
                let expected = too_large.clone().map_or_else(judge, |cause| Ok(Err(cause)));
                let comparison = expected.map(|expected| input.held_against(expected, execution));
                too_large = comparison.as_ref().ok().and_then(|own| own.unjudged.clone());
                judged.send(comparison).ok();
            }
        });
        Self { labels: VecDeque::new(), comparisons, judge: Some((runs, thread)), monitor }
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    pub fn add(&mut self, label: L, cases: Cases, execution: Execution) {
        self.labels.push_back(label);
        if let Some((runs, _)) = &self.judge {
            runs.send((cases, execution)).ok();
        }
    }

    /// The earliest, if it has been judged.
    pub fn take(&mut self) -> Option<(L, Result<Comparison, Halt>)> {
        let comparison = match self.comparisons.try_recv() {
            Ok(comparison) => comparison,
            Err(TryRecvError::Empty) => return None,
            Err(gone) => Err(Halt::Refused(m!("job-failed", cause = gone.to_string()))),
        };
        Some((self.labels.pop_front()?, comparison))
    }
}

impl<L> Drop for Backlog<L> {
    fn drop(&mut self) {
        self.monitor.cancel();
        if let Some((runs, thread)) = self.judge.take() {
            drop(runs);
            thread.join().ok();
        }
    }
}
