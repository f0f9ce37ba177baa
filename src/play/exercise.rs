//! A position made as wanted: random ones are solved until one fits.

use std::sync::Arc;

use super::{Turn, first_turn};
use crate::{
    games::{AnyGame, Setup},
    model::Outcome,
    solve::{Halt, Monitor},
};

/// For the smallest sizes. Larger ones get fewer, so that a search takes a few seconds at most.
const MOST_TRIES: usize = 30_000;
const WORK: usize = 120_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// A number for each of the game's measures.
    pub size: Vec<usize>,
    /// For the side to move.
    pub outcome: Outcome,
    /// `None` for any number, here and in the next.
    pub plies: Option<u32>,
    pub winning_moves: Option<u32>,
    pub seed: u64,
}

impl Exercise {
    /// How many positions are tried before giving up.
    pub fn tries(&self) -> usize {
        (WORK / self.size.iter().product::<usize>().max(1).pow(3)).clamp(200, MOST_TRIES)
    }

    fn fits(&self, turn: &dyn Turn) -> bool {
        let winning =
            turn.choices().iter().filter(|choice| choice.worth.outcome == Outcome::Win).count();
        // With one move, there is nothing to find.
        turn.choices().len() > 1
            && turn.worth().outcome == self.outcome
            && self.plies.is_none_or(|plies| turn.worth().plies == Some(plies))
            && self.winning_moves.is_none_or(|count| count as usize == winning)
    }

    /// The same exercise always gives the same position.
    pub fn find(
        &self,
        game: &dyn AnyGame,
        monitor: &Monitor,
    ) -> Result<Option<Arc<dyn Setup>>, Halt> {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        for setup in (0..self.tries()).filter_map(|_| game.random(&self.size, &mut rng)) {
            monitor.check()?;
            if self.fits(&*first_turn(&*setup, game.usual_method(), None, monitor)?) {
                return Ok(Some(setup));
            }
        }
        Ok(None)
    }
}
