//! The usual bugs of a pawn solver: four misread rules, and five flawed searches.

use std::sync::Arc;

use super::{
    grid::{Cell, Grid},
    misread::{Misread, Misreading},
    rules::Board,
};
use crate::{
    contract::{Bug, Problem},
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

pub const ALL: [Bug; 10] = [
    Bug::in_rules(MISREADINGS[0].0),
    Bug::in_rules(MISREADINGS[1].0),
    Bug::in_rules(MISREADINGS[2].0),
    Bug::in_rules(MISREADINGS[3].0),
    Bug::STACK,
    Bug::LOSER_HURRIES,
    Bug::QUEUED_TWICE,
    Bug::CYCLE_IS_DRAW,
    Bug::CUT_OFF,
    Bug::TWO_PASS,
];

pub fn problem(grid: &Grid, bug: Bug) -> Result<Problem, Halt> {
    let count = grid.cells() - grid.find(Cell::Wall).count();
    if count > MOST_FREE_CELLS {
        let [most, count] = [MOST_FREE_CELLS, count].map(|cells| cells.to_string());
        return Err(Halt::Refused(m!("pawn-bug-limit", most = most, count = count)));
    }
    let board = Arc::new(Board::new(grid)?);
    let start = board.start();
    Ok(match MISREADINGS.into_iter().find(|&(id, _)| id == bug.id) {
        Some((_, rule)) => Problem::computed(Arc::new(Misread::new(board, rule)), start),
        None => Problem::computed(board, start),
    })
}
