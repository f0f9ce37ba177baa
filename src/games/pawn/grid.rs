//! A board as the editor holds it: any walls, and any number of pieces.

use std::{
    fmt::{self, Write as _},
    ops::{Index, IndexMut},
};

use crate::{games::Unfinished, text::m};

pub const MAX_SIDE: usize = 100;
/// The most free cells that are searched with a queue, and so stepped by edge: an open 20×20 board.
pub const MOST_STEPPED_CELLS: usize = 400;
/// A row and a column, from 0.
pub type At = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Wall,
    Black,
    Red,
}

impl Cell {
    pub const ALL: [Self; 4] = [Self::Empty, Self::Wall, Self::Black, Self::Red];

    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Black => 'X',
            Self::Red => 'O',
        }
    }

    pub fn is_piece(self) -> bool {
        matches!(self, Self::Black | Self::Red)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn empty(rows: usize, columns: usize) -> Self {
        Self { columns, cells: vec![Cell::Empty; rows * columns] }
    }

    /// Keeps the size, and gives a legal position wherever three pieces fit.
    pub fn randomised(&self, rng: &mut fastrand::Rng) -> Self {
        let mut grid = Self::empty(self.rows(), self.columns);
        let mut places: Vec<At> = self.places().collect();
        rng.shuffle(&mut places);
        // From the upper half, Black would be home before the game began.
        let low = places.iter().position(|&(row, _)| row >= self.rows() / 2).unwrap_or(0);
        places.swap(0, low);
        let free = (places.len() - places.len() / 5).min(if self.cells() > 32 * 32 {
            MOST_STEPPED_CELLS
        } else {
            usize::MAX
        });
        for (order, &at) in places.iter().enumerate() {
            grid[at] = match order {
                0 => Cell::Black,
                1 | 2 => Cell::Red,
                _ if order < free => Cell::Empty,
                _ => Cell::Wall,
            };
        }
        grid
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = At> + use<> {
        let columns = self.columns;
        (0..self.cells.len()).map(move |index| (index / columns, index % columns))
    }

    pub fn find(&self, cell: Cell) -> impl Iterator<Item = At> {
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

    pub fn without_walls(&self) -> Self {
        let cleared = |&cell: &Cell| if cell == Cell::Wall { Cell::Empty } else { cell };
        Self { columns: self.columns, cells: self.cells.iter().map(cleared).collect() }
    }

    pub fn missing_pieces(&self) -> Vec<Cell> {
        let missing = |piece, wanted: usize| {
            std::iter::repeat_n(piece, wanted.saturating_sub(self.find(piece).count()))
        };
        missing(Cell::Black, 1).chain(missing(Cell::Red, 2)).collect()
    }

    /// Where Black and the two reds stand, if this is a position that can be solved.
    pub fn pieces(&self) -> Result<[At; 3], Unfinished> {
        let fault = |cause, cell| Err(Unfinished { cause, cell });
        let blacks: Vec<At> = self.find(Cell::Black).collect();
        let reds: Vec<At> = self.find(Cell::Red).collect();

        match (&blacks[..], &reds[..]) {
            (&[_, extra, ..], _) => fault(m!("pawn-second-black"), Some(extra)),
            (_, &[_, _, extra, ..]) => fault(m!("pawn-third-red"), Some(extra)),
            ([], []) => fault(m!("pawn-lacks-all"), None),
            ([], [_]) => fault(m!("pawn-lacks-black-and-red"), None),
            ([], _) => fault(m!("pawn-lacks-black"), None),
            (_, []) => fault(m!("pawn-lacks-reds"), None),
            (_, [_]) => fault(m!("pawn-lacks-red"), None),
            (&[black], &[first, second]) => Ok([black, first, second]),
        }
    }
}

impl Index<At> for Grid {
    type Output = Cell;

    fn index(&self, (row, column): At) -> &Cell {
        &self.cells[row * self.columns + column]
    }
}

impl IndexMut<At> for Grid {
    fn index_mut(&mut self, (row, column): At) -> &mut Cell {
        &mut self.cells[row * self.columns + column]
    }
}

impl fmt::Display for Grid {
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
    use super::{super::notation::read_grid, *};

    #[test]
    fn shifting_wraps_round_and_resizing_keeps_the_top_left() {
        let grid = read_grid("X#.\n.OO").unwrap();
        assert_eq!(grid.shifted(Way::Left).to_string(), "#.X\nOO.\n");
        assert_eq!(grid.shifted(Way::Right).to_string(), ".X#\nO.O\n");
        assert_eq!(grid.resized(3, 2).to_string(), "X#\n.O\n..\n");
        assert_eq!(grid.resized(3, 2).shifted(Way::Up).to_string(), ".O\n..\nX#\n");
        assert_eq!(grid.resized(3, 2).shifted(Way::Down).to_string(), "..\nX#\n.O\n");
    }

    #[test]
    fn a_random_board_can_always_be_solved() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rows, columns) in [(3, 1), (1, 3), (2, 2), (10, 10), (MAX_SIDE, MAX_SIDE)] {
            assert!(Grid::empty(rows, columns).randomised(&mut rng).pieces().is_ok());
        }
    }
}
