//! Where a run with a bug first differs from the right one.

use super::RunView;
use crate::playback::Stride;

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

impl Departure {
    /// What the right run does in the step where the two part, unless it has ended.
    pub fn instead(&self) -> Option<String> {
        let step = self.step.filter(|&step| step <= self.right.timeline().last_step())?;
        Some(self.right.at(step).sentence(Stride::Fine).0)
    }
}
