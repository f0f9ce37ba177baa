//! A game as a directed graph of states, which may have cycles.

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
}
