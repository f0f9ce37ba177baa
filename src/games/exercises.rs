//! Random positions of a chosen size, from which exercises are picked.

use std::{ops::RangeInclusive, sync::Arc};

use super::Setup;

/// One of the numbers that make up a size.
pub struct Measure {
    pub name: &'static str,
    pub usual: usize,
    pub range: RangeInclusive<usize>,
}

pub trait ExerciseGenerator: Sync {
    fn measures(&self) -> Vec<Measure>;

    /// `size` has a number for each measure. `None` if this draw gives no position.
    fn make(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>>;
}
