//! The boards that are one cut simpler than a given one.

use std::{collections::HashSet, ops::Range};

use super::grid::{Cell, Grid};
use crate::boards::At;

/// Deepening solves the board, which past this size is too slow to do for every cut.
const MOST_CELLS_TO_DEEPEN: usize = 64;

fn distance(a: At, b: At) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// Falls with every cut: cells, then walls, then how far the pieces are from a result.
fn weight(grid: &Grid) -> (usize, usize, usize) {
    let spread =
        grid.pieces().map_or(0, |[black, a, b]| black.0 + distance(black, a) + distance(black, b));
    (grid.cells(), grid.find(Cell::Wall).count(), spread)
}

pub fn simpler(grid: &Grid) -> Vec<Grid> {
    let Ok(pieces) = grid.pieces() else { return Vec::new() };
    let rows = cuts(grid.rows()).filter_map(|rows| without(grid, pieces, &rows, &(0..0)));
    let columns =
        cuts(grid.columns()).filter_map(|columns| without(grid, pieces, &(0..0), &columns));
    let mut smaller: Vec<_> = rows.chain(columns).collect();
    smaller.sort_by_key(Grid::cells);
    // A cut usually shortens the game, which hides a bug that needs a long one.
    let small = smaller.iter().filter(|cut| cut.cells() <= MOST_CELLS_TO_DEEPEN);
    let deepened: Vec<_> = small.filter_map(|cut| Some(cut.deepened(None)?.0)).collect();

    let cleared = grid.find(Cell::Wall).map(|wall| {
        let mut grid = grid.clone();
        grid[wall] = Cell::Empty;
        grid
    });
    // Two steps keep the parity, and so the side to move in every state.
    let moved = (0..3).flat_map(|piece| {
        grid.find(Cell::Empty).filter(move |&to| distance(pieces[piece], to) <= 2).map(move |to| {
            let mut places = pieces;
            places[piece] = to;
            grid.with_pieces(places)
        })
    });
    let all = smaller
        .into_iter()
        .chain(deepened)
        .chain([Grid::empty(grid.rows(), grid.columns()).with_pieces(pieces)])
        .chain(cleared)
        .chain(moved);
    let (limit, mut seen) = (weight(grid), HashSet::new());
    all.filter(|cut| cut.is_judge_input() && weight(cut) < limit && seen.insert(cut.to_string()))
        .collect()
}

/// Each half, each neighbouring two, and each one of `count` rows or columns.
fn cuts(count: usize) -> impl Iterator<Item = Range<usize>> {
    let runs = [2, 1]
        .into_iter()
        .flat_map(move |length| (length..=count).map(move |end| end - length..end));
    [0..count / 2, count / 2..count]
        .into_iter()
        .chain(runs)
        .filter(move |cut| (1..count).contains(&cut.len()))
}

/// A piece whose cell is cut away goes to the nearest empty one.
fn without(
    grid: &Grid,
    pieces: [At; 3],
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<Grid> {
    let old = |index: usize, cut: &Range<usize>| {
        if index < cut.start { index } else { index + cut.len() }
    };
    let origin = |(row, column): At| (old(row, rows), old(column, columns));
    let mut cut = Grid::from_fn(grid.rows() - rows.len(), grid.columns() - columns.len(), |at| {
        grid[origin(at)]
    });
    for piece in pieces.into_iter().filter(|at| rows.contains(&at.0) || columns.contains(&at.1)) {
        let allowed = cut.find(Cell::Empty).filter(|at| grid[piece] == Cell::Red || at.0 > 0);
        let nearest = allowed.min_by_key(|&at| distance(origin(at), piece))?;
        cut[nearest] = grid[piece];
    }
    Some(cut)
}
