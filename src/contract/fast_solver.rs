//! What a game's own, faster solver can say about a position without stepping through it.

use emath::Rect;

use super::Answer;
use crate::{
    draw::Canvas,
    model::{Halt, Monitor, Player},
    text::Message,
};

/// Who wins, and in how many plies. `None` is a draw.
pub type CellVerdict = Option<(Player, u32)>;

/// A verdict for some of the cells of a board, by their numbers.
pub type CellVerdicts = Vec<(usize, CellVerdict)>;

/// The counts of a game that is too large to step by edge.
pub struct Survey {
    pub answer: Answer,
    pub states: u64,
    /// The states that each side wins at each distance.
    pub layers: Vec<[u64; 2]>,
    /// `None` for a draw.
    pub distance: Option<u32>,
}

pub trait FastSolver: Send + Sync {
    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt>;

    /// What `solve --json` prints.
    fn report(&self, monitor: &Monitor) -> Result<serde_json::Value, Halt>;

    /// The memory that a solve will take.
    fn bytes(&self, is_stepped: bool) -> u64;

    /// The answer, and the verdict with `piece` in each empty cell, if that fits into a frame.
    fn glance(&self, piece: Option<usize>) -> Option<(Answer, CellVerdicts)>;

    /// For each cell whose wall, put up or taken down, changes the verdict: what it becomes.
    fn what_ifs(&self, monitor: &Monitor) -> Result<CellVerdicts, Halt>;

    /// `None` if the position can be stepped.
    fn survey(&self, monitor: &Monitor) -> Result<Option<Survey>, Halt>;

    /// Where a cell lies in the board's picture in `board`.
    fn cell(&self, board: Rect, cell: usize) -> Rect;

    fn player_name(&self, player: Player) -> Message;

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect);
}
