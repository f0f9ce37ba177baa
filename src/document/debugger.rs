//! Testing someone's own program on the open document, in the background.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    slice,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{CaseRole, Command, Document, Job, Wake};
use crate::{
    compare::{CaseDump, Checked, Dump, Program, Progress, Stack, Stress, Symptom, TestInput},
    files::{self, Format},
    games::{Cases, Setup},
    playback::{Method, Motion, Plan},
    solve::{Halt, Monitor},
    text::{Argument, Message, m},
};

/// The program and how it is run. It is a preference and never part of a document, so opening a
/// file cannot run anything.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgramSettings {
    pub command: String,
    pub generator: String,
    pub seconds: f64,
    pub stack: Stack,
    pub seed: u32,
    /// 0 for as many as the game usually has.
    pub rounds: u32,
}

pub type ProgramsByGame = BTreeMap<String, ProgramSettings>;

impl Default for ProgramSettings {
    fn default() -> Self {
        let seconds = Program::USUAL_TIME_LIMIT.as_secs_f64();
        Self {
            command: String::new(),
            generator: String::new(),
            seconds,
            stack: Stack::USUAL,
            seed: 1,
            rounds: 0,
        }
    }
}

impl ProgramSettings {
    fn program(&self, command: &str) -> Result<Program, Halt> {
        let limit = Duration::try_from_secs_f64(self.seconds).unwrap_or(Program::USUAL_TIME_LIMIT);
        Program::new(command, limit, self.stack).map_err(Halt::Refused)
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
    pub headline: Option<Message>,
    pub cases: Cases,
    pub checked: Option<Checked>,
}

/// What the program holds about each state of some cases.
pub struct States {
    cases: Cases,
    /// `Ok(None)` if the program wrote no dump.
    pub dump: Result<Option<Dump>, Message>,
}

type Finding = (Option<Report>, Option<States>);

pub struct Debugger {
    /// By the game's id.
    pub programs: ProgramsByGame,
    /// The latest counterexample, which the next stress tries first.
    suspect: Option<Cases>,
    pub report: Option<Report>,
    /// Why the last task could not be done.
    pub problem: Option<Message>,
    states: Option<States>,
    last: Option<Task>,
    /// The one that decided the right answers in that task.
    method: Option<Method>,
    job: Option<Job<Result<Finding, Message>>>,
    /// In words, and as a share where that is known.
    progress: Arc<Mutex<(Message, Option<f32>)>>,
    /// The document and the game that all of this is about.
    subject: (u64, &'static str),
    wake: Wake,
}

impl Debugger {
    pub fn settings(&self, document: &Document) -> ProgramSettings {
        self.programs.get(document.game().id()).cloned().unwrap_or_default()
    }

    pub fn set_program(&mut self, settings: ProgramSettings, document: &Document) {
        self.programs.insert(document.game().id().to_owned(), settings);
    }

    pub fn new(programs: ProgramsByGame, wake: Wake) -> Self {
        Self {
            programs,
            suspect: None,
            report: None,
            problem: None,
            states: None,
            last: None,
            method: None,
            job: None,
            progress: Arc::new(Mutex::new((Message::EMPTY, None))),
            subject: (0, ""),
            wake,
        }
    }

    pub fn progress(&self) -> Option<(Message, Option<f32>)> {
        self.job
            .as_ref()
            .map(|_| self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }

    pub fn last_task(&self) -> Option<&Task> {
        self.last.as_ref()
    }

    /// If they are about the current case, as it now stands.
    pub fn states(&self, document: &Document) -> Option<&States> {
        let is_current = |setup| Arc::ptr_eq(setup, document.setup());
        self.states.as_ref().filter(|states| states.cases.iter().any(is_current))
    }

    /// The dump's lines for the current case.
    pub fn case_dump(&self, document: &Document) -> Option<&CaseDump> {
        let States { cases, dump } = self.states.as_ref()?;
        let mut own = dump.as_ref().ok()?.as_ref()?.cases.iter();
        own.find(|own| Arc::ptr_eq(&cases[own.case], document.setup()))
    }

    /// How the run must be solved for its states to be those of the dump.
    pub fn plan(&self, document: &Document) -> Plan {
        Plan::new(self.method.unwrap_or(document.setup().usual_method()), document.plan().scope)
    }

    /// The dump whose states are those of the run on show.
    pub fn dump(&self, document: &Document) -> Option<&CaseDump> {
        self.case_dump(document).filter(|_| document.plan() == self.plan(document))
    }

    pub fn cancel(&mut self) {
        if let Some(((news, _), job)) = self.progress().zip(self.job.take()) {
            job.finish_early();
            self.problem = Some(m!("debugger-cancelled", news = news));
        }
    }

    pub fn start(&mut self, task: Task, document: &Document) {
        self.cancel();
        (self.last, self.problem, self.states) = (Some(task.clone()), None, None);
        if !matches!(task, Task::States | Task::SavedDump(_)) {
            self.report = None;
        }
        self.progress = Arc::new(Mutex::new((m!("debugger-running"), None)));
        let (progress, wake) = (self.progress.clone(), self.wake.clone());
        let tell = move |news| {
            *progress.lock().unwrap_or_else(PoisonError::into_inner) = news;
            wake();
        };
        let work = Work {
            settings: self.settings(document),
            test_input: test_input(document),
            current: document.setup().clone(),
            suspect: self.suspect.clone(),
        };
        self.method = (task != Task::Stress).then_some(work.test_input.method);
        self.job = Some(Job::attempt(&self.wake, move |monitor| work.run(&task, monitor, &tell)));
    }

    /// Takes in a finished task. A counterexample visits the document, at the step that decides it.
    pub fn tick(&mut self, document: &mut Document) {
        let subject = (document.subject().0, document.game().id());
        if std::mem::replace(&mut self.subject, subject) != subject {
            self.cancel();
            (self.report, self.problem, self.states, self.last, self.suspect) = Default::default();
            self.method = None;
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
        let plan = self.plan(document);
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
        document.apply(Command::SetPlan(plan));
        match document.cases().iter().position(|case| is_same(&case.setup)) {
            Some(place) => document.apply(Command::SelectCase(place)),
            None if headline.is_some() => {
                document.apply(Command::Visit(m!("counterexample"), cases.clone()));
                if let Some(place) = document.cases().iter().position(|case| is_same(&case.setup)) {
                    document.apply(Command::SelectCase(place));
                }
            }
            None => return,
        }
        document.apply(Command::Move(Motion::ToAnswer));
        if cases.len() == 1 {
            cases[0] = document.setup().clone();
            self.states.iter_mut().for_each(|states| states.cases.clone_from(cases));
        }
        self.suspect = headline.as_ref().map(|_| cases.clone()).or(self.suspect.take());
    }
}

impl Drop for Debugger {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The document's own cases if one of them is on show, and otherwise those that are not.
fn test_input(document: &Document) -> TestInput {
    let mut test_input = TestInput::new(
        &document.content(),
        document.origin().map_or(Format::Document, |origin| origin.format),
    );
    if document.role() != CaseRole::Own {
        let guests = document.cases().iter().filter(|case| !case.is_own());
        (test_input.game, test_input.batch.cases) =
            (document.game(), guests.map(|case| case.setup.clone()).collect());
    }
    test_input.method = document.setup().deciding_method(document.plan().method);
    test_input
}

/// All that a task needs on its own thread.
struct Work {
    settings: ProgramSettings,
    test_input: TestInput,
    current: Arc<dyn Setup>,
    suspect: Option<Cases>,
}

impl Work {
    fn run(
        &self,
        task: &Task,
        monitor: &Monitor,
        tell: &dyn Fn((Message, Option<f32>)),
    ) -> Result<Finding, Halt> {
        let in_file = |path: &Path, cause: Message| {
            let name = Message::verbatim(path.file_name().unwrap_or_default().display());
            Halt::Refused(Message::join([name, cause], ": "))
        };
        let text =
            |path: &Path| files::load_text(path).map_err(|error| in_file(path, error.message()));
        let program = || self.settings.program(&self.settings.command);
        let alone = self.test_input.with_cases(slice::from_ref(&self.current));
        let checked = match task {
            Task::Stress => return self.stress(monitor, tell),
            Task::States => {
                return Ok((None, Some(ask_for_states(&alone, &program()?, monitor)?)));
            }
            Task::SavedDump(path) => {
                let cases = &self.test_input.batch.cases;
                let place = cases.iter().position(|case| Arc::ptr_eq(case, &self.current));
                let test_input = if place.is_some() { &self.test_input } else { &alone };
                let dump = test_input.compare_dump(&text(path)?, place.or(Some(0)), monitor);
                let dump = dump.map_err(|halt| {
                    if let Halt::Refused(cause) = halt { in_file(path, cause) } else { halt }
                })?;
                return Ok((
                    None,
                    Some(States { cases: test_input.batch.cases.clone(), dump: Ok(Some(dump)) }),
                ));
            }
            Task::Check => self.test_input.check(&program()?, monitor)?,
            Task::SavedAnswers(path) => self.test_input.check_saved(&text(path)?, monitor)?,
        };
        let (cases, comparison) = (self.test_input.batch.cases.clone(), &checked.comparison);
        let bad = comparison
            .first_bad_case()
            .filter(|_| *task == Task::Check && comparison.symptom() == Some(Symptom::Wrong));
        let states = bad.map(|bad| self.states_behind(bad, &program()?, monitor)).transpose()?;
        Ok((Some(Report { headline: None, cases, checked: Some(checked) }), states))
    }

    /// The dump of a case alone, unless its fault shows only after the cases before it.
    fn states_behind(
        &self,
        case: usize,
        program: &Program,
        monitor: &Monitor,
    ) -> Result<States, Halt> {
        let alone = ask_for_states(&self.test_input.only(case), program, monitor)?;
        let is_right_alone = matches!(&alone.dump, Ok(Some(dump)) if !dump.is_faulty());
        if case == 0 || !is_right_alone || self.test_input.game.judge().is_none() {
            return Ok(alone);
        }
        ask_for_states(
            &self.test_input.with_cases(&self.test_input.batch.cases[..=case]),
            program,
            monitor,
        )
    }

    fn stress(
        &self,
        monitor: &Monitor,
        tell: &dyn Fn((Message, Option<f32>)),
    ) -> Result<Finding, Halt> {
        let ProgramSettings { command, generator, seed, rounds, .. } = &self.settings;
        let stress = Stress {
            game: self.test_input.game,
            program: self.settings.program(command)?,
            generator: (!generator.trim().is_empty())
                .then(|| self.settings.program(generator))
                .transpose()?,
            seed: (*seed).into(),
            rounds: Some(*rounds).filter(|&rounds| rounds > 0),
            shrink_time: Stress::USUAL_SHRINK_TIME,
            suspect: self.suspect.clone(),
        };
        let tally = stress.run(monitor, &mut |progress| {
            tell(match progress {
                Progress::Round { round, of } => {
                    (m!("debugger-round", round = round, of = of), Some(round as f32 / of as f32))
                }
                Progress::Shrinking { cells, .. } => {
                    (m!("debugger-shrinking", cells = cells), None)
                }
            });
        })?;
        let headline = Some(tally.sentence());
        let Some(found) = tally.counterexample else {
            return Ok((Some(Report { headline, cases: Vec::new(), checked: None }), None));
        };
        let is_wrong = found.checked.comparison.symptom() == Some(Symptom::Wrong);
        let states = is_wrong
            .then(|| ask_for_states(&found.test_input, &stress.program, monitor))
            .transpose()?;
        Ok((
            Some(Report {
                headline,
                cases: found.test_input.batch.cases,
                checked: Some(found.checked),
            }),
            states,
        ))
    }
}

fn ask_for_states(
    test_input: &TestInput,
    program: &Program,
    monitor: &Monitor,
) -> Result<States, Halt> {
    let dump = test_input.ask_for_dump(program, monitor).map_err(Halt::into_message);
    monitor.check()?;
    Ok(States { cases: test_input.batch.cases.clone(), dump })
}
