//! An open document.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    Command, Job, Status, Wake,
    draft::{Case, Draft},
    history::History,
    solver::{Solver, judge},
};
use crate::{
    files::{self, Content, FileError, Format, View},
    games::{Game, Setup},
    playback::{Motion, Scope, Transport},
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
    transport: Transport,
    /// The step to go to when the solve ends.
    landing: u64,
    wake: Wake,
}

impl Document {
    pub fn new(content: Content, source: Source, wake: Wake) -> Self {
        let View { case, step, scope } = content.view;
        let draft = Draft::new(content, matches!(source, Source::BuiltIn));
        let mut document = Self {
            solver: Solver::start(draft.cases[case].clone(), scope, &wake),
            history: History::new(draft),
            newest_revision: 0,
            saved_revision: (!matches!(source, Source::Clipboard)).then_some(0),
            is_describing: false,
            origin: if let Source::File(origin) = source { Some(origin) } else { None },
            case,
            judge: None,
            transport: Transport::default(),
            landing: step,
            wake,
        };
        document.restart_judge();
        document
    }

    /// Puts another document in this one's place.
    pub fn replace(&mut self, content: Content, source: Source) {
        *self = Self::new(content, source, self.wake.clone());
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

    pub fn setup(&self) -> &dyn Setup {
        &*self.solver.case.setup
    }

    pub fn scope(&self) -> Scope {
        self.solver.scope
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
        self.history.present.content(View { case: self.case, step, scope: self.scope() })
    }

    pub fn save(&mut self, origin: Origin) -> Result<(), FileError> {
        files::save(&self.content(), &origin.path, origin.format)?;
        self.saved_revision = Some(self.history.present.revision);
        self.origin = Some(origin);
        Ok(())
    }

    /// Takes in finished work and lets `elapsed` pass. Returns whether a new scene has arrived.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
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
        let (case, mut scope) = (self.case, self.scope());
        match command {
            Command::Move(motion) => return self.move_cursor(motion),
            Command::Edit(change) => {
                self.edit(change.continues).replace_case(case, change.setup);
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
            Command::SetScope(wanted) => scope = wanted,
            // Both go to the case that they change, so that nothing changes unseen.
            Command::Undo if self.can_undo() => {
                self.case = self.history.present.edited_case;
                self.history.undo();
            }
            Command::Redo if self.can_redo() => {
                self.history.redo();
                self.case = self.history.present.edited_case;
            }
            Command::RemoveCase | Command::Undo | Command::Redo => {}
        }
        self.case = self.case.min(self.cases().len() - 1);
        self.solve_if_changed(scope);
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

    fn solve_if_changed(&mut self, scope: Scope) {
        let case = self.cases()[self.case].clone();
        if Arc::ptr_eq(&case, &self.solver.case) && scope == self.scope() {
            return;
        }
        // Step numbers mean nothing in another run, but someone at the end wants to stay there.
        let is_at_end = match self.scene() {
            Some(scene) => self.transport.step() == scene.timeline().last_step(),
            None => self.landing == END,
        };
        self.landing = if is_at_end { END } else { 0 };
        self.transport.rewind();
        self.solver = Solver::start(case, scope, &self.wake);
        self.restart_judge();
    }

    /// The other cases wait for the current one, which is what the person is looking at.
    fn restart_judge(&mut self) {
        let is_solving = matches!(self.status(), Status::Solving(_));
        self.judge = if is_solving { None } else { judge(self.cases(), &self.wake) };
    }
}
