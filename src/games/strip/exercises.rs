//! Random positions for exercises.

use std::sync::Arc;

use super::{Strip, row::Row};
use crate::{
    games::{ExerciseGenerator, Measure, Setup},
    text::t,
};

impl ExerciseGenerator for Strip {
    fn measures(&self) -> Vec<Measure> {
        vec![Measure { name: t!("measure-cells"), usual: 9, range: 1..=100 }]
    }

    fn make(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        Some(Arc::new(Row::random(size[0], 4, rng)))
    }
}
