//! The part of a document that undo takes back.

use std::sync::{Arc, OnceLock};

use crate::{
    files::{Content, View},
    games::{Batch, Change, Game, Setup},
    playback::Marks,
};

#[derive(Clone)]
pub struct Case {
    pub setup: Arc<dyn Setup>,
    /// `None` inside for a case that has no answer, such as a half-finished board. An edit makes
    /// a new cell, so a verdict can never belong to an older board.
    pub verdict: Arc<OnceLock<Option<String>>>,
    pub marks: Marks,
    /// What a visiting case is called. It is on show, but is not saved unless it is kept.
    pub visiting: Option<&'static str>,
}

impl Case {
    pub(super) fn new(setup: Arc<dyn Setup>) -> Self {
        Self { setup, verdict: Arc::default(), marks: Marks::default(), visiting: None }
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
    /// At least one of them is no visitor.
    pub cases: Vec<Arc<Case>>,
    /// Different for each edit, so that undoing back to what was saved counts as saved.
    pub revision: u64,
    /// The case that the edit which made this draft was in.
    pub edited_case: usize,
}

impl Draft {
    pub fn new(
        Content { game, title, notes, batch, marks, view }: Content,
        is_as_built_in: bool,
    ) -> Self {
        let marks = marks.into_iter().chain(std::iter::repeat(Marks::default()));
        let cases = batch
            .cases
            .into_iter()
            .zip(marks)
            .map(|(setup, marks)| Arc::new(Case { marks, ..Case::new(setup) }))
            .collect();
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
        self.cases[case] =
            Arc::new(Case { marks: self.cases[case].marks.clone(), ..Case::new(change.setup) });
        if !change.is_cosmetic && std::mem::take(&mut self.is_as_built_in) {
            (self.title, self.notes) = Default::default();
        }
    }

    /// Without the visiting cases.
    pub fn content(&self, mut view: View) -> Content {
        let is_own = |case: &&Arc<Case>| case.visiting.is_none();
        let own = self.cases.iter().filter(is_own);
        let (cases, marks): (Vec<_>, _) =
            own.map(|case| (case.setup.clone(), case.marks.clone())).unzip();
        if self.cases[view.case].visiting.is_some() {
            view.step = 0;
        }
        view.case = self.cases[..view.case].iter().filter(is_own).count().min(cases.len() - 1);
        let batch = Batch { judge_id: self.judge_id, cases };
        Content {
            game: self.game,
            title: self.title.clone(),
            notes: self.notes.clone(),
            batch,
            marks,
            view,
        }
    }
}
