//! Random graphs for exercises.

use crate::{
    boards::graph::{Names, Sketch},
    model::StateId,
};

pub fn random(count: u32, rng: &mut fastrand::Rng) -> Sketch {
    let mut moves = Vec::new();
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
    Sketch::unplaced(Names::From(1), count, moves)
}
