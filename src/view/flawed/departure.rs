//! Where a run with a bug first differs from the right one.

use std::sync::Arc;

use super::Truth;
use crate::{
    flawed::{Operation, Recording, Step},
    games::StateLook,
    playback::{
        Stride, Timeline,
        search::{Edge, Event, SearchRun},
    },
    view::{RunView, search::SearchView},
};

pub struct Departure {
    /// `None` if the two runs are the same on this board.
    pub step: Option<u64>,
    /// The first step that gives anything a wrong value.
    pub first_wrong: Option<u64>,
    /// How many states or entries end up wrong.
    pub wrong_count: usize,
    pub right: Box<dyn RunView>,
    pub right_steps: u64,
}

fn is_same(step: &Step, event: Event) -> bool {
    let (operation, state) = match event {
        Event::Terminal { state, .. } => (Operation::Terminal, state),
        Event::Pop { state, .. } => (Operation::Pop, state),
        Event::Edge { edge: Edge { from, effect }, to } => (Operation::Edge { to, effect }, from),
        Event::Draw { state } => (Operation::Draw, state),
    };
    (step.operation, step.state) == (operation, state)
}

impl Departure {
    /// What the right run does in the step where the two part, unless it has ended.
    pub fn instead(&self) -> Option<String> {
        let step = self.step.filter(|&step| step <= self.right.timeline().last_step())?;
        Some(self.right.at(step).sentence(Stride::Fine).0)
    }

    pub(super) fn of_search(
        recording: &Recording,
        truth: &Truth,
        (run, look): (SearchRun, Arc<dyn StateLook>),
    ) -> Self {
        let is_wrong = |step: &Step| truth.refutes(step.state, step.after);
        let shared = recording
            .steps()
            .iter()
            .zip(run.events())
            .take_while(|&(step, event)| is_same(step, event) && !is_wrong(step))
            .count() as u64;
        let right_steps = run.last_step();
        let step = (shared < right_steps.max(recording.steps().len() as u64)).then_some(shared + 1);
        let mut wrong: Vec<_> =
            recording.steps().iter().filter(|step| is_wrong(step)).map(|step| step.state).collect();
        wrong.sort_unstable();
        wrong.dedup();
        Self {
            step,
            first_wrong: recording.steps().iter().position(is_wrong).map(|index| index as u64 + 1),
            wrong_count: wrong.len(),
            right: Box::new(SearchView::new(run, look)),
            right_steps,
        }
    }
}
