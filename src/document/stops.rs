//! A case's breakpoints and watches, looked up in its run.

use crate::{
    playback::Marks,
    view::{Item, RunView},
};

#[derive(Default)]
pub struct Stops {
    /// The steps of each breakpoint.
    pub hits: Vec<Vec<u64>>,
    /// Those of all breakpoints, in order.
    pub steps: Vec<u64>,
    /// The items that have a breakpoint.
    pub items: Vec<Item>,
    /// The item of each watch, if the run has it.
    pub watched: Vec<Option<Item>>,
}

impl Stops {
    pub fn new(marks: &Marks, run_view: &dyn RunView) -> Self {
        let hits: Vec<_> =
            marks.breakpoints.iter().map(|breakpoint| run_view.hits(breakpoint)).collect();
        let mut steps = hits.concat();
        steps.sort_unstable();
        let items = marks
            .breakpoints
            .iter()
            .filter_map(|breakpoint| run_view.marked(breakpoint.of_state()?.1))
            .collect();
        Self {
            hits,
            steps,
            items,
            watched: marks.watched.iter().map(|name| run_view.marked(name)).collect(),
        }
    }

    pub fn after(&self, step: u64) -> Option<u64> {
        self.steps.get(self.steps.partition_point(|&stop| stop <= step)).copied()
    }

    pub fn before(&self, step: u64) -> Option<u64> {
        self.steps[..self.steps.partition_point(|&stop| stop < step)].last().copied()
    }
}
