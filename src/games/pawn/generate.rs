//! Boards for testing a program: all of the tiny ones, and random ones of several kinds.

use std::sync::Arc;

use fastrand::Rng;

use super::{
    grid::{Cell, Grid},
    rules::{Board, RED, State},
};
use crate::{
    boards::{At, Way},
    contract::{Ratings, Shape, TINY_CELLS},
    methods::solve_shape,
    model::{GameGraph, Monitor, Player},
};

const JUDGE_SIDE: usize = 10;
const WAYS: [Way; 4] = [Way::Up, Way::Down, Way::Left, Way::Right];

impl Grid {
    /// Black is never home already, which also takes two rows.
    pub fn is_judge_input(&self) -> bool {
        self.pieces().is_ok_and(|[black, ..]| black.0 > 0)
    }

    /// The same walls with the pieces at `places`, Black's first.
    pub fn with_pieces(&self, places: [At; 3]) -> Self {
        let mut grid =
            Self::from_fn(self.rows(), self.columns(), |at| wall_if(self[at] == Cell::Wall));
        for (at, piece) in places.into_iter().zip([Cell::Black, Cell::Red, Cell::Red]) {
            grid[at] = piece;
        }
        grid
    }

    /// With the pieces moved to where Red is to move and `winner`, or either side, wins slowest.
    pub fn deepened(&self, winner: Option<Player>) -> Option<(Self, u32)> {
        let board = Arc::new(Board::new(self).ok()?);
        let run = solve_shape(&Shape::computed(board.clone(), board.start()), &Monitor::default())
            .ok()?;
        let ratings: &dyn Ratings = &*run;
        let starts = ratings.by_distance().iter().rev().filter(|&&state| board.mover(state) == RED);
        starts.filter(|&&state| board.ending(state).is_none()).find_map(|&state| {
            let (side, plies) = ratings.value(state)?.winner(RED)?;
            let places = State::squares(board.decode(state)).map(|square| board.at(square));
            winner.is_none_or(|wanted| wanted == side).then(|| (self.with_pieces(places), plies))
        })
    }

    fn neighbours(&self, at: At) -> impl Iterator<Item = At> {
        WAYS.into_iter().filter_map(move |way| self.beside(at, way))
    }

    /// Whether no smaller board, and no mirror image that sorts earlier, plays the same.
    pub fn is_distinct(&self) -> bool {
        let mut reached: Vec<At> = self.places().filter(|&at| self[at].is_piece()).collect();
        let mut done = 0;
        while let Some(&at) = reached.get(done) {
            let is_new = |next: &At| self[*next] != Cell::Wall && !reached.contains(next);
            let new: Vec<_> = self.neighbours(at).filter(is_new).collect();
            reached.extend(new);
            done += 1;
        }
        let (rows, columns) = (self.rows(), self.columns());
        let mirror =
            Self::from_fn(rows, columns, |(row, column)| self[(row, columns - 1 - column)]);
        reached.len() + self.find(Cell::Wall).count() == self.cells()
            && reached.iter().any(|at| at.0 == rows - 1)
            && [0, columns - 1].iter().all(|&edge| reached.iter().any(|at| at.1 == edge))
            && self.to_string() <= mirror.to_string()
    }
}

fn wall_if(is_wall: bool) -> Cell {
    if is_wall { Cell::Wall } else { Cell::Empty }
}

/// By cells, and then by walls.
pub fn tiny_boards() -> Vec<Grid> {
    let mut boards = Vec::new();
    for (rows, columns) in (2..=TINY_CELLS)
        .flat_map(|rows| (1..=TINY_CELLS / rows).map(move |columns| (rows, columns)))
    {
        // Each cell is a digit in base 4.
        let grid = |digits: usize| {
            Grid::from_fn(rows, columns, |(row, column)| {
                Cell::ALL[digits >> (2 * (row * columns + column)) & 3]
            })
        };
        let has_three_pieces = |digits: &usize| (digits & 0xaaaa).count_ones() == 3;
        boards.extend(
            (0..1 << (2 * rows * columns))
                .filter(has_three_pieces)
                .map(grid)
                .filter(Grid::is_judge_input),
        );
    }
    boards.sort_by_cached_key(|grid| (grid.cells(), grid.find(Cell::Wall).count()));
    boards
}

pub fn random_board(rng: &mut Rng, most_cells: usize) -> Grid {
    loop {
        let mut side =
            |least| if rng.u8(..4) == 0 { JUDGE_SIDE } else { rng.usize(least..=JUDGE_SIDE) };
        let (rows, columns) = (side(2), side(1));
        if !(3..=most_cells).contains(&(rows * columns)) {
            continue;
        }
        let board = match rng.u8(..9) {
            0 => scattered(rng, rows, columns, 0.0),
            1 => scattered(rng, rows, 1, 0.15),
            2 => with_random_pieces(&maze(rng, rows, columns), rng),
            3 => with_random_pieces(&corridor(rows, columns), rng),
            4 => scattered(rng, rows, columns, 0.1).map(|grid| boxed_in(grid, rng)),
            5 => scattered(rng, rows, columns, 0.1).map(|grid| walled_off(grid, rng)),
            6 => scattered(rng, rows, columns, 0.3).and_then(|grid| Some(grid.deepened(None)?.0)),
            _ => {
                let share = rng.f32() * 0.4;
                scattered(rng, rows, columns, share)
            }
        };
        if let Some(board) = board {
            return board;
        }
    }
}

/// About `share` of its cells are walls.
pub fn largest_board(rng: &mut Rng, share: f32) -> Grid {
    loop {
        if let Some(board) = scattered(rng, JUDGE_SIDE, JUDGE_SIDE, share) {
            return board;
        }
    }
}

pub fn with_random_pieces(walls: &Grid, rng: &mut Rng) -> Option<Grid> {
    let mut free: Vec<At> = walls.places().filter(|&at| walls[at] != Cell::Wall).collect();
    rng.shuffle(&mut free);
    let black = free.remove(free.iter().position(|at| at.0 > 0)?);
    Some(walls.with_pieces([black, *free.first()?, *free.get(1)?]))
}

pub fn scattered(rng: &mut Rng, rows: usize, columns: usize, share: f32) -> Option<Grid> {
    with_random_pieces(&Grid::from_fn(rows, columns, |_| wall_if(rng.f32() < share)), rng)
}

/// Passages one cell wide, opened wherever that makes no loop.
fn maze(rng: &mut Rng, rows: usize, columns: usize) -> Grid {
    let mut grid = Grid::from_fn(rows, columns, |_| Cell::Wall);
    let mut pending = vec![(0, rng.usize(..columns))];
    while let Some(at) = pending.pop() {
        if grid[at] == Cell::Wall
            && grid.neighbours(at).filter(|&next| grid[next] != Cell::Wall).count() <= 1
        {
            grid[at] = Cell::Empty;
            let known = pending.len();
            pending.extend(grid.neighbours(at));
            rng.shuffle(&mut pending[known..]);
        }
    }
    grid
}

/// One passage that winds from side to side.
fn corridor(rows: usize, columns: usize) -> Grid {
    Grid::from_fn(rows, columns, |(row, column)| {
        wall_if(row % 2 == 1 && column != if row % 4 == 1 { 0 } else { columns - 1 })
    })
}

/// With walls round some of the pieces.
fn boxed_in(mut grid: Grid, rng: &mut Rng) -> Grid {
    let pieces = grid.places().filter(|&at| grid[at].is_piece() && rng.u8(..3) > 0);
    let around: Vec<_> = pieces.flat_map(|at| grid.neighbours(at)).collect();
    build_walls(&mut grid, around);
    grid
}

/// With a wall right across the board above Black, which makes a tie likely.
fn walled_off(mut grid: Grid, rng: &mut Rng) -> Grid {
    let row = rng.usize(..grid.find(Cell::Black).next().map_or(1, |black| black.0));
    let across = (0..grid.columns()).map(|column| (row, column)).collect();
    build_walls(&mut grid, across);
    grid
}

fn build_walls(grid: &mut Grid, places: Vec<At>) {
    for at in places {
        if !grid[at].is_piece() {
            grid[at] = Cell::Wall;
        }
    }
}
