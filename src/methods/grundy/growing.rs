//! The table, continued over each new piece of a game that is still being explored.

use std::ops::BitXor;

use crate::{
    contract::Rating,
    methods::method::GrowingSolution,
    model::{MoveList, Nimber, Piece, Prospects, mex},
};

/// Gives the value of two parts side by side. Only a bug makes it other than xor.
pub type Combine = fn(Nimber, Nimber) -> Nimber;

pub struct GrowingTable {
    /// By the positions' codes, with `None` where play can reach a cycle.
    values: Vec<Option<Nimber>>,
    /// For the parts that a move leaves.
    in_table: Combine,
    /// For the parts of the position that is rated.
    in_total: Combine,
    /// The values of one position's moves. It is kept for its memory.
    options: Vec<Nimber>,
}

impl Default for GrowingTable {
    fn default() -> Self {
        Self::combining(Nimber::bitxor, Nimber::bitxor)
    }
}

impl GrowingTable {
    pub fn combining(in_table: Combine, in_total: Combine) -> Self {
        Self { values: Vec::new(), in_table, in_total, options: Vec::new() }
    }

    #[inline]
    fn combined(&self, parts: &[u32], combine: Combine) -> Option<Nimber> {
        let value = |part: u32| self.values[part as usize];
        let Some((&first, others)) = parts.split_first() else { return Some(Nimber::ZERO) };
        others.iter().try_fold(value(first)?, |total, &part| Some(combine(total, value(part)?)))
    }

    fn mex_of_options(&mut self, moves: &MoveList, code: u32) -> Option<Nimber> {
        self.options.clear();
        for parts in moves.of(code) {
            self.options.push(self.combined(parts, self.in_table)?);
        }
        Some(mex(self.options.iter().copied()))
    }
}

impl GrowingSolution for GrowingTable {
    fn extend(&mut self, piece: &Piece<'_>) {
        self.values.resize(piece.moves.position_count() as usize, None);
        for &code in &piece.order {
            self.values[code as usize] = self.mex_of_options(piece.moves, code);
        }
    }

    fn rating(&self, codes: &[u32], prospects: Prospects) -> Option<Rating> {
        // A result in one part would end the whole sum, which the xor takes no account of.
        if prospects.has_abnormal_result || prospects.has_sum && prospects.has_result {
            return None;
        }
        self.combined(codes, self.in_total).map(Rating::from)
    }
}
