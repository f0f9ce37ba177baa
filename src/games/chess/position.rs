//! A few pieces on a board, with their legal moves forward and backward.

use arrayvec::ArrayVec;

use super::{
    man::{Kind, Man, Squares, WHITE},
    squares::Board,
};
use crate::model::Player;

pub const MOST_MEN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Black's king, White's, and the others by side, kind and square. A `slot` is a place here.
    pub men: ArrayVec<Man, MOST_MEN>,
    pub mover: Player,
}

impl Position {
    /// `men` has one king of each side.
    pub fn new(men: impl IntoIterator<Item = Man>, mover: Player) -> Self {
        let mut men: ArrayVec<_, MOST_MEN> = men.into_iter().collect();
        men.sort_unstable_by_key(|man| {
            let is_king = man.kind == Kind::King;
            (!is_king, is_king == (man.side == WHITE), man.kind, man.square)
        });
        Self { men, mover }
    }

    #[inline]
    pub fn occupied(&self) -> Squares {
        self.men.iter().fold(0, |all, man| all | man.bit())
    }

    #[inline]
    pub fn king(&self, side: Player) -> Man {
        self.men[usize::from(side == WHITE)]
    }

    #[inline]
    pub fn slots_of(&self, side: Player) -> impl Iterator<Item = usize> {
        (0..self.men.len()).filter(move |&slot| self.men[slot].side == side)
    }

    /// Whether no mate can ever come of it: there is one bishop or knight at most.
    pub fn is_dead(&self) -> bool {
        matches!(self.men[2..], [] | [Man { kind: Kind::Bishop | Kind::Knight, .. }])
    }

    #[inline]
    fn attacked_by(&self, board: Board, side: Player, occupied: Squares) -> Squares {
        self.slots_of(side).fold(0, |all, slot| all | board.attacks(self.men[slot], occupied))
    }

    #[inline]
    pub fn is_in_check(&self, board: Board, side: Player) -> bool {
        self.attacked_by(board, side.opponent(), self.occupied()) & self.king(side).bit() != 0
    }

    #[inline]
    pub fn is_legal(&self, board: Board) -> bool {
        let occupied = self.occupied();
        (occupied & board.squares).count_ones() as usize == self.men.len()
            && self.men.iter().all(|man| man.kind != Kind::Pawn || board.is_inner(man.square))
            && !self.is_in_check(board, self.mover.opponent())
    }

    /// Where one of the mover's pieces can go.
    #[inline]
    pub fn targets(&self, board: Board, slot: usize) -> Squares {
        let (man, occupied) = (self.men[slot], self.occupied());
        // A pawn's only enemy is a king, so it has nothing to take and no check to meet.
        if man.kind == Kind::Pawn {
            let one = 1 << man.ahead(1) & !occupied;
            let may_leap =
                one != 0 && board.ranks == 8 && board.rank_for(man.side, man.square) == 1;
            return if may_leap { one | 1 << man.ahead(2) & !occupied } else { one };
        }
        let own = self.slots_of(man.side).fold(0, |all, own| all | self.men[own].bit());
        let (targets, others) = (board.attacks(man, occupied) & !own, occupied & !man.bit());
        if man.kind == Kind::King {
            return targets & !self.attacked_by(board, man.side.opponent(), others);
        }
        let king = self.king(man.side);
        self.checkers(board, slot, king, others).fold(targets, |targets, checker| {
            targets & (board.between(checker.square, king.square) | checker.bit())
        })
    }

    /// The pieces, other than kings and the one in `slot`, that attack `king`.
    #[inline]
    fn checkers(
        &self,
        board: Board,
        slot: usize,
        king: Man,
        occupied: Squares,
    ) -> impl Iterator<Item = Man> {
        let others = (2..self.men.len()).filter(move |&own| own != slot).map(|own| self.men[own]);
        others.filter(move |&man| {
            man.side != king.side && board.attacks(man, occupied) & king.bit() != 0
        })
    }

    /// Where the piece in `slot` can just have come from, as a `kind`, in a legal position. If it
    /// `has_taken` something, that stood where it does now.
    #[inline]
    pub fn sources(&self, board: Board, slot: usize, kind: Kind, has_taken: bool) -> Squares {
        let (man, occupied) = (Man { kind, ..self.men[slot] }, self.occupied());
        let sources = match kind {
            Kind::Pawn if has_taken || board.rank_for(man.side, man.square) < 2 => 0,
            Kind::Pawn => {
                let one = 1 << man.ahead(-1) & !occupied;
                let has_leapt =
                    one != 0 && board.ranks == 8 && board.rank_for(man.side, man.square) == 3;
                if has_leapt { one | 1 << man.ahead(-2) } else { one }
            }
            _ => board.attacks(man, occupied),
        };
        // The side that is to move now cannot have been in check then.
        let (king, others) =
            (self.king(self.mover), if has_taken { occupied } else { occupied & !man.bit() });
        let checking = board.attacks(Man { kind, ..king }, others);
        self.checkers(board, slot, king, others)
            .fold(sources & !occupied & !checking, |sources, checker| {
                sources & board.between(checker.square, king.square)
            })
    }

    /// With the other side to move, `moved` in place of the piece in `slot` and of any on its
    /// square, and `restored` too.
    pub fn changed(&self, slot: usize, moved: Man, restored: Option<Man>) -> Self {
        let stays = |&(own, man): &(usize, &Man)| own != slot && man.square != moved.square;
        let others = self.men.iter().enumerate().filter(stays).map(|(_, &man)| man);
        Self::new(others.chain([moved]).chain(restored), self.mover.opponent())
    }

    /// The piece that moves on the way to `next`, before and after.
    pub fn step_to(&self, next: &Self) -> [Man; 2] {
        let only_in = |own: &Self, other: &Self| {
            let mut men = own.slots_of(self.mover).map(|slot| own.men[slot]);
            men.find(|man| !other.men.contains(man)).unwrap_or(own.king(self.mover))
        };
        [only_in(self, next), only_in(next, self)]
    }
}
