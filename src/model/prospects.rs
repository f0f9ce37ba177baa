//! What play from a position can come to, which decides the methods that apply to it.

use std::ops::BitOr;

use super::{MoveList, Outcome, Piece};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Prospects {
    /// Whether it is a sum of parts, or play from it can leave one.
    pub has_sum: bool,
    /// Whether play can end in a result that the rules declare.
    pub has_result: bool,
    /// Whether such a result can be other than a loss, which normal play never gives.
    pub has_abnormal_result: bool,
}

impl BitOr for Prospects {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            has_sum: self.has_sum | other.has_sum,
            has_result: self.has_result | other.has_result,
            has_abnormal_result: self.has_abnormal_result | other.has_abnormal_result,
        }
    }
}

/// The prospects of each position of a game that is explored a piece at a time.
#[derive(Default)]
pub struct ProspectTable(Vec<Prospects>);

impl ProspectTable {
    pub fn position_count(&self) -> u32 {
        self.0.len() as u32
    }

    /// Of the sum of the positions with these codes.
    #[inline]
    pub fn of(&self, codes: &[u32]) -> Prospects {
        codes.iter().fold(Prospects::default(), |all, &code| all | self.0[code as usize])
    }

    pub fn extend(&mut self, piece: &Piece<'_>) {
        self.0.resize(piece.moves.position_count() as usize, Prospects::default());
        if !piece.moves.has_sums_or_results() {
            return;
        }
        for &code in &piece.order {
            self.0[code as usize] = self.by_moves(piece.moves, code);
        }
        let Some(cycles) = &piece.cycles else { return };
        let mut pending: Vec<_> = cycles
            .states()
            .map(|state| (state, self.by_moves(piece.moves, cycles.code(state))))
            .collect();
        while let Some((state, gained)) = pending.pop() {
            let known = &mut self.0[cycles.code(state) as usize];
            if *known | gained != *known {
                *known = *known | gained;
                pending.extend(cycles.predecessors(state).iter().map(|&before| (before, *known)));
            }
        }
    }

    /// By a position's result, its moves, and what is known so far of their targets.
    fn by_moves(&self, moves: &MoveList, code: u32) -> Prospects {
        let result = moves.results[code as usize];
        let mut prospects = Prospects {
            has_sum: false,
            has_result: result.is_some(),
            has_abnormal_result: result.is_some_and(|result| result != Outcome::Loss),
        };
        for parts in moves.of(code) {
            prospects.has_sum |= parts.len() != 1;
            prospects = prospects | self.of(parts);
        }
        prospects
    }
}
