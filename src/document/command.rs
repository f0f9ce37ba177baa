//! Every way in which a document can be changed.

use crate::{
    games::{Cases, Change},
    playback::{Mark, Motion, Plan},
};

#[derive(Clone)]
pub enum Command {
    /// Replaces the current case.
    Edit(Change),
    Describe {
        title: String,
        notes: String,
    },
    AddCase,
    DuplicateCase,
    RemoveCase,
    /// Shows these cases under a name, in place of any earlier visitors, and goes to the last.
    Visit(&'static str, Cases),
    KeepVisitors,
    DismissVisitors,
    ToggleMark(Mark),
    /// Runs to the next breakpoint, or to the end.
    Continue,
    /// Runs back to the previous breakpoint, or to the beginning.
    ContinueBack,
    /// From 0.
    SelectCase(usize),
    SetPlan(Plan),
    /// Gives up the solve in progress.
    Stop,
    /// Solves again after a stop.
    Retry,
    Move(Motion),
    Undo,
    Redo,
}
