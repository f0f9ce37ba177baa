//! Running counts of won and lost states along the queue.

use std::ops::Sub;

use crate::{
    model::{GameGraph, Outcome, Player, StateId},
    solve::Solution,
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

    fn add(&mut self, states: &[StateId], graph: &dyn GameGraph, solution: &Solution) {
        for &state in states {
            // Outcomes alternate unpredictably along the queue, so this avoids a branch.
            let is_won = u32::from(solution.outcome(state) == Some(Outcome::Win));
            let mover = graph.mover(state) as usize;
            self.won[mover] += is_won;
            self.lost[mover] += 1 - is_won;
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
    pub(super) fn new(graph: &dyn GameGraph, solution: &Solution) -> Self {
        let mut total = Census::default();
        let mut checkpoints = vec![total];
        for chunk in solution.queue().chunks_exact(STATES_PER_CHECKPOINT) {
            total.add(chunk, graph, solution);
            checkpoints.push(total);
        }
        Self(checkpoints)
    }

    pub(super) fn first(&self, count: u32, graph: &dyn GameGraph, solution: &Solution) -> Census {
        let checkpoint = count as usize / STATES_PER_CHECKPOINT;
        let mut census = self.0[checkpoint];
        let rest = &solution.queue()[checkpoint * STATES_PER_CHECKPOINT..count as usize];
        census.add(rest, graph, solution);
        census
    }
}
