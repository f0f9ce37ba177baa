//! Running counts of won and lost states along the queue.

use std::ops::{Add, Sub};

use rayon::prelude::*;

use crate::{
    methods::retrograde::solution::Solution,
    model::{GameGraph, Outcome, Player, StateId},
};

const STATES_PER_CHECKPOINT: usize = 256;

/// Decided states, by who is to move and how they end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    won: [u32; 2],
    lost: [u32; 2],
}

impl Census {
    /// States that the side to move wins.
    pub fn won(&self) -> u32 {
        self.won.iter().sum()
    }

    /// States that the side to move loses.
    pub fn lost(&self) -> u32 {
        self.lost.iter().sum()
    }

    /// The states that `player` wins, whoever is to move.
    pub fn wins_of(&self, player: Player) -> u32 {
        self.won[player as usize] + self.lost[player.opponent() as usize]
    }

    fn of(states: &[StateId], graph: &dyn GameGraph, solution: &Solution) -> Self {
        let mut census = Self::default();
        for &state in states {
            // Outcomes alternate unpredictably along the queue, so this avoids a branch.
            let is_won = u32::from(solution.outcome(state) == Some(Outcome::Win));
            let mover = graph.mover(state) as usize;
            census.won[mover] += is_won;
            census.lost[mover] += 1 - is_won;
        }
        census
    }
}

impl Add for Census {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self {
            won: [0, 1].map(|side| self.won[side] + more.won[side]),
            lost: [0, 1].map(|side| self.lost[side] + more.lost[side]),
        }
    }
}

impl Sub for Census {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            won: [0, 1].map(|side| self.won[side] - earlier.won[side]),
            lost: [0, 1].map(|side| self.lost[side] - earlier.lost[side]),
        }
    }
}

/// A census of every few hundred places of the queue.
pub(super) struct CensusIndex(Vec<Census>);

impl CensusIndex {
    pub fn new(graph: &dyn GameGraph, solution: &Solution) -> Self {
        let chunks = solution.queue().par_chunks_exact(STATES_PER_CHECKPOINT).with_min_len(256);
        let each: Vec<_> = chunks.map(|chunk| Census::of(chunk, graph, solution)).collect();
        let mut checkpoints = vec![Census::default()];
        for census in each {
            checkpoints.push(checkpoints[checkpoints.len() - 1] + census);
        }
        Self(checkpoints)
    }

    pub(super) fn first(&self, count: u32, graph: &dyn GameGraph, solution: &Solution) -> Census {
        let checkpoint = count as usize / STATES_PER_CHECKPOINT;
        let rest = &solution.queue()[checkpoint * STATES_PER_CHECKPOINT..count as usize];
        self.0[checkpoint] + Census::of(rest, graph, solution)
    }
}
