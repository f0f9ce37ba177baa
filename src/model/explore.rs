//! Turning rules into a graph, by following every move from the starts.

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

/// A position's place in `positions` is its code. The starts are first, and the rest follow in
/// the order in which a breadth-first search meets them.
pub struct Explored<P> {
    pub positions: IndexSet<P>,
    pub graph: Digraph,
}

/// An error is the bound that has been passed, such as `500 positions`.
pub fn check_bounds(positions: usize, moves: usize, limit: usize) -> Result<(), Message> {
    if positions > limit {
        Err(m!("solve-positions", count = limit))
    } else if moves > limit * MOVES_PER_POSITION {
        Err(m!("solve-moves", count = limit * MOVES_PER_POSITION))
    } else {
        Ok(())
    }
}

/// Past `limit` positions, or the moves that go with it, gives up with the message that
/// `too_many` makes from the bound.
pub fn explore<P: Hash + Eq>(
    starts: impl IntoIterator<Item = P>,
    mut expand: impl FnMut(&P) -> Result<Expansion<P>, Halt>,
    limit: usize,
    too_many: impl Fn(Message) -> Message,
    monitor: &Monitor,
) -> Result<Explored<P>, Halt> {
    let mut positions: IndexSet<P> = IndexSet::from_iter(starts);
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
        check_bounds(positions.len(), moves.len(), limit)
            .map_err(|bound| Halt::Refused(too_many(bound)))?;
    }
    Ok(Explored { positions, graph: Digraph::new(results, &moves) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starts_come_first_and_share_what_they_both_reach() {
        let halve = |&number: &u32| {
            Ok(Expansion::Moves(Vec::from_iter((number > 1).then_some(number / 2))))
        };
        let explored = explore([12, 7, 12], halve, 9, |bound| bound, &Monitor::default()).unwrap();
        assert_eq!(Vec::from_iter(explored.positions), [12, 7, 6, 3, 1]);
        assert_eq!(explored.graph.sources(StateId(3)), [1, 2].map(StateId));
    }
}
