//! A legal board, solved by whichever solver suits the question.

use std::sync::Arc;

use super::{
    grid::{Cell, Grid, MOST_STEPPED_CELLS},
    rules::Board,
    sweep::{Layout, Placement, Sweep, Swept},
};
use crate::{
    boards::Unfinished,
    contract::{Ratings, Shape},
    methods::solve_shape,
    model::{GameGraph, Halt, Monitor, Value},
    text::m,
};

const MOST_MEBIBYTES: u64 = 512;
/// What the queue search keeps for a state.
const BYTES_PER_STATE: u64 = 14;

pub struct Start {
    pub grid: Grid,
    pub pieces: Placement,
    free: usize,
}

impl Start {
    pub fn new(grid: &Grid) -> Result<Self, Unfinished> {
        let start = Self {
            grid: grid.clone(),
            pieces: grid.pieces()?,
            free: grid.cells() - grid.find(Cell::Wall).count(),
        };
        let needed = start.layout().bytes() >> 20;
        if !start.is_stepped() && needed > MOST_MEBIBYTES {
            return Err(Unfinished {
                cause: m!(
                    "pawn-too-large",
                    most = MOST_STEPPED_CELLS,
                    size = format!("{}×{}", grid.rows(), grid.columns()),
                    free = start.free,
                    needed = needed,
                    limit = MOST_MEBIBYTES
                ),
                cell: None,
            });
        }
        Ok(start)
    }

    pub fn is_stepped(&self) -> bool {
        self.free <= MOST_STEPPED_CELLS
    }

    pub fn layout(&self) -> Layout {
        Layout::new(&self.grid, self.pieces)
    }

    pub fn board(&self) -> Result<Board, Halt> {
        if !self.is_stepped() {
            return Err(Halt::Refused(m!(
                "pawn-too-large-to-step",
                free = self.free,
                limit = MOST_STEPPED_CELLS
            )));
        }
        Board::new(&self.grid).map_err(Halt::from)
    }

    /// The sweep pays for walls too, so a large board that is nearly all walls is searched instead.
    fn is_swept(&self, layout: &Layout) -> bool {
        !self.is_stepped() || layout.bytes() <= (1 << 20).max(layout.states() * BYTES_PER_STATE)
    }

    pub fn memory(&self, is_stepped: bool) -> u64 {
        let layout = self.layout();
        let is_searched = (is_stepped && self.is_stepped()) || !self.is_swept(&layout);
        if is_searched { layout.states() * BYTES_PER_STATE } else { layout.bytes() }
    }

    /// For Red, who moves first.
    pub fn value(&self, monitor: &Monitor) -> Result<Value, Halt> {
        Ok(self.values(&[self.pieces], false, monitor)?.values[0].1)
    }

    /// The values of `asked`, and if it `counts`, the size of each layer.
    pub fn values(
        &self,
        asked: &[Placement],
        counts: bool,
        monitor: &Monitor,
    ) -> Result<Swept, Halt> {
        let layout = self.layout();
        if self.is_swept(&layout) {
            return Ok(Sweep::new(layout).run(asked, counts, monitor)?);
        }
        let board = Arc::new(self.board()?);
        let run = solve_shape(&Shape::computed(board.clone(), board.start()), monitor)?;
        let ratings: &dyn Ratings = &*run;
        let valued = |state| (board.mover(state), ratings.value(state).unwrap_or(Value::Draw));
        let mut layers: Vec<[u64; 2]> = Vec::new();
        let counted = if counts { ratings.by_distance() } else { &[] };
        for (mover, value) in counted.iter().copied().map(valued) {
            if let Some((winner, plies)) = value.winner(mover) {
                layers.resize(plies as usize + 1, [0; 2]);
                layers[plies as usize][winner as usize] += 1;
            }
        }
        let values = asked.iter().map(|&placement| valued(board.state_at(placement))).collect();
        Ok(Swept { values, layers })
    }
}
