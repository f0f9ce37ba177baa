//! Rows of cells, for any game that is played on them.

mod frame;
mod gesture;
mod reading;

use std::{
    fmt::{self, Write as _},
    ops::{Index, IndexMut},
};

use crate::text::{Message, t};

pub use frame::Frame;
pub use gesture::Gesture;

/// A row and a column, from 0.
pub type At = (usize, usize);

/// Such as `Red at (1,3) steps down`.
pub fn spell_step(piece: impl fmt::Display, [from, to]: [At; 2]) -> String {
    let (piece, [row, column]) = (piece.to_string(), [from.0 + 1, from.1 + 1]);
    let way =
        match (to.0.wrapping_sub(from.0).cast_signed(), to.1.wrapping_sub(from.1).cast_signed()) {
            (-1, 0) => t!("grid-steps-up").to_owned(),
            (1, 0) => t!("grid-steps-down").to_owned(),
            (0, -1) => t!("grid-steps-left").to_owned(),
            (0, 1) => t!("grid-steps-right").to_owned(),
            _ => t!("grid-goes-to", row = to.0 + 1, column = to.1 + 1),
        };
    t!("grid-move", piece = piece, row = row, column = column, way = way)
}

/// Such as `(1,3) → (2,3)`.
pub fn describe_step(step: [At; 2]) -> String {
    step.map(|(row, column)| format!("({},{})", row + 1, column + 1)).join(" → ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

/// What a cell can hold.
pub trait Symbol: Copy + Eq {
    const EMPTY: Self;

    fn symbol(self) -> char;
}

impl Symbol for char {
    const EMPTY: Self = Grid::EMPTY;

    fn symbol(self) -> char {
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<C = char> {
    columns: usize,
    cells: Vec<C>,
}

impl<C: Symbol> Grid<C> {
    pub fn empty(rows: usize, columns: usize) -> Self {
        Self { columns, cells: vec![C::EMPTY; rows * columns] }
    }

    pub fn from_fn(rows: usize, columns: usize, cell: impl FnMut(At) -> C) -> Self {
        Self { columns, cells: Self::empty(rows, columns).places().map(cell).collect() }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn cells(&self) -> usize {
        self.cells.len()
    }

    /// Such as `4×5`.
    pub fn size(&self) -> Message {
        Message::verbatim(format_args!("{}×{}", self.rows(), self.columns))
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f32 {
        self.columns as f32 / self.rows() as f32
    }

    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = At> + use<C> {
        let columns = self.columns;
        (0..self.cells.len()).map(move |index| (index / columns, index % columns))
    }

    pub fn find(&self, cell: C) -> impl Iterator<Item = At> {
        self.places().filter(move |&at| self[at] == cell)
    }

    pub fn beside(&self, (row, column): At, way: Way) -> Option<At> {
        let (row, column) = match way {
            Way::Up => (row.checked_sub(1)?, column),
            Way::Down => (row + 1, column),
            Way::Left => (row, column.checked_sub(1)?),
            Way::Right => (row, column + 1),
        };
        (row < self.rows() && column < self.columns).then_some((row, column))
    }

    /// Rows and columns come and go at the bottom and on the right.
    pub fn resized(&self, rows: usize, columns: usize) -> Self {
        let mut grid = Self::empty(rows, columns);
        for at in self.places().filter(|&(row, column)| row < rows && column < columns) {
            grid[at] = self[at];
        }
        grid
    }

    /// What leaves at one edge comes back at the other, so nothing is lost.
    pub fn shifted(&self, way: Way) -> Self {
        let mut grid = self.clone();
        let (cells, columns) = (&mut grid.cells, self.columns);
        match way {
            Way::Up => cells.rotate_left(columns),
            Way::Down => cells.rotate_right(columns),
            Way::Left => cells.chunks_mut(columns).for_each(|row| row.rotate_left(1)),
            Way::Right => cells.chunks_mut(columns).for_each(|row| row.rotate_right(1)),
        }
        grid
    }
}

impl<C> Index<At> for Grid<C> {
    type Output = C;

    fn index(&self, (row, column): At) -> &C {
        &self.cells[row * self.columns + column]
    }
}

impl<C> IndexMut<At> for Grid<C> {
    fn index_mut(&mut self, (row, column): At) -> &mut C {
        &mut self.cells[row * self.columns + column]
    }
}

impl<C: Symbol> fmt::Display for Grid<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.columns) {
            row.iter().try_for_each(|cell| f.write_char(cell.symbol()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifting_wraps_round_and_resizing_keeps_the_top_left() {
        let grid = Grid::of_text("X#.\n.OO");
        assert_eq!(grid.shifted(Way::Left).to_string(), "#.X\nOO.\n");
        assert_eq!(grid.shifted(Way::Right).to_string(), ".X#\nO.O\n");
        assert_eq!(grid.resized(3, 2).to_string(), "X#\n.O\n..\n");
        assert_eq!(grid.resized(3, 2).shifted(Way::Up).to_string(), ".O\n..\nX#\n");
        assert_eq!(grid.resized(3, 2).shifted(Way::Down).to_string(), "..\nX#\n.O\n");
    }
}
