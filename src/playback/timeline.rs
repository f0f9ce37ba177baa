//! The steps of a run, and where each size of stride stops among them.

use serde::{Deserialize, Serialize};

use crate::model::partition_point;

/// How far one press of a step key goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Stride {
    /// One edge, or one option.
    #[default]
    Fine,
    /// One popped state, or one table entry.
    Medium,
    /// One distance layer, or one table column.
    Coarse,
}

impl Stride {
    pub const ALL: [Self; 3] = [Self::Fine, Self::Medium, Self::Coarse];
}

/// Step 0 is the moment before the first step.
pub trait Timeline {
    fn last_step(&self) -> u64;

    /// The step that settles the start's value.
    fn answer_step(&self) -> u64;

    /// The step reached by `strides` strides from step 0, or the last step if that comes first.
    /// Each stride covers at least one step.
    fn stop(&self, stride: Stride, strides: u64) -> u64;

    /// How many whole strides fit into the first `step` steps.
    fn strides_within(&self, stride: Stride, step: u64) -> u64 {
        // The last step is every stride's final stop, and repeats from there on.
        let before_end = step.min(self.last_step().saturating_sub(1));
        let is_within = |strides| self.stop(stride, strides) <= before_end;
        partition_point(1..before_end + 1, is_within) - 1 + u64::from(step > before_end)
    }

    fn forward(&self, stride: Stride, step: u64, strides: u64) -> u64 {
        self.stop(stride, self.strides_within(stride, step).saturating_add(strides))
    }

    fn back(&self, stride: Stride, step: u64) -> u64 {
        self.stop(stride, self.strides_within(stride, step.saturating_sub(1)))
    }

    fn is_stop(&self, stride: Stride, step: u64) -> bool {
        self.stop(stride, self.strides_within(stride, step)) == step
    }
}
