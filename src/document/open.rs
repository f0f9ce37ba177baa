//! An open document.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    Command, Job, Status, Wake,
    draft::{Case, Draft},
    history::History,
    solver::{Solver, judge},
    watcher::watch,
};
use crate::{
    files::{self, Content, FileError, Format, View},
    games::{Change, Game, Setup},
    playback::{Motion, Plan, Transport},
    scene::Scene,
};

/// A landing step that stands for the last one, however long the run turns out to be.
const END: u64 = u64::MAX;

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
    transport: Transport,
    /// The step to go to when the solve ends.
    landing: u64,
    wake: Wake,
}

impl Document {
    pub fn new(content: Content, source: Source, wake: Wake) -> Self {
        let View { case, step, plan } = content.view;
        let draft = Draft::new(content, matches!(source, Source::BuiltIn));
        let mut document = Self {
            solver: Solver::start(
                draft.cases[case].clone(),
                plan,
                plan.method == draft.game.usual_method(),
                &wake,
            ),
            history: History::new(draft),
            newest_revision: 0,
            saved_revision: (!matches!(source, Source::Clipboard)).then_some(0),
            is_describing: false,
            origin: if let Source::File(origin) = source { Some(origin) } else { None },
            case,
            judge: None,
            watcher: None,
            generation: 0,
            transport: Transport::default(),
            landing: step,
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
        &self.transport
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
        let step = match self.status() {
            Status::Ready(_) => self.transport.step(),
            _ if self.landing == END => 0,
            _ => self.landing,
        };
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
                self.transport.apply(Motion::Seek(self.landing), timeline);
                self.transport.pace(timeline);
            }
            self.transport.advance(elapsed, timeline);
        }
        if self.judge.as_ref().is_some_and(|job| job.poll(Duration::ZERO).is_some()) {
            self.judge = None;
        }
        if is_new {
            self.restart_judge();
        }
        is_new
    }

    pub fn apply(&mut self, command: Command) {
        let was_describing = std::mem::take(&mut self.is_describing);
        let (case, mut plan, mut keeps_step) = (self.case, self.plan(), false);
        match command {
            Command::Move(motion) => return self.move_cursor(motion),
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
            Command::DuplicateCase => self.insert_case(self.solver.case.clone()),
            Command::RemoveCase if self.cases().len() > 1 => {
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
        if plan != self.plan() || !Arc::ptr_eq(&self.cases()[self.case], &self.solver.case) {
            self.solve(plan, keeps_step);
        }
    }

    fn edit(&mut self, continues: bool) -> &mut Draft {
        self.newest_revision += 1;
        let draft = self.history.change(continues);
        (draft.revision, draft.edited_case) = (self.newest_revision, self.case);
        draft
    }

    fn insert_case(&mut self, new: Arc<Case>) {
        self.case += 1;
        let place = self.case;
        self.edit(false).cases.insert(place, new);
    }

    fn move_cursor(&mut self, motion: Motion) {
        match (self.solver.scene(), motion) {
            (Some(scene), _) => self.transport.apply(motion, scene.timeline()),
            (None, Motion::Seek(step)) => self.landing = step,
            (None, Motion::ToStart) => self.landing = 0,
            (None, Motion::ToEnd) => self.landing = END,
            (None, _) => {}
        }
    }

    fn solve(&mut self, plan: Plan, keeps_step: bool) {
        // Step numbers mean nothing in another run, but someone at the end wants to stay there.
        let step = match self.scene() {
            Some(scene) if self.transport.step() == scene.timeline().last_step() => END,
            Some(_) => self.transport.step(),
            None => self.landing,
        };
        self.landing = if keeps_step || step == END { step } else { 0 };
        self.transport.rewind();
        let gives_verdict = plan.method == self.game().usual_method();
        self.solver =
            Solver::start(self.cases()[self.case].clone(), plan, gives_verdict, &self.wake);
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
