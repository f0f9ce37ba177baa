//! The part of a document that undo takes back.

use std::sync::{Arc, OnceLock};

use super::Change;
use crate::{
    contract::{Batch, Game, Setup},
    files::{Content, LessonScene, View},
    methods::Plan,
    playback::Marks,
    text::Message,
};

#[derive(Clone)]
pub struct Case {
    /// Only a scene's board or a visitor can be of another game than its document.
    pub game: &'static dyn Game,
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
    /// The current scene's board. Changing it changes the scene.
    Scene,
}

impl Case {
    pub fn new(game: &'static dyn Game, setup: Arc<dyn Setup>) -> Self {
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

/// A board that has just been edited in a scene, or brought in as a new one. It is in the lesson
/// already, and this record lets the lecturer move it between the earlier scene and a new one.
pub struct BoardChange {
    /// The scene that was current before the change, as it was then.
    pub(super) earlier: LessonScene,
    /// The last step of that scene's run, if it had been solved.
    pub(super) last_step: Option<u64>,
    /// Whether the board is in a new scene, which follows the earlier one.
    pub is_new_scene: bool,
}

impl BoardChange {
    /// The earlier scene on another board.
    pub(super) fn applied(&self, game: &'static dyn Game, setup: Arc<dyn Setup>) -> LessonScene {
        let mut scene = self.earlier.with_board(game, setup);
        if let Some(last_step) = self.last_step {
            scene.pin_to_end(last_step);
        }
        scene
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
    /// At least one of them is its own.
    pub cases: Vec<Arc<Case>>,
    pub scenes: Vec<LessonScene>,
    /// The place of the current scene.
    pub scene: Option<usize>,
    /// Grows when a scene is put on show, so that an undo can tell that it has come to another.
    pub scenes_shown: u64,
    pub board_change: Option<Arc<BoardChange>>,
    pub guess: String,
    /// Different for each edit, so that undoing back to what was saved counts as saved.
    pub revision: u64,
    /// The case that the edit which made this draft was in.
    pub edited_case: usize,
}

impl Draft {
    pub fn new(
        Content { game, title, notes, batch, marks, scenes, guess, view, .. }: Content,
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
            scene: None,
            scenes_shown: 0,
            board_change: None,
            guess,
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

    /// Puts `guests` in the place of any earlier ones. Returns the place of the last case.
    pub fn receive(&mut self, guests: impl IntoIterator<Item = Case>) -> usize {
        self.cases.retain(|case| case.is_own());
        self.cases.extend(guests.into_iter().map(Arc::new));
        self.board_change = None;
        self.edited_case = self.cases.len() - 1;
        self.edited_case
    }

    /// Makes the scene current. Returns the place of its board among the cases.
    pub fn show_scene(&mut self, place: usize) -> usize {
        let LessonScene { game, setup, marks, .. } = &self.scenes[place];
        let board =
            Case { role: CaseRole::Scene, marks: marks.clone(), ..Case::new(*game, setup.clone()) };
        self.scene = Some(place);
        self.scenes_shown += 1;
        self.receive([board])
    }

    /// The place of `case` among the document's own cases, or of the nearest of them.
    pub fn own_place(&self, case: usize) -> usize {
        let count_own = |cases: &[Arc<Case>]| cases.iter().filter(|case| case.is_own()).count();
        count_own(&self.cases[..case]).min(count_own(&self.cases) - 1)
    }

    /// With only its own cases.
    pub fn content(&self, mut view: View) -> Content {
        let own_cases = self.cases.iter().filter(|case| case.is_own());
        let (cases, marks): (Vec<_>, _) =
            own_cases.map(|case| (case.setup.clone(), case.marks.clone())).unzip();
        let is_guest_on_show = !self.cases[view.case].is_own();
        view.case = self.own_place(view.case);
        if is_guest_on_show {
            (view.step, view.plan) =
                (0, Plan::new(cases[view.case].usual_method(), view.plan.scope));
        }
        let batch = Batch { judge_id: self.judge_id, cases };
        Content {
            game: self.game,
            guess: self.guess.clone(),
            title: self.title.clone(),
            notes: self.notes.clone(),
            batch,
            marks,
            scenes: self.scenes.clone(),
            view,
            unkept: Vec::new(),
        }
    }
}
