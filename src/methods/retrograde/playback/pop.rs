//! One pop, with what it does to each predecessor.

use crate::model::{StateId, Value};

/// What handling one move into the popped state does to the state that the move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It was decided already.
    Known,
    /// It can move to a lost state, so it is won.
    Win,
    /// One more of its moves is bad, and this many are left.
    Count(u32),
    /// Its last move is bad too, so it is lost.
    Loss,
}

impl Effect {
    /// The effect on a state with this counter, and the counter after it. 0 stands for "decided".
    pub(super) fn on_counter(left: u32, is_target_lost: bool) -> (Self, u32) {
        match left {
            0 => (Self::Known, 0),
            _ if is_target_lost => (Self::Win, 0),
            1 => (Self::Loss, 0),
            _ => (Self::Count(left - 1), left - 1),
        }
    }

    pub fn decides(self) -> bool {
        matches!(self, Self::Win | Self::Loss)
    }

    pub fn lowers_counter(self) -> bool {
        matches!(self, Self::Count(_) | Self::Loss)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: StateId,
    pub effect: Effect,
}

#[derive(Clone, Debug)]
pub struct Pop {
    /// The state's place in the queue, which is also the number of pops before this one.
    pub rank: u32,
    pub state: StateId,
    pub value: Value,
    pub edges: Vec<Edge>,
}

/// How many of a state's moves are not yet known to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    pub left: u32,
    pub moves: u32,
}
