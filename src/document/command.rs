//! Every way in which a document can be changed.

use crate::{
    games::Change,
    playback::{Motion, Scope},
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
    SetScope(Scope),
    Move(Motion),
    Undo,
    Redo,
}
