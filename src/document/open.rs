//! An open document.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    Command, Job, Status, Stops, Wake,
    cursor::Cursor,
    draft::{Case, Draft},
    history::History,
    solver::{Solver, judge},
    watcher::watch,
};
use crate::{
    files::{self, Content, FileError, Format, View},
    games::{Cases, Change, Game, Setup},
    playback::{Marks, Motion, Plan, Transport},
    scene::Scene,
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
    BuiltIn,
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
    case: usize,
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
        let draft = Draft::new(content, matches!(source, Source::BuiltIn));
        let mut document = Self {
            solver: Solver::start(draft.cases[case].clone(), draft.game, plan, &wake),
            history: History::new(draft),
            newest_revision: 0,
            saved_revision: (!matches!(source, Source::Clipboard)).then_some(0),
            is_describing: false,
            origin: if let Source::File(origin) = source { Some(origin) } else { None },
            case,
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

    pub fn game(&self) -> &'static dyn Game {
        self.history.present.game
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

    /// What the current case is called, if it is only visiting.
    pub fn visiting(&self) -> Option<&'static str> {
        self.cases()[self.case].visiting
    }

    /// A document keeps at least one case of its own.
    pub fn can_remove_case(&self) -> bool {
        self.visiting().is_some()
            || self.cases().iter().filter(|case| case.visiting.is_none()).nth(1).is_some()
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// The file's name, or failing that the title.
    pub fn name(&self) -> String {
        match self.origin.as_ref().and_then(|origin| origin.path.file_name()) {
            Some(name) => name.display().to_string(),
            None if self.title().is_empty() => "Untitled".to_owned(),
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

    pub fn apply(&mut self, command: Command) {
        let was_describing = std::mem::take(&mut self.is_describing);
        let (case, mut plan, mut keeps_step) = (self.case, self.plan(), false);
        let (step, marks) = (self.transport().step(), self.marks().clone());
        match command {
            Command::Move(motion) => return self.move_cursor(motion),
            Command::Continue => {
                return self
                    .move_cursor(self.stops().after(step).map_or(Motion::ToEnd, Motion::Seek));
            }
            Command::ContinueBack => {
                return self
                    .move_cursor(self.stops().before(step).map_or(Motion::ToStart, Motion::Seek));
            }
            Command::ToggleMark(mark) => {
                let marked = Arc::make_mut(&mut self.edit(false).cases[case]);
                marked.marks.toggle(mark);
                // What someone has worked on must not vanish with the next visitor.
                marked.visiting = None;
            }
            Command::Visit(name, setups) => self.receive(Some(name), setups),
            Command::DismissVisitors => self.receive(None, Vec::new()),
            Command::KeepVisitors => {
                let visitors =
                    self.edit(false).cases.iter_mut().filter(|case| case.visiting.is_some());
                visitors.for_each(|case| Arc::make_mut(case).visiting = None);
            }
            Command::Edit(change) => {
                keeps_step = change.is_cosmetic;
                self.edit(change.continues).replace_case(case, change);
            }
            Command::Describe { title, notes } => {
                let draft = self.edit(was_describing);
                (draft.title, draft.notes, draft.is_as_built_in) = (title, notes, false);
                self.is_describing = true;
            }
            Command::AddCase => self.insert_case(Case::new(self.game().blank())),
            Command::DuplicateCase => {
                self.insert_case(Case { visiting: None, ..(*self.cases()[case]).clone() });
            }
            Command::RemoveCase if self.can_remove_case() => {
                self.edit(false).cases.remove(case);
            }
            Command::SelectCase(wanted) => self.case = wanted,
            Command::SetPlan(wanted) => plan = wanted,
            Command::Stop if matches!(self.status(), Status::Solving(_)) => {
                self.solver.status = Status::Stopped;
            }
            Command::Retry => return self.solve(plan, false),
            // Both go to the case that they change, so that nothing changes unseen.
            Command::Undo if self.can_undo() => {
                self.case = self.history.present.edited_case;
                self.history.undo();
            }
            Command::Redo if self.can_redo() => {
                self.history.redo();
                self.case = self.history.present.edited_case;
            }
            Command::RemoveCase | Command::Stop | Command::Undo | Command::Redo => {}
        }
        self.case = self.case.min(self.cases().len() - 1);
        if plan != self.plan()
            || !Arc::ptr_eq(&self.cases()[self.case].verdict, &self.solver.case.verdict)
        {
            self.solve(plan, keeps_step);
        } else if marks != *self.marks() {
            self.find_stops();
        }
    }

    /// Visitors can be undone like an edit, but leave the document as saved as it was.
    fn receive(&mut self, visiting: Option<&'static str>, setups: Cases) {
        let draft = self.history.change(false);
        draft.cases.retain(|case| case.visiting.is_none());
        draft.cases.extend(
            setups.into_iter().map(|setup| Arc::new(Case { visiting, ..Case::new(setup) })),
        );
        self.case = if visiting.is_some() { draft.cases.len() - 1 } else { self.case };
        draft.edited_case = self.case;
    }

    fn find_stops(&mut self) {
        self.cursor.stops =
            self.scene().map(|scene| Stops::new(self.marks(), scene)).unwrap_or_default();
    }

    fn edit(&mut self, continues: bool) -> &mut Draft {
        self.newest_revision += 1;
        let draft = self.history.change(continues);
        (draft.revision, draft.edited_case) = (self.newest_revision, self.case);
        draft
    }

    fn insert_case(&mut self, new: Case) {
        self.case += 1;
        let place = self.case;
        self.edit(false).cases.insert(place, Arc::new(new));
    }

    fn move_cursor(&mut self, motion: Motion) {
        self.cursor.apply(motion, self.solver.scene().map(Scene::timeline));
    }

    fn solve(&mut self, plan: Plan, keeps_step: bool) {
        self.cursor.leave(self.solver.scene().map(Scene::timeline), keeps_step);
        self.solver = Solver::start(self.cases()[self.case].clone(), self.game(), plan, &self.wake);
        self.find_stops();
        self.restart_judge();
    }

    fn watch_file(&mut self) {
        let followed = self.origin.as_ref().filter(|origin| {
            self.game().is_written_elsewhere() && origin.format != Format::Document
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
            .and_then(|origin| files::load(&origin.path, Some(self.game())).ok());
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
