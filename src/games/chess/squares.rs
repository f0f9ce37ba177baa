//! The squares of a board, and which of them a piece attacks.

use std::{array, sync::LazyLock};

use super::man::{BLACK, Kind, Man, Square, Squares, WHITE};
use crate::{boards::At, model::Player};

pub const LEAST_SIDE: usize = 3;
pub const MOST_SIDE: usize = 8;

pub fn each(mut squares: Squares) -> impl Iterator<Item = Square> {
    (0..squares.count_ones()).map(move |_| {
        let lowest = squares.trailing_zeros() as Square;
        squares &= squares - 1;
        lowest
    })
}

/// Such as `e4`.
pub fn square_name(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square % 8), square / 8 + 1)
}

/// With four pieces at most, taking away what lies beyond each is quicker than any lookup by hash.
struct Lines {
    /// What each kind attacks on an empty board. A black pawn comes last.
    reach: [[Squares; 64]; 7],
    /// For two squares in a line: those past the second.
    beyond: [[Squares; 64]; 64],
}

static LINES: LazyLock<Lines> = LazyLock::new(|| {
    let offset = |from: usize, to: usize| {
        let [from, to] = [from, to].map(usize::cast_signed);
        [to % 8 - from % 8, to / 8 - from / 8]
    };
    let is_line = |[x, y]: [isize; 2]| x == 0 || y == 0 || x.abs() == y.abs();
    let all =
        |is_in: &dyn Fn(usize) -> bool| (0..64).filter(|&to| is_in(to)).map(|to| 1 << to).sum();
    let kinds: [&dyn Fn([isize; 2]) -> bool; 7] = [
        &|[x, y]| x.abs().max(y.abs()) == 1,
        &is_line,
        &|[x, y]| x == 0 || y == 0,
        &|[x, y]| x.abs() == y.abs(),
        &|[x, y]| (x * y).abs() == 2,
        &|[x, y]| x.abs() == 1 && y == 1,
        &|[x, y]| x.abs() == 1 && y == -1,
    ];
    let beyond = |from, past| {
        let way = |step: [isize; 2]| is_line(step).then(|| step.map(isize::signum));
        let own = way(offset(from, past)).filter(|_| from != past);
        own.map_or(0, |own| all(&|to| way(offset(past, to)) == Some(own)))
    };
    Lines {
        reach: kinds
            .map(|kind| array::from_fn(|from| all(&|to| to != from && kind(offset(from, to))))),
        beyond: array::from_fn(|from| array::from_fn(|past| beyond(from, past))),
    }
});

#[derive(Clone, Copy)]
pub struct Board {
    pub ranks: u8,
    pub files: u8,
    pub squares: Squares,
    lines: &'static Lines,
}

impl Board {
    pub fn new(ranks: usize, files: usize) -> Self {
        let squares = (0..ranks).map(|rank| ((1 << files) - 1) << (8 * rank)).sum();
        Self { ranks: ranks as u8, files: files as u8, squares, lines: &LINES }
    }

    /// Its row from the top, and its column.
    pub fn at(self, square: Square) -> At {
        ((self.ranks - 1 - square / 8).into(), (square % 8).into())
    }

    pub fn square_at(self, (row, column): At) -> Square {
        (self.ranks - 1 - row as u8) * 8 + column as u8
    }

    /// Counted from `side`'s own edge, from 0.
    pub fn rank_for(self, side: Player, square: Square) -> u8 {
        if side == WHITE { square / 8 } else { (self.ranks - 1).abs_diff(square / 8) }
    }

    /// Whether a pawn can be there, on neither end rank.
    pub fn is_inner(self, square: Square) -> bool {
        (1..self.ranks - 1).contains(&(square / 8))
    }

    /// The first of `occupied` in each direction is among them.
    #[inline]
    pub fn attacks(self, man: Man, occupied: Squares) -> Squares {
        let kind = man.kind as usize + usize::from(man.kind == Kind::Pawn && man.side == BLACK);
        let from = usize::from(man.square % 64);
        let reach = self.lines.reach[kind][from] & self.squares;
        if occupied & reach == 0 {
            return reach;
        }
        each(occupied & reach).fold(reach, |left, past| left & !self.beyond(man.square, past))
    }

    #[inline]
    fn beyond(self, from: Square, past: Square) -> Squares {
        self.lines.beyond[usize::from(from % 64)][usize::from(past % 64)]
    }

    /// Empty unless they are in a line.
    pub fn between(self, first: Square, second: Square) -> Squares {
        let is_between = |&square: &Square| self.beyond(first, square) >> second & 1 == 1;
        let lines = self.lines.reach[Kind::Queen as usize];
        let crossings = lines[usize::from(first)] & lines[usize::from(second)];
        each(crossings).filter(is_between).map(|square| 1 << square).sum()
    }
}
