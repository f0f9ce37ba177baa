//! Each state's outcome, or else how many of its moves may still win, in one byte.
//!
//! A search spends most of its time waiting for these, so the fewer bytes there are the better.

use std::hint::select_unpredictable;

use rayon::prelude::*;

use crate::model::{Cancelled, GameGraph, Monitor, Outcome, Role, StateId};

const CODES_PER_TASK: usize = 1 << 16;
const CODES_PER_LISTING: usize = 256;
/// Lower bytes are counts, with 0 for a code that is left out. Higher ones are outcomes.
const MANY: u8 = u8::MAX - Outcome::ALL.len() as u8;

pub(super) struct Counters {
    bytes: Vec<u8>,
    /// The counts of the states that have `MANY`. The rest of its memory is never touched.
    large: Vec<u32>,
}

fn byte_of(outcome: Outcome) -> u8 {
    MANY + 1 + outcome as u8
}

#[inline]
fn outcome_of(byte: u8) -> Option<Outcome> {
    Outcome::ALL.get(usize::from(byte.wrapping_sub(MANY + 1))).copied()
}

impl Counters {
    /// Terminal states have their outcomes, and the others all of their moves.
    pub fn new(game: &dyn GameGraph, monitor: &Monitor) -> Result<Self, Cancelled> {
        let codes = game.code_count() as usize;
        let (mut bytes, mut large) = (vec![0; codes], vec![0; codes]);
        let fill = |(task, (bytes, large)): (usize, (&mut [u8], &mut [u32]))| {
            let mut roles = [Role::Absent; CODES_PER_LISTING];
            let listings =
                bytes.chunks_mut(CODES_PER_LISTING).zip(large.chunks_mut(CODES_PER_LISTING));
            for (first, (bytes, large)) in
                (task * CODES_PER_TASK..).step_by(CODES_PER_LISTING).zip(listings)
            {
                game.list_roles(StateId(first as u32), &mut roles[..bytes.len()]);
                for (role, (byte, large)) in roles.iter().zip(bytes.iter_mut().zip(large)) {
                    match *role {
                        Role::Inner { moves } if moves < MANY.into() => *byte = moves as u8,
                        Role::Inner { moves } => (*byte, *large) = (MANY, moves),
                        Role::Terminal(outcome) => *byte = byte_of(outcome),
                        Role::Absent => {}
                    }
                }
            }
            monitor.check()
        };
        let tasks = bytes.par_chunks_mut(CODES_PER_TASK).zip(large.par_chunks_mut(CODES_PER_TASK));
        tasks.enumerate().try_for_each(fill)?;
        Ok(Self { bytes, large })
    }

    pub fn decided(&self) -> impl Iterator<Item = (StateId, Outcome)> {
        (0..).zip(&self.bytes).filter_map(|(code, &byte)| Some((StateId(code), outcome_of(byte)?)))
    }

    #[inline]
    pub fn outcome(&self, state: StateId) -> Option<Outcome> {
        outcome_of(self.bytes[state.index()])
    }

    /// One of a state's moves has turned out to win, or else to lose. Returns whether that decides it.
    #[inline]
    pub fn take_move(&mut self, state: StateId, is_winning: bool) -> bool {
        let byte = &mut self.bytes[state.index()];
        if *byte == MANY && !is_winning {
            self.large[state.index()] -= 1;
            *byte = self.large[state.index()].min(MANY.into()) as u8;
            return false;
        }
        let (is_open, decides) = (*byte <= MANY, is_winning || *byte == 1);
        let outcome = byte_of(select_unpredictable(is_winning, Outcome::Win, Outcome::Loss));
        let next = select_unpredictable(decides, outcome, byte.wrapping_sub(1));
        *byte = select_unpredictable(is_open, next, *byte);
        is_open & decides
    }

    /// Every outcome, with a draw for each undecided state, which `visit_undecided` is told of.
    /// Returns too memory for a number for each code, which keeps the peak as low as the result.
    pub fn finish(
        self,
        mut visit_undecided: impl FnMut(StateId),
    ) -> (Vec<Option<Outcome>>, Vec<u32>) {
        let settle = |(code, byte)| {
            if !(1..=MANY).contains(&byte) {
                return outcome_of(byte);
            }
            visit_undecided(StateId(code as u32));
            Some(Outcome::Draw)
        };
        (self.bytes.into_iter().enumerate().map(settle).collect(), self.large)
    }
}
