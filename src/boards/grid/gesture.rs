//! What a drag does to the board, apart from any pointer or screen.

use super::{At, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Turns every cell crossed into `cell`: a wall if the drag began on none, otherwise empty.
    Paint { cell: char, last: At },
    /// Moves a piece from cell to cell. One that comes from the tray is nowhere at first.
    Carry { piece: char, at: Option<At> },
}

impl Gesture {
    pub fn begin(grid: &Grid, at: At) -> Self {
        match grid[at] {
            Grid::EMPTY => Self::Paint { cell: Grid::WALL, last: at },
            Grid::WALL => Self::Paint { cell: Grid::EMPTY, last: at },
            piece => Self::Carry { piece, at: Some(at) },
        }
    }

    /// Whether the gesture still makes sense. An undo in mid-drag can change the board under it.
    pub fn fits(self, grid: &Grid) -> bool {
        let is_inside = |(row, column): At| row < grid.rows() && column < grid.columns();
        match self {
            Self::Paint { last, .. } => is_inside(last),
            Self::Carry { piece, at } => at.is_none_or(|at| is_inside(at) && grid[at] == piece),
        }
    }

    pub fn move_to(&mut self, grid: &mut Grid, target: At) {
        match self {
            Self::Paint { cell, last } => {
                // A quick hand crosses several cells between two frames.
                for at in cells_between(std::mem::replace(last, target), target) {
                    if [Grid::EMPTY, Grid::WALL].contains(&grid[at]) {
                        grid[at] = *cell;
                    }
                }
            }
            Self::Carry { piece, at } if grid[target] == Grid::EMPTY => {
                if let Some(left) = at.replace(target) {
                    grid[left] = Grid::EMPTY;
                }
                grid[target] = *piece;
            }
            Self::Carry { .. } => {}
        }
    }

    /// A piece that is let go off the board leaves it.
    pub fn end_off_board(self, grid: &mut Grid) {
        if let Self::Carry { at: Some(at), .. } = self {
            grid[at] = Grid::EMPTY;
        }
    }
}

fn cells_between(from: At, to: At) -> impl Iterator<Item = At> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    (0..=steps).map(move |step| {
        let between = |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        (between(from.0, to.0), between(from.1, to.1))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dragged(text: &str, path: &[At]) -> String {
        let mut grid = Grid::of_text(text);
        let mut gesture = Gesture::begin(&grid, path[0]);
        for &at in path {
            gesture.move_to(&mut grid, at);
        }
        grid.to_string()
    }

    #[test]
    fn a_quick_stroke_paints_every_cell_but_the_pieces() {
        assert_eq!(dragged("..X#.", &[(0, 0), (0, 4)]), "##X##\n");
        assert_eq!(dragged("##X.#", &[(0, 4), (0, 1)]), "#.X..\n");
    }

    #[test]
    fn a_piece_rests_on_the_last_empty_cell_that_it_crossed() {
        assert_eq!(dragged("X.#O", &[(0, 0), (0, 1), (0, 2), (0, 3)]), ".X#O\n");
    }
}
