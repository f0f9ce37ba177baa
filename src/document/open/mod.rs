//! An open document.

mod apply;

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    Command, Job, Status, Stops, Wake,
    cursor::Cursor,
    draft::{Case, Draft, Standing},
    history::History,
    solver::{Solver, judge},
    watcher::watch,
};
use crate::{
    files::{self, BuiltIn, Content, Cue, FileError, Format, View},
    games::{Change, Game, Setup},
    playback::{Marks, Motion, Plan, Transport},
    scene::Scene,
    text::t,
};

/// The file that Save writes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    pub format: Format,
}

/// Where a document's content comes from.
pub enum Source {
    File(Origin),
    /// An example or a blank. Its title and notes describe that board, and go with its first edit.
    BuiltIn(BuiltIn),
    /// It exists nowhere else, so it counts as unsaved.
    Clipboard,
}

pub struct Document {
    history: History<Draft>,
    newest_revision: u64,
    saved_revision: Option<u64>,
    /// Whether the last command was typing in the title or notes, which undoes as one.
    is_describing: bool,
    origin: Option<Origin>,
    built_in: Option<BuiltIn>,
    case: usize,
    /// The lesson's current scene.
    cue: Option<usize>,
    solver: Solver,
    judge: Option<Job<()>>,
    watcher: Option<Job<()>>,
    /// How many documents have been open before this one.
    generation: u64,
    cursor: Cursor,
    wake: Wake,
}

impl Document {
    pub fn new(content: Content, source: Source, wake: Wake) -> Self {
        let View { case, step, plan } = content.view;
        let built_in = if let Source::BuiltIn(built_in) = source { Some(built_in) } else { None };
        let draft = Draft::new(content, built_in.is_some());
        let mut document = Self {
            solver: Solver::start(draft.cases[case].clone(), plan, &wake),
            history: History::new(draft),
            newest_revision: 0,
            saved_revision: (!matches!(source, Source::Clipboard)).then_some(0),
            is_describing: false,
            origin: if let Source::File(origin) = source { Some(origin) } else { None },
            built_in,
            case,
            cue: None,
            judge: None,
            watcher: None,
            generation: 0,
            cursor: Cursor::new(step),
            wake,
        };
        document.restart_judge();
        document.watch_file();
        document
    }

    /// Puts another document in this one's place.
    pub fn replace(&mut self, content: Content, source: Source) {
        *self = Self {
            generation: self.generation + 1,
            ..Self::new(content, source, self.wake.clone())
        };
    }

    /// Differs from one case to another, and from one document to the next, but not with an edit.
    pub fn subject(&self) -> (u64, usize) {
        (self.generation, self.case)
    }

    /// That of the case on show.
    pub fn game(&self) -> &'static dyn Game {
        self.cases()[self.case].game
    }

    /// That of its own cases, which decides the formats that it can be saved in.
    pub fn own_game(&self) -> &'static dyn Game {
        self.history.present.game
    }

    pub fn cues(&self) -> &[Cue] {
        &self.history.present.cues
    }

    /// The current scene with its place.
    pub fn cue(&self) -> Option<(usize, &Cue)> {
        self.cue.and_then(|place| Some((place, self.cues().get(place)?)))
    }

    /// The current scene, if its board is the one on show.
    pub fn cue_on_show(&self) -> Option<(usize, &Cue)> {
        self.cue().filter(|(_, cue)| Arc::ptr_eq(&cue.setup, self.setup()))
    }

    pub fn title(&self) -> &str {
        &self.history.present.title
    }

    pub fn notes(&self) -> &str {
        &self.history.present.notes
    }

    pub fn cases(&self) -> &[Arc<Case>] {
        &self.history.present.cases
    }

    /// The index of the current case.
    pub fn case(&self) -> usize {
        self.case
    }

    pub fn setup(&self) -> &Arc<dyn Setup> {
        &self.solver.case.setup
    }

    pub fn plan(&self) -> Plan {
        self.solver.plan
    }

    pub fn status(&self) -> &Status {
        &self.solver.status
    }

    pub fn scene(&self) -> Option<&dyn Scene> {
        self.solver.scene()
    }

    pub fn transport(&self) -> &Transport {
        &self.cursor.transport
    }

    pub fn marks(&self) -> &Marks {
        &self.cases()[self.case].marks
    }

    pub fn stops(&self) -> &Stops {
        &self.cursor.stops
    }

    pub fn standing(&self) -> Standing {
        self.cases()[self.case].standing
    }

    pub fn own_case_count(&self) -> usize {
        self.cases().iter().filter(|case| case.is_own()).count()
    }

    /// A document keeps at least one case of its own.
    pub fn can_remove_case(&self) -> bool {
        self.standing() != Standing::Own || self.own_case_count() > 1
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// The file's name, or failing that the title.
    pub fn name(&self) -> String {
        match self.origin.as_ref().and_then(|origin| origin.path.file_name()) {
            Some(name) => name.display().to_string(),
            None if self.title().is_empty() => t!("untitled").to_owned(),
            None => self.title().to_owned(),
        }
    }

    /// Moving the cursor does not count: nobody wants a prompt for having watched.
    pub fn has_unsaved_edits(&self) -> bool {
        self.saved_revision != Some(self.history.present.revision)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn is_busy(&self) -> bool {
        self.judge.is_some() || matches!(self.status(), Status::Solving(_))
    }

    pub fn content(&self) -> Content {
        let step = self.cursor.saved_step(self.scene().map(Scene::timeline));
        self.history.present.content(View { case: self.case, step, plan: self.plan() })
    }

    /// What a save in `format` would leave out. An example's own words are no loss.
    pub fn omissions(&self, format: Format) -> Vec<&'static str> {
        if format == Format::Document {
            return Vec::new();
        }
        let mut content = self.content();
        if self.history.present.is_as_built_in {
            (content.title, content.notes) = Default::default();
        }
        content.write(format).map(|written| written.omitted).unwrap_or_default()
    }

    pub fn save(&mut self, origin: Origin) -> Result<(), FileError> {
        // What is on show is what a person means to save.
        if let Standing::Visitor(_) = self.standing() {
            self.apply(Command::KeepVisitors);
        }
        files::save(&self.content(), &origin.path, origin.format)?;
        self.saved_revision = Some(self.history.present.revision);
        self.origin = Some(origin);
        self.watch_file();
        Ok(())
    }

    /// Takes in finished work and lets `elapsed` pass. Returns whether a new scene has arrived.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        self.follow_file();
        let is_new = self.solver.poll();
        if let Some(timeline) = self.solver.scene().map(Scene::timeline) {
            if is_new {
                self.cursor.land(timeline);
            }
            self.cursor.advance(elapsed, timeline);
        }
        if self.judge.as_ref().is_some_and(|job| job.poll(Duration::ZERO).is_some()) {
            self.judge = None;
        }
        if is_new {
            self.find_stops();
            self.restart_judge();
        }
        is_new
    }

    fn find_stops(&mut self) {
        self.cursor.stops =
            self.scene().map(|scene| Stops::new(self.marks(), scene)).unwrap_or_default();
    }

    fn move_cursor(&mut self, motion: Motion) {
        self.cursor.apply(motion, self.solver.scene().map(Scene::timeline));
    }

    fn solve(&mut self, plan: Plan, keeps_step: bool) {
        self.cursor.leave(self.solver.scene().map(Scene::timeline), keeps_step);
        self.solver = Solver::start(self.cases()[self.case].clone(), plan, &self.wake);
        self.find_stops();
        self.restart_judge();
    }

    fn watch_file(&mut self) {
        let followed = self.origin.as_ref().filter(|origin| {
            self.own_game().is_written_elsewhere() && origin.format != Format::Document
        });
        self.watcher = followed.map(|origin| watch(origin.path.clone(), &self.wake));
    }

    /// Takes in a change to the file as an edit, which can be undone. Unsaved edits are left alone.
    fn follow_file(&mut self) {
        if self.watcher.as_ref().and_then(|job| job.poll(Duration::ZERO)).is_none() {
            return;
        }
        self.watch_file();
        let loaded = self
            .origin
            .as_ref()
            .and_then(|origin| files::load(&origin.path, Some(self.own_game())).ok());
        let setup = loaded.map(|(content, _)| content.batch.cases[0].clone());
        if let Some(setup) =
            setup.filter(|setup| !self.has_unsaved_edits() && setup.text() != self.setup().text())
        {
            self.apply(Command::Edit(Change::new(setup, false)));
            self.saved_revision = Some(self.history.present.revision);
        }
    }

    /// The other cases wait for the current one, which is what the person is looking at.
    fn restart_judge(&mut self) {
        let is_solving = matches!(self.status(), Status::Solving(_));
        self.judge = if is_solving { None } else { judge(self.cases(), &self.wake) };
    }
}
