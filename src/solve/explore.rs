//! Turning rules into a graph, by following every move from the start.

use std::hash::Hash;

use indexmap::IndexSet;

use super::{Halt, Monitor};
use crate::{
    model::{Digraph, Outcome, StateId},
    text::{Message, m},
};

/// The moves are bounded too, at this many for each position allowed.
const MOVES_PER_POSITION: usize = 20;

/// What the rules say about one position.
pub enum Expansion<P> {
    Over(Outcome),
    Moves(Vec<P>),
}

/// A position's place in `positions` is its code. The start is first, and the rest follow in the
/// order in which a breadth-first search meets them.
pub struct Explored<P> {
    pub positions: IndexSet<P>,
    pub graph: Digraph,
}

/// Past `limit` positions, or the moves that go with it, gives up with the message that
/// `too_many` makes from the bound, such as `500 positions`, and the position found last.
pub fn explore<P: Hash + Eq>(
    start: P,
    mut expand: impl FnMut(&P) -> Result<Expansion<P>, Halt>,
    limit: usize,
    too_many: impl Fn(Message, &P) -> Message,
    monitor: &Monitor,
) -> Result<Explored<P>, Halt> {
    let mut positions = IndexSet::from([start]);
    let (mut results, mut moves) = (Vec::new(), Vec::new());
    while let Some(position) = positions.get_index(results.len()) {
        monitor.check()?;
        let from = StateId(results.len() as u32);
        match expand(position)? {
            Expansion::Over(outcome) => results.push(Some(outcome)),
            Expansion::Moves(targets) => {
                results.push(None);
                let code = |target| StateId(positions.insert_full(target).0 as u32);
                moves.extend(targets.into_iter().map(code).map(|to| [from, to]));
            }
        }
        monitor.report_positions(positions.len() as u64);
        let most_moves = limit * MOVES_PER_POSITION;
        let bound = if positions.len() > limit {
            m!("solve-positions", count = limit)
        } else if moves.len() > most_moves {
            m!("solve-moves", count = most_moves)
        } else {
            continue;
        };
        return Err(Halt::Refused(too_many(bound, &positions[positions.len() - 1])));
    }
    Ok(Explored { positions, graph: Digraph::new(results, &moves) })
}
