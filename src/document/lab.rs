//! Testing someone's own program on the open document, in the background.

use std::{
    collections::BTreeMap,
    fmt::Display,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{Command, Document, Job, Standing, Wake};
use crate::{
    compare::{Checked, Dump, Paper, Program, Progress, Stress, Symptom},
    files::{self, Format},
    games::{Cases, Setup},
    playback::{Motion, Plan},
    solve::{Halt, Monitor},
    text::t,
};

/// The program and how it is run. It is a preference and never part of a document, so opening a
/// file cannot run anything.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rig {
    pub command: String,
    pub generator: String,
    pub seconds: f64,
    pub seed: u32,
    /// 0 for as many as the game usually has.
    pub rounds: u32,
}

pub type Rigs = BTreeMap<String, Rig>;

impl Default for Rig {
    fn default() -> Self {
        let seconds = Program::USUAL_TIME_LIMIT.as_secs_f64();
        Self { command: String::new(), generator: String::new(), seconds, seed: 1, rounds: 0 }
    }
}

impl Rig {
    fn program(&self, command: &str) -> Result<Program, Halt> {
        let limit = Duration::try_from_secs_f64(self.seconds).unwrap_or(Program::USUAL_TIME_LIMIT);
        Program::new(command, limit).map_err(Halt::Refused)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Task {
    Check,
    Stress,
    /// Asks the program for a dump of the current case.
    States,
    SavedAnswers(PathBuf),
    SavedDump(PathBuf),
}

/// What the program answered.
pub struct Report {
    /// How a stress went.
    pub headline: Option<String>,
    pub cases: Cases,
    pub checked: Option<Checked>,
}

/// What the program holds about each state of one case.
pub struct States {
    setup: Arc<dyn Setup>,
    /// `Ok(None)` if the program wrote no dump.
    pub dump: Result<Option<Dump>, String>,
}

type Finding = (Option<Report>, Option<States>);

pub struct Lab {
    /// By the game's id.
    pub rigs: Rigs,
    /// The latest counterexample, which the next stress tries first.
    suspect: Option<Cases>,
    pub report: Option<Report>,
    /// Why the last task could not be done.
    pub problem: Option<String>,
    states: Option<States>,
    last: Option<Task>,
    job: Option<Job<Result<Finding, String>>>,
    /// In words, and as a share where that is known.
    progress: Arc<Mutex<(String, Option<f32>)>>,
    /// The document and the game that all of this is about.
    subject: (u64, &'static str),
    wake: Wake,
}

impl Lab {
    pub fn rig(&self, document: &Document) -> Rig {
        self.rigs.get(document.game().id()).cloned().unwrap_or_default()
    }

    pub fn set_rig(&mut self, rig: Rig, document: &Document) {
        self.rigs.insert(document.game().id().to_owned(), rig);
    }

    pub fn new(rigs: Rigs, wake: Wake) -> Self {
        Self {
            rigs,
            suspect: None,
            report: None,
            problem: None,
            states: None,
            last: None,
            job: None,
            progress: Arc::default(),
            subject: (0, ""),
            wake,
        }
    }

    pub fn progress(&self) -> Option<(String, Option<f32>)> {
        self.job
            .as_ref()
            .map(|_| self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }

    pub fn last_task(&self) -> Option<&Task> {
        self.last.as_ref()
    }

    /// Those of the current case, as it now stands.
    pub fn states(&self, document: &Document) -> Option<&States> {
        self.states.as_ref().filter(|states| Arc::ptr_eq(&states.setup, document.setup()))
    }

    /// The dump whose states are those of the run on show.
    pub fn dump(&self, document: &Document) -> Option<&Dump> {
        let is_usual =
            document.plan() == Plan::new(document.game().usual_method(), document.plan().scope);
        self.states(document)?.dump.as_ref().ok()?.as_ref().filter(|_| is_usual)
    }

    pub fn cancel(&mut self) {
        if let Some(((news, _), job)) = self.progress().zip(self.job.take()) {
            job.finish_early();
            self.problem = Some(t!("lab-cancelled", news = news));
        }
    }

    pub fn start(&mut self, task: Task, document: &Document) {
        self.cancel();
        (self.last, self.problem, self.states) = (Some(task.clone()), None, None);
        if !matches!(task, Task::States | Task::SavedDump(_)) {
            self.report = None;
        }
        self.progress = Arc::new(Mutex::new((t!("lab-running").to_owned(), None)));
        let (progress, wake) = (self.progress.clone(), self.wake.clone());
        let tell = move |news| {
            *progress.lock().unwrap_or_else(PoisonError::into_inner) = news;
            wake();
        };
        let work = Work {
            rig: self.rig(document),
            paper: paper(document),
            current: document.setup().clone(),
            suspect: self.suspect.clone(),
        };
        self.job = Some(Job::attempt(&self.wake, move |monitor| work.run(&task, monitor, &tell)));
    }

    /// Takes in a finished task. A counterexample visits the document, at the step that decides it.
    pub fn tick(&mut self, document: &mut Document) {
        let subject = (document.subject().0, document.game().id());
        if std::mem::replace(&mut self.subject, subject) != subject {
            self.cancel();
            (self.report, self.problem, self.states, self.last, self.suspect) = Default::default();
        }
        let Some(result) = self.job.as_ref().and_then(|job| job.outcome(Duration::ZERO)) else {
            return;
        };
        self.job = None;
        match result {
            Err(cause) => self.problem = Some(cause),
            Ok((report, states)) => {
                let is_new = report.is_some();
                (self.report, self.states) = (report.or(self.report.take()), states);
                if is_new {
                    self.open_failure(document);
                }
            }
        }
    }

    /// Goes to the case that the program first gets wrong, which visits if the document lacks it.
    pub fn open_failure(&mut self, document: &mut Document) {
        let Some(Report { headline, cases, checked: Some(checked) }) = &mut self.report else {
            return;
        };
        let Some(bad) = checked.comparison.first_bad_case().or(headline.as_ref().map(|_| 0)) else {
            return;
        };
        let is_same = |setup: &Arc<dyn Setup>| {
            Arc::ptr_eq(setup, &cases[bad])
                || (cases.len() == 1 && headline.is_some() && setup.text() == cases[bad].text())
        };
        document.apply(Command::SetPlan(Plan::new(
            document.game().usual_method(),
            document.plan().scope,
        )));
        match document.cases().iter().position(|case| is_same(&case.setup)) {
            Some(place) => document.apply(Command::SelectCase(place)),
            None if headline.is_some() => {
                document.apply(Command::Visit(t!("counterexample"), cases.clone()));
            }
            None => return,
        }
        document.apply(Command::Move(Motion::ToAnswer));
        if cases.len() == 1 {
            cases[0] = document.setup().clone();
            self.states.iter_mut().for_each(|states| states.setup = cases[0].clone());
        }
        self.suspect = headline.as_ref().map(|_| cases.clone()).or(self.suspect.take());
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The document's own cases if one of them is on show, and otherwise those that are not.
fn paper(document: &Document) -> Paper {
    let mut paper = Paper::new(
        &document.content(),
        document.origin().map_or(Format::Document, |origin| origin.format),
    );
    if document.standing() != Standing::Own {
        let guests = document.cases().iter().filter(|case| !case.is_own());
        (paper.game, paper.batch.cases) =
            (document.game(), guests.map(|case| case.setup.clone()).collect());
    }
    paper
}

/// All that a task needs on its own thread.
struct Work {
    rig: Rig,
    paper: Paper,
    current: Arc<dyn Setup>,
    suspect: Option<Cases>,
}

impl Work {
    fn run(
        &self,
        task: &Task,
        monitor: &Monitor,
        tell: &dyn Fn((String, Option<f32>)),
    ) -> Result<Finding, Halt> {
        let in_file = |path: &Path, cause: &dyn Display| {
            Halt::Refused(format!("{}: {cause}", path.file_name().unwrap_or_default().display()))
        };
        let text = |path: &Path| files::load_text(path).map_err(|error| in_file(path, &error));
        let program = || self.rig.program(&self.rig.command);
        let checked = match task {
            Task::Stress => return self.stress(monitor, tell),
            Task::States => {
                return Ok((None, Some(self.states(&self.current, &program()?, monitor)?)));
            }
            Task::SavedDump(path) => {
                let dump = self.paper_of(&self.current).compare_dump(&text(path)?, monitor);
                let dump = dump.map_err(|halt| {
                    if let Halt::Refused(cause) = halt { in_file(path, &cause) } else { halt }
                })?;
                return Ok((
                    None,
                    Some(States { setup: self.current.clone(), dump: Ok(Some(dump)) }),
                ));
            }
            Task::Check => self.paper.check(&program()?, monitor)?,
            Task::SavedAnswers(path) => self.paper.check_saved(&text(path)?, monitor)?,
        };
        let (cases, comparison) = (self.paper.batch.cases.clone(), &checked.comparison);
        let bad = comparison
            .first_bad_case()
            .filter(|_| *task == Task::Check && comparison.symptom() == Some(Symptom::Wrong));
        let states = bad.map(|bad| self.states(&cases[bad], &program()?, monitor)).transpose()?;
        Ok((Some(Report { headline: None, cases, checked: Some(checked) }), states))
    }

    fn paper_of(&self, setup: &Arc<dyn Setup>) -> Paper {
        let mut paper = self.paper.only(0);
        paper.batch.cases[0] = setup.clone();
        paper
    }

    fn states(
        &self,
        setup: &Arc<dyn Setup>,
        program: &Program,
        monitor: &Monitor,
    ) -> Result<States, Halt> {
        let dump =
            self.paper_of(setup).ask_for_dump(program, monitor).map_err(|halt| halt.to_string());
        monitor.check()?;
        Ok(States { setup: setup.clone(), dump })
    }

    fn stress(
        &self,
        monitor: &Monitor,
        tell: &dyn Fn((String, Option<f32>)),
    ) -> Result<Finding, Halt> {
        let Rig { command, generator, seed, rounds, .. } = &self.rig;
        let stress = Stress {
            game: self.paper.game,
            program: self.rig.program(command)?,
            generator: (!generator.trim().is_empty())
                .then(|| self.rig.program(generator))
                .transpose()?,
            seed: (*seed).into(),
            rounds: Some(*rounds).filter(|&rounds| rounds > 0),
            shrink_time: Stress::USUAL_SHRINK_TIME,
            suspect: self.suspect.clone(),
        };
        let tally = stress.run(monitor, &mut |progress| {
            tell(match progress {
                Progress::Round { round, of } => {
                    (t!("lab-round", round = round, of = of), Some(round as f32 / of as f32))
                }
                Progress::Shrinking { cells, .. } => (t!("lab-shrinking", cells = cells), None),
            });
        })?;
        let headline = Some(tally.to_string());
        let Some(found) = tally.counterexample else {
            return Ok((Some(Report { headline, cases: Vec::new(), checked: None }), None));
        };
        let states = match &found.paper.batch.cases[..] {
            [only] if found.checked.comparison.symptom() == Some(Symptom::Wrong) => {
                Some(self.states(only, &stress.program, monitor)?)
            }
            _ => None,
        };
        Ok((
            Some(Report { headline, cases: found.paper.batch.cases, checked: Some(found.checked) }),
            states,
        ))
    }
}
