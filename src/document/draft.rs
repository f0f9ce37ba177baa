//! The part of a document that undo takes back.

use std::sync::{Arc, OnceLock};

use super::Change;
use crate::{
    files::{Content, LessonScene, View},
    games::{AnyGame, Batch, Setup},
    playback::{Marks, Plan},
    text::Message,
};

#[derive(Clone)]
pub struct Case {
    /// Only a scene's board can be of another game than its document.
    pub game: &'static dyn AnyGame,
    pub setup: Arc<dyn Setup>,
    /// `None` inside for a case that has no answer, such as a half-finished board. An edit makes
    /// a new cell, so a verdict can never belong to an older board.
    pub verdict: Arc<OnceLock<Option<String>>>,
    pub marks: Marks,
    pub role: CaseRole,
}

#[derive(Clone, PartialEq, Eq)]
pub enum CaseRole {
    Own,
    /// On show under this name. It becomes the document's own if it is kept, changed or saved.
    Visitor(Message),
    /// A scene's board. Changing it changes neither the document nor the scene.
    Scene,
}

impl Case {
    pub(super) fn new(game: &'static dyn AnyGame, setup: Arc<dyn Setup>) -> Self {
        Self { game, setup, verdict: Arc::default(), marks: Marks::default(), role: CaseRole::Own }
    }

    pub fn is_own(&self) -> bool {
        self.role == CaseRole::Own
    }

    /// What someone has worked on must not vanish with the next visitor.
    pub(super) fn keep(&mut self) {
        if self.role != CaseRole::Scene {
            self.role = CaseRole::Own;
        }
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    pub game: &'static dyn AnyGame,
    pub title: String,
    pub notes: String,
    /// Whether the title and notes are an example's own.
    pub is_as_built_in: bool,
    judge_id: u32,
    /// At least one of them is its own.
    pub cases: Vec<Arc<Case>>,
    pub scenes: Vec<LessonScene>,
    /// Different for each edit, so that undoing back to what was saved counts as saved.
    pub revision: u64,
    /// The case that the edit which made this draft was in.
    pub edited_case: usize,
}

impl Draft {
    pub fn new(
        Content { game, title, notes, batch, marks, scenes, view, .. }: Content,
        is_as_built_in: bool,
    ) -> Self {
        let marks = marks.into_iter().chain(std::iter::repeat(Marks::default()));
        let cases = batch
            .cases
            .into_iter()
            .zip(marks)
            .map(|(setup, marks)| Arc::new(Case { marks, ..Case::new(game, setup) }))
            .collect();
        let judge_id = batch.judge_id;
        Self {
            game,
            title,
            notes,
            is_as_built_in,
            judge_id,
            cases,
            scenes,
            revision: 0,
            edited_case: view.case,
        }
    }

    pub fn replace_case(&mut self, case: usize, change: Change) {
        let edited = Arc::make_mut(&mut self.cases[case]);
        // A game is still the same one with other settings.
        let is_same_game = change.is_cosmetic
            || (change.setup.settings().is_some() && change.setup.text() == edited.setup.text());
        (edited.setup, edited.verdict) = (change.setup, Arc::default());
        edited.keep();
        if edited.is_own() && !is_same_game && std::mem::take(&mut self.is_as_built_in) {
            (self.title, self.notes) = Default::default();
        }
    }

    /// With only its own cases.
    pub fn content(&self, mut view: View) -> Content {
        let is_own = |case: &&Arc<Case>| case.is_own();
        let own = self.cases.iter().filter(is_own);
        let (cases, marks): (Vec<_>, _) =
            own.map(|case| (case.setup.clone(), case.marks.clone())).unzip();
        let is_guest_on_show = !self.cases[view.case].is_own();
        view.case = self.cases[..view.case].iter().filter(is_own).count().min(cases.len() - 1);
        if is_guest_on_show {
            (view.step, view.plan) =
                (0, Plan::new(cases[view.case].usual_method(), view.plan.scope));
        }
        let batch = Batch { judge_id: self.judge_id, cases };
        Content {
            game: self.game,
            guess: String::new(),
            title: self.title.clone(),
            notes: self.notes.clone(),
            batch,
            marks,
            scenes: self.scenes.clone(),
            view,
            warnings: Vec::new(),
        }
    }
}
