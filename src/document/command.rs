//! Every way in which a document can be changed.

use crate::{
    games::Change,
    playback::{Motion, Plan},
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
