//! Random positions for exercises.

use std::sync::Arc;

use super::{
    Graph,
    drawn::Drawn,
    sketch::{Names, Sketch},
};
use crate::{
    games::{ExerciseGenerator, Measure, Setup},
    model::StateId,
    text::t,
};

impl ExerciseGenerator for Graph {
    fn measures(&self) -> Vec<Measure> {
        vec![Measure { name: t!("measure-nodes"), usual: 7, range: 2..=20 }]
    }

    fn make(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        let (count, mut moves) = (size[0] as u32, Vec::new());
        // A move into each node from an earlier one lets play reach them all.
        moves.extend((1..count).map(|to| [rng.u32(to.saturating_sub(3)..to), to]));
        moves.extend(
            (0..count * 2 / 3)
                .map(|_| [rng.u32(..count - 1), rng.u32(..count)])
                .filter(|[from, to]| from != to),
        );
        moves.sort_unstable();
        moves.dedup();
        let moves = moves.into_iter().map(|ends| ends.map(StateId)).collect();
        Some(Arc::new(Drawn::new(Sketch::unplaced(Names::From(1), count, moves))))
    }
}
