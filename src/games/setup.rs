//! A case as its editor holds it.

use std::{any::Any, sync::Arc};

use egui::{Rect, Response, Ui};

use super::Position;
use crate::{
    draw::{Network, Projection},
    solve::Halt,
    text::{Line, Message, TextError},
};

/// It need not be a legal position.
pub trait Setup: Any + Send + Sync {
    /// The text that `Game::read_setup` reads back.
    fn text(&self) -> String;

    /// The text that `Game::read_saved` reads back.
    fn saved_text(&self) -> String {
        self.text()
    }

    /// Such as `4×5` or `12 cells`.
    fn size(&self) -> Message;

    /// This is quick: the window's own thread calls it.
    fn position(&self) -> Result<Arc<dyn Position>, Unfinished>;

    /// Where its text may not mean what its author meant, or has been read in one of two ways.
    fn warnings(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Does any slow work that showing the setup needs. It runs in the background, before a solve.
    fn prepare(&self) {}

    /// Shows the tools and the board, which is at most `height` tall.
    fn edit(&self, ui: &mut Ui, height: f32) -> Editor;

    /// For a setup that is drawn and edited on the stage itself.
    fn drawing(&self) -> Option<(&Network, &dyn Drawing)> {
        None
    }
}

pub trait Drawing {
    /// Follows the pointer over `area`, where the network has been drawn.
    fn edit(&self, ui: &Ui, area: &Response, projection: Projection<'_>) -> Stroke;
}

/// What a drawing's editor did in one frame.
pub struct Stroke {
    pub change: Option<Change>,
    /// Whether the drag in progress is the editor's, and so must not pan the view.
    pub holds_pointer: bool,
}

/// Why a setup cannot be solved yet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Unfinished {
    pub cause: Message,
    /// The row and column of the cell at fault, from 0, where one cell is.
    pub cell: Option<(usize, usize)>,
}

impl Unfinished {
    /// The same fault, placed in the lines that hold the setup's rows.
    pub(super) fn in_rows(self, rows: &[Line<'_>]) -> TextError {
        let (row, cell) = self.cell.unwrap_or_default();
        let column = rows[row].symbols().nth(cell).map_or(1, |(column, _)| column);
        rows[row].error(column, self.cause)
    }
}

impl From<Unfinished> for Halt {
    fn from(fault: Unfinished) -> Self {
        Self::Refused(fault.cause)
    }
}

/// What an editor did in one frame.
#[derive(Default)]
pub struct Editor {
    /// Where the position is pictured, so that values can be laid over it.
    pub board: Option<Rect>,
    pub change: Option<Change>,
}

#[derive(Clone)]
pub struct Change {
    pub setup: Arc<dyn Setup>,
    /// Part of the same gesture as the change before, so one undo takes back both.
    pub continues: bool,
    /// The game is as it was, and only looks different. Step numbers keep their meaning.
    pub is_cosmetic: bool,
}

impl Change {
    pub fn new(setup: Arc<dyn Setup>, continues: bool) -> Self {
        Self { setup, continues, is_cosmetic: false }
    }
}
