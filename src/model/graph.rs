//! A game as a directed graph of states, which may have cycles.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Outcome, Player};

/// A state's integer code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StateId(pub u32);

impl StateId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a code stands for before anything is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The game is over, with this outcome for the side to move.
    Terminal(Outcome),
    /// Play goes on, with at least one move. A repeated move counts each time.
    Inner { moves: u32 },
    /// The code is left out of this graph.
    Absent,
}

/// A graph whose moves can be followed in both directions.
///
/// A terminal state has no moves, so it is nobody's predecessor. Both lists come in a fixed
/// order, because a saved step number depends on it.
pub trait GameGraph: Send + Sync {
    /// Codes run from 0 up to this.
    fn code_count(&self) -> u32;

    fn role(&self, state: StateId) -> Role;

    /// Replaces the contents of `out` with the target of each move from `state`.
    fn moves(&self, state: StateId, out: &mut Vec<StateId>);

    /// Replaces the contents of `out` with the source of each move into `state`.
    fn predecessors(&self, state: StateId, out: &mut Vec<StateId>);

    /// Who is to move. A game that does not tell its players apart always answers `First`.
    fn mover(&self, _state: StateId) -> Player {
        Player::First
    }

    /// The role of each code from `first` on. This loop and the next are here so that they are
    /// compiled for each game, and a solver that holds a trait object makes few calls through it.
    fn list_roles(&self, first: StateId, out: &mut [Role]) {
        for (code, role) in (first.0..).zip(out) {
            *role = self.role(StateId(code));
        }
    }

    /// Replaces the contents of `out` with the edges into the first [`STATES_PER_BATCH`] of `states`.
    fn list_edges_into(&self, states: &[StateId], out: &mut EdgeBatch) {
        out.list(self, states);
    }
}

pub const STATES_PER_BATCH: usize = 256;

/// The edges into some states. Listing them changes nothing, so it can be done on any core.
#[derive(Default)]
pub struct EdgeBatch {
    /// Each edge's source, and the place among the states of its target.
    edges: Vec<(StateId, u8)>,
    /// Where each state's edges begin, and where the last one's end.
    bounds: Vec<usize>,
    /// Kept for its memory.
    sources: Vec<StateId>,
}

impl EdgeBatch {
    /// Replaces its states with the first [`STATES_PER_BATCH`] of `states`.
    fn list(&mut self, game: &(impl GameGraph + ?Sized), states: &[StateId]) {
        let Self { edges, bounds, sources } = self;
        edges.clear();
        bounds.clear();
        bounds.push(0);
        for (&state, place) in states.iter().zip(0..=u8::MAX) {
            game.predecessors(state, sources);
            edges.extend(sources.iter().map(|&source| (source, place)));
            bounds.push(edges.len());
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = (StateId, usize)> {
        self.edges.iter().map(|&(source, place)| (source, place.into()))
    }

    /// For each state, where its own are among the edges.
    pub fn spans(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.bounds.windows(2).map(|pair| pair[0]..pair[1])
    }
}
