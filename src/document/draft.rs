//! The part of a document that undo takes back.

use std::sync::{Arc, OnceLock};

use crate::{
    files::{Content, View},
    games::{Batch, Change, Game, Setup},
};

/// An edit makes a new case, so a verdict can never belong to an older board.
pub struct Case {
    pub setup: Arc<dyn Setup>,
    /// `None` inside for a case that has no answer, such as a half-finished board.
    pub verdict: OnceLock<Option<String>>,
}

impl Case {
    pub(super) fn new(setup: Arc<dyn Setup>) -> Arc<Self> {
        Arc::new(Self { setup, verdict: OnceLock::new() })
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    pub game: &'static dyn Game,
    pub title: String,
    pub notes: String,
    /// Whether the title and notes are an example's own.
    pub is_as_built_in: bool,
    judge_id: u32,
    /// Never empty.
    pub cases: Vec<Arc<Case>>,
    /// Different for each edit, so that undoing back to what was saved counts as saved.
    pub revision: u64,
    /// The case that the edit which made this draft was in.
    pub edited_case: usize,
}

impl Draft {
    pub fn new(Content { game, title, notes, batch, view }: Content, is_as_built_in: bool) -> Self {
        let cases = batch.cases.into_iter().map(Case::new).collect();
        let judge_id = batch.judge_id;
        Self {
            game,
            title,
            notes,
            is_as_built_in,
            judge_id,
            cases,
            revision: 0,
            edited_case: view.case,
        }
    }

    pub fn replace_case(&mut self, case: usize, change: Change) {
        self.cases[case] = Case::new(change.setup);
        if !change.is_cosmetic && std::mem::take(&mut self.is_as_built_in) {
            (self.title, self.notes) = Default::default();
        }
    }

    pub fn content(&self, view: View) -> Content {
        let cases = self.cases.iter().map(|case| case.setup.clone()).collect();
        let batch = Batch { judge_id: self.judge_id, cases };
        Content {
            game: self.game,
            title: self.title.clone(),
            notes: self.notes.clone(),
            batch,
            view,
        }
    }
}
