//! The pawn game's own usual bugs: four misread rules.

use std::sync::Arc;

use super::{
    grid::{Cell, Grid},
    misread::{Misread, Misreading},
    rules::Board,
};
use crate::{
    contract::{Bug, Shape},
    model::Halt,
    text::m,
};

/// A flawed run keeps every step, so it goes only as far as the judge's boards do.
const MOST_FREE_CELLS: usize = 100;

const MISREADINGS: [(&str, Misreading); 4] = [
    ("shared-cell", Misreading::SharedCell),
    ("step-down", Misreading::StepDown),
    ("stuck-plays-on", Misreading::StuckPlaysOn),
    ("capture-for-red", Misreading::CaptureForRed),
];

pub const ALL: [Bug; 4] = [
    Bug::new(MISREADINGS[0].0),
    Bug::new(MISREADINGS[1].0),
    Bug::new(MISREADINGS[2].0),
    Bug::new(MISREADINGS[3].0),
];

pub fn shape(grid: &Grid, bug: Bug) -> Result<Shape, Halt> {
    let count = grid.cells() - grid.find(Cell::Wall).count();
    if count > MOST_FREE_CELLS {
        let [most, count] = [MOST_FREE_CELLS, count].map(|cells| cells.to_string());
        return Err(Halt::Refused(m!("pawn-bug-limit", most = most, count = count)));
    }
    let board = Arc::new(Board::new(grid)?);
    let start = board.start();
    Ok(match MISREADINGS.into_iter().find(|&(id, _)| id == bug.id) {
        Some((_, rule)) => Shape::computed(Arc::new(Misread::new(board, rule)), start),
        None => Shape::computed(board, start),
    })
}
