//! What a file holds, and the two formats that it can be in.

use std::path::Path;

use super::LessonScene;
use crate::{
    contract::{Batch, Game},
    methods::Plan,
    playback::{Marks, Scope},
    text::{Message, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A `.retro` document, which holds everything.
    Document,
    /// One of the game's own formats, by its extension. It holds only the cases.
    Plain(&'static str),
}

impl Format {
    /// Those that `game` can be saved in.
    pub fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        [Self::Document]
            .into_iter()
            .chain(game.profile().files.extensions.iter().copied().map(Self::Plain))
    }

    /// Such as `.retro or .in`.
    pub fn list(game: &dyn Game) -> String {
        Self::all(game)
            .map(|format| format!(".{}", format.extension()))
            .collect::<Vec<_>>()
            .join(t!("file-format-or"))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Document => "retro",
            Self::Plain(extension) => extension,
        }
    }

    pub fn named_by(path: &Path, game: &dyn Game) -> Option<Self> {
        let extension = path.extension()?;
        Self::all(game).find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// Where the reader was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// From 0.
    pub case: usize,
    pub step: u64,
    pub plan: Plan,
}

#[derive(Clone)]
pub struct Content {
    pub game: &'static dyn Game,
    pub title: String,
    pub notes: String,
    pub batch: Batch,
    /// Of each case in turn. The list may end early.
    pub marks: Vec<Marks>,
    /// The formula that the table on show is checked against.
    pub guess: String,
    /// The scenes, if it is a lesson.
    pub scenes: Vec<LessonScene>,
    pub view: View,
    /// What the text that it was read from had, and no save keeps.
    pub unkept: Vec<Message>,
}

impl Content {
    pub fn new(game: &'static dyn Game, batch: Batch) -> Self {
        // A table costs more than its start does, so only the window adds one unasked.
        let first = batch.cases[0].first_plan();
        let plan = match first.table {
            Some(_) => Plan::new(batch.cases[0].usual_method(), Scope::All),
            None => first,
        };
        let view = View { case: 0, step: 0, plan };
        Self {
            game,
            title: String::new(),
            guess: String::new(),
            notes: String::new(),
            batch,
            marks: Vec::new(),
            scenes: Vec::new(),
            view,
            unkept: Vec::new(),
        }
    }

    pub fn blank(game: &'static dyn Game) -> Self {
        Self::new(game, game.blank().into())
    }

    pub fn is_one_bare_case(&self) -> bool {
        self.batch.cases.len() == 1
            && !self.has_words()
            && !self.has_marks()
            && self.scenes.is_empty()
    }

    pub(super) fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| *marks != Marks::default())
    }

    pub(super) fn has_words(&self) -> bool {
        !(self.title.is_empty() && self.notes.is_empty())
    }
}
