//! Random positions for exercises.

use std::sync::Arc;

use super::{Pawn, generate::scattered};
use crate::{
    games::{ExerciseGenerator, Measure, Setup},
    text::t,
};

impl ExerciseGenerator for Pawn {
    fn measures(&self) -> Vec<Measure> {
        vec![
            Measure { name: t!("measure-rows"), usual: 4, range: 2..=10 },
            Measure { name: t!("measure-columns"), usual: 4, range: 1..=10 },
        ]
    }

    fn make(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        let walls = rng.f32() * 0.4;
        Some(Arc::new(scattered(rng, size[0], size[1], walls)?))
    }
}
