//! What is asked of a table over two coordinates, and what drawing one tells the window.

use std::sync::Arc;

use crate::{
    boards::{At, Frame},
    contract::Shown,
    playback::TableAxes,
    tabulation::Guess,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableOptions {
    pub axes: TableAxes,
    /// Where the pieces are held. `None` for those of the inspected state.
    pub held: Option<Vec<At>>,
    /// Whether the losing positions are listed in place of the values.
    pub lists_losses: bool,
    /// `None` for the page with the entry at work.
    pub page: Option<usize>,
    /// The rest are for a table over the game's own coordinates. `None` for what the method finds.
    pub shown: Option<Shown>,
    pub guess: Option<Arc<Guess>>,
    /// The one that was chosen last.
    pub cell: Option<usize>,
}

impl TableOptions {
    /// With more squares than this, the cells of a board of boards would be under two pixels.
    pub const MOST_SQUARES_FOR_TWO: usize = 196;
}

#[derive(Default)]
pub struct DrawnTable {
    /// The board on which the held pieces can be dragged, and their squares.
    pub pieces: Option<(Frame, Vec<At>)>,
    /// From 0.
    pub page: usize,
    pub pages: usize,
    /// The one under the pointer, in a table over the game's own coordinates.
    pub cell: Option<usize>,
}
