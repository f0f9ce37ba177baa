//! Random positions for exercises.

use std::sync::Arc;

use super::{
    Heaps,
    rule::Rule,
    sum::{Heap, Sum},
};
use crate::{
    games::{ExerciseGenerator, Measure, Setup},
    text::t,
};

impl ExerciseGenerator for Heaps {
    fn measures(&self) -> Vec<Measure> {
        vec![
            Measure { name: t!("measure-heaps"), usual: 3, range: 1..=10 },
            Measure { name: t!("measure-largest"), usual: 9, range: 1..=100 },
        ]
    }

    fn make(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        let heaps =
            (0..size[0]).map(|_| Heap { rule: Rule::Nim, size: rng.u32(1..=size[1] as u32) });
        Some(Arc::new(Sum::new(heaps.collect())))
    }
}
