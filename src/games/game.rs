//! What a game gives the rest of the program: a notation, an editor and a way to be solved.

use std::{io, sync::Arc};

use super::{PartLook, StateLook};
use crate::{
    playback::{Scope, search::SearchRun, table::TableRun},
    solve::{Cancel, Cancelled},
    text::{Line, TextError},
};

pub trait Game: Sync {
    /// The name in documents and after `--game`.
    fn id(&self) -> &'static str;

    fn name(&self) -> &'static str;

    fn rules(&self) -> &'static [&'static str];

    /// What the pointer does on the editor's board.
    fn editing_help(&self) -> &'static [&'static str];

    /// Whether these lines, of which there is at least one, are meant for this game.
    fn recognises(&self, lines: &[Line<'_>]) -> bool;

    /// Reads judge input. Every case in it must be a legal position.
    fn read_batch(&self, text: &str) -> Result<Batch, TextError>;

    fn write_batch(&self, batch: &Batch) -> String;

    /// Reads one case, which may be half-finished.
    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError>;

    /// What a new document or a new case starts with.
    fn blank(&self) -> Arc<dyn Setup>;

    /// The line that the judge expects for the case with this number.
    fn judge_line(&self, case: usize, verdict: &str) -> String;

    /// Each is the text of a `.retro` document.
    fn examples(&self) -> &'static [&'static str];
}

/// The cases of one file. There is at least one.
#[derive(Clone)]
pub struct Batch {
    /// The number that some judges put before the count of cases.
    pub judge_id: u32,
    pub cases: Vec<Arc<dyn Setup>>,
}

impl From<Arc<dyn Setup>> for Batch {
    fn from(setup: Arc<dyn Setup>) -> Self {
        Self { judge_id: 0, cases: vec![setup] }
    }
}

/// What the editor holds. It need not be a legal position.
pub trait Setup: Send + Sync {
    /// The text that [`Game::read_setup`] reads back.
    fn text(&self) -> String;

    /// Such as `4×5` or `12 cells`.
    fn size(&self) -> String;

    fn position(&self) -> Result<Arc<dyn Position>, Unfinished>;

    /// Shows the tools and the board, which is at most `height` tall.
    fn edit(&self, ui: &mut egui::Ui, height: f32) -> Editor;
}

/// Why a setup cannot be solved yet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Unfinished {
    pub cause: String,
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

/// What an editor did in one frame.
pub struct Editor {
    /// Where the board is, so that values can be laid over it.
    pub board: egui::Rect,
    pub change: Option<Change>,
}

#[derive(Clone)]
pub struct Change {
    pub setup: Arc<dyn Setup>,
    /// Part of the same gesture as the change before, so one undo takes back both.
    pub continues: bool,
}

/// A legal position.
pub trait Position: Send + Sync {
    /// The solution in a form that can be stepped through.
    fn solve(self: Arc<Self>, scope: Scope, cancel: &Cancel) -> Result<Solved, Cancelled>;

    /// The short answer, such as `Red 7` or `Yes`.
    fn verdict(&self, cancel: &Cancel) -> Result<String, Cancelled>;

    /// What `solve --json` prints.
    fn report(self: Arc<Self>, cancel: &Cancel) -> Result<serde_json::Value, Cancelled>;

    /// What `solve --table` prints.
    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()>;
}

/// A run by one of the methods, with what is needed to show it.
pub enum Solved {
    Search(SearchRun, Arc<dyn StateLook>),
    Table(TableRun, Arc<dyn PartLook>),
}
