//! Where each state's bit is.
//!
//! Cells are numbered along rows of an odd width with at least one wall at the end, so a step is an
//! addition and a cell's colour is its number's parity. With the reds and the side to move fixed,
//! Black stands on one colour only, so its bit is half its number: a 10×10 board needs one word.
//! A larger board has several planes of such words.

use std::ops::Range;

use super::{Placement, word_table::Table};
use crate::{
    boards::At,
    games::pawn::{
        grid::{Cell, Grid},
        rules::{BLACK, RED},
    },
    model::Player,
};

/// Second reds are handled this many at a time.
pub const LANES: usize = 8;

pub struct Layout {
    pub width: usize,
    height: usize,
    pub planes: usize,
    /// Words from one plane of a row to the next.
    pub stride: usize,
    /// The parity of the three cells' numbers when Red is to move.
    red_parity: usize,
    /// By cell number.
    pub is_free: Vec<bool>,
    free: u64,
    free_in_row_1: u64,
}

#[derive(Clone, Copy)]
pub struct Bit {
    pub mover: Player,
    pub word: usize,
    pub mask: u64,
}

impl Layout {
    /// Red is to move in `start`.
    pub fn new(grid: &Grid, start: Placement) -> Self {
        let (width, height) = ((grid.columns() + 1) | 1, grid.rows());
        let free = || grid.places().filter(|&at| grid[at] != Cell::Wall);
        let mut layout = Self {
            width,
            height,
            planes: (width * height).div_ceil(128),
            stride: (width * (height + 2) + LANES).next_multiple_of(LANES),
            red_parity: 0,
            is_free: vec![false; width * (height + 2)],
            free: free().count() as u64,
            free_in_row_1: free().filter(|at| at.0 == 0).count() as u64,
        };
        for at in free() {
            let cell = layout.cell(at);
            layout.is_free[cell] = true;
        }
        layout.red_parity = start.map(|at| layout.cell(at)).iter().sum::<usize>() % 2;
        layout
    }

    /// A row of walls comes first, and another last, so that no step leaves the table.
    fn cell(&self, (row, column): At) -> usize {
        (row + 1) * self.width + column
    }

    pub fn cells(&self) -> Range<usize> {
        self.width..self.width * (self.height + 1)
    }

    /// One for each number that a first red could have.
    pub fn rows(&self) -> usize {
        self.is_free.len()
    }

    pub fn row_words(&self) -> usize {
        self.planes * self.stride
    }

    #[inline]
    pub fn word(&self, first: usize, plane: usize, second: usize) -> usize {
        (first * self.planes + plane) * self.stride + second
    }

    /// What the four tables take, at most.
    pub fn bytes(&self) -> u64 {
        4 * 8 * self.rows() as u64 * self.row_words() as u64
    }

    pub fn states(&self) -> u64 {
        self.free * self.free * (self.free - 1) / 2
    }

    /// The parity of Black's place in its row-major order, when `mover` is to move.
    #[inline]
    pub fn colour(&self, mover: Player, first: usize, second: usize) -> usize {
        // That place is the cell's number less the odd width.
        (self.red_parity + mover as usize + first + second + 1) % 2
    }

    pub fn locate(&self, placement: Placement) -> Bit {
        let [black, a, b] = placement.map(|at| self.cell(at));
        let (mover, bit) = (
            if (black + a + b) % 2 == self.red_parity { RED } else { BLACK },
            (black - self.width) / 2,
        );
        Bit { mover, word: self.word(a.min(b), bit / 64, a.max(b)), mask: 1 << (bit % 64) }
    }

    /// The states that Red and Black win because Black has crossed or a piece is captured.
    pub fn endings(&self) -> [u64; 2] {
        let crossed = self.free_in_row_1 * self.free * (self.free - 1) / 2;
        // With Black on one red, the other red's colour alone says who has just moved.
        let of_colour = |cells: Range<usize>, parity| {
            cells.filter(|&cell| self.is_free[cell] && cell % 2 == parity).count() as u64
        };
        let below_row_1 = 2 * self.width..self.cells().end;
        let captures = |parity| {
            (self.free - self.free_in_row_1) * of_colour(self.cells(), parity)
                - of_colour(below_row_1.clone(), parity)
        };
        [captures(1 - self.red_parity), crossed + captures(self.red_parity)]
    }

    /// Where `mover` has lost, and has not won, before any move is looked at.
    pub fn first_tables(&self, mover: Player) -> (Table, Table) {
        // The free cells of each colour: all of them, and those of row 1.
        let sets = |cells: Range<usize>| {
            let mut sets = vec![[0_u64; 2]; self.planes];
            for place in cells.filter(|&cell| self.is_free[cell]).map(|cell| cell - self.width) {
                sets[place / 128][place % 2] |= 1 << (place / 2 % 64);
            }
            sets
        };
        let (free, home) = (sets(self.cells()), sets(self.width..2 * self.width));
        let words = self.rows() * self.row_words();
        let (mut lost, mut not_won) = (Table::zeroed(words), Table::zeroed(words));
        let free_from = |from: usize| (from..self.cells().end).filter(|&cell| self.is_free[cell]);
        for (first, plane) in
            free_from(0).flat_map(|first| (0..self.planes).map(move |plane| (first, plane)))
        {
            for second in free_from(first + 1) {
                let (word, colour) =
                    (self.word(first, plane, second), self.colour(mover, first, second));
                let (free, home) = (free[plane][colour], home[plane][colour]);
                let on = |red: usize| {
                    let place = red - self.width;
                    u64::from(place % 2 == colour && place / 128 == plane) << (place / 2 % 64)
                };
                let captured = on(first) | on(second);
                (lost[word], not_won[word]) = if mover == RED {
                    (captured | home, free)
                } else {
                    (captured & !home, free & !home)
                };
            }
        }
        (lost, not_won)
    }
}
