//! A board as the editor holds it: any walls, and any number of pieces.

use crate::{
    boards::{At, Symbol, Unfinished},
    text::m,
};

pub const MAX_SIDE: usize = 100;
/// The most free cells that are searched with a queue, and so stepped by edge: an open 20×20 board.
pub const MOST_STEPPED_CELLS: usize = 400;

pub type Grid = crate::boards::Grid<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Wall,
    Black,
    Red,
}

impl Cell {
    pub const ALL: [Self; 4] = [Self::Empty, Self::Wall, Self::Black, Self::Red];

    pub fn is_piece(self) -> bool {
        matches!(self, Self::Black | Self::Red)
    }
}

impl Symbol for Cell {
    const EMPTY: Self = Self::Empty;

    fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Black => 'X',
            Self::Red => 'O',
        }
    }
}

impl Grid {
    /// A legal position, wherever three pieces fit.
    pub fn random(rows: usize, columns: usize, rng: &mut fastrand::Rng) -> Self {
        let mut grid = Self::empty(rows, columns);
        let mut places: Vec<At> = grid.places().collect();
        rng.shuffle(&mut places);
        // From the upper half, Black would be home before the game began.
        let low = places.iter().position(|&(row, _)| row >= rows / 2).unwrap_or(0);
        places.swap(0, low);
        let free = (places.len() - places.len() / 5).min(if grid.cells() > 32 * 32 {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_random_board_can_always_be_solved() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rows, columns) in [(3, 1), (1, 3), (2, 2), (10, 10), (MAX_SIDE, MAX_SIDE)] {
            assert!(Grid::random(rows, columns, &mut rng).pieces().is_ok());
        }
    }
}
