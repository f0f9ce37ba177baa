//! Putting a file's cases to a program, or holding a saved output against them.

use std::{panic::resume_unwind, sync::Arc, thread};

use super::{
    Comparison, Diagnosis, Dump, Program, Symptom, answers::keeping_name, diagnosis::Evidence,
    dump::Candidates, program::Execution,
};
use crate::{
    files::{self, Content, Format},
    games::{AnyGame, Batch, Cases, Setup, Written},
    model::Value,
    playback::{Method, Plan, Scope},
    solve::{Halt, Monitor},
    text::{Line, Message, all_lines, m},
};

/// Names the file to which a program may write its values.
const DUMP_VARIABLE: &str = "RETROSCOPE_DUMP";

/// Cases as they are put to a program.
#[derive(Clone)]
pub struct TestInput {
    pub game: &'static dyn AnyGame,
    pub batch: Batch,
    /// The plain format that the cases came in, if they did.
    extension: Option<&'static str>,
    /// The one that decides the right answers.
    pub method: Method,
}

pub struct Checked {
    pub comparison: Comparison,
    pub diagnosis: Option<Diagnosis>,
}

impl TestInput {
    pub fn new(content: &Content, format: Format) -> Self {
        let extension = if let Format::Plain(extension) = format { Some(extension) } else { None };
        let method =
            content.batch.cases[content.view.case].deciding_method(content.view.plan.method);
        Self { game: content.game, batch: content.batch.clone(), extension, method }
    }

    pub(super) fn of_cases(game: &'static dyn AnyGame, cases: Cases) -> Self {
        Self {
            game,
            batch: Batch { judge_id: 0, cases },
            extension: None,
            method: game.usual_method(),
        }
    }

    pub fn with_cases(&self, cases: &[Arc<dyn Setup>]) -> Self {
        Self { batch: Batch { cases: cases.to_vec(), ..self.batch }, ..*self }
    }

    pub fn only(&self, case: usize) -> Self {
        self.with_cases(&self.batch.cases[case..=case])
    }

    /// Clean text, whatever state the file was in. A graph that is no file yet goes as an edge
    /// list if that keeps its answers as they are.
    pub fn input(&self) -> Result<String, Halt> {
        let write = |extension| self.game.write_batch(&self.batch, extension);
        let keeps_answers = |written: &Written| !written.renames;
        let written = match self.extension {
            Some(extension) => write(extension),
            None => write("in")
                .ok()
                .filter(keeps_answers)
                .map_or_else(|| write(self.game.profile().files.extensions[0]), Ok),
        };
        written.map(|written| written.text).map_err(Halt::Refused)
    }

    fn expected(&self, monitor: &Monitor) -> Result<Vec<String>, Halt> {
        self.check_cases()?;
        let answer = |(number, case): (_, &Arc<dyn Setup>)| {
            case.answers(self.method, monitor)?.judge_answer(number)
        };
        (1..).zip(&self.batch.cases).map(answer).collect()
    }

    fn case(&self, case: usize) -> Result<&dyn Setup, Halt> {
        let setup = &*self.batch.cases[case];
        setup.check().map_err(|fault| {
            let number = (case + 1).to_string();
            Halt::Refused(m!("compare-in-case", number = number, fault = fault.cause))
        })?;
        Ok(setup)
    }

    fn check_cases(&self) -> Result<(), Halt> {
        (0..self.batch.cases.len()).try_for_each(|case| self.case(case).map(drop))
    }

    /// The right answers are worked out while the program runs, so that it is all there is to wait for.
    pub(super) fn put_to(&self, program: &Program, monitor: &Monitor) -> Result<Comparison, Halt> {
        self.check_cases()?;
        if self.game.judge().is_none() && self.batch.cases.len() > 1 {
            let mut whole = Comparison::default();
            for case in 0..self.batch.cases.len() {
                whole.append(self.only(case).put_to(program, monitor)?);
            }
            return Ok(whole);
        }
        let input = self.input()?;
        let (expected, execution) = thread::scope(|scope| {
            let running = scope.spawn(|| program.run(&input, None, monitor));
            (self.expected(monitor), running.join().unwrap_or_else(|panic| resume_unwind(panic)))
        });
        let execution = execution?;
        Ok(Comparison::new(self.game, &expected?, execution))
    }

    pub fn check(&self, program: &Program, monitor: &Monitor) -> Result<Checked, Halt> {
        self.diagnosed(self.put_to(program, monitor)?, monitor)
    }

    /// A saved output may have been copied from a page, with its heading and its code fence.
    pub fn check_saved(&self, output: &str, monitor: &Monitor) -> Result<Checked, Halt> {
        let is_title = |line: &Line<'_>| {
            line.is_blank() || (line.is_heading() && Value::at_end_of(line.typed()).is_none())
        };
        let titles = all_lines(output).take_while(is_title).count();
        let keeps_names = self.game.judge().is_none();
        let cleaned = all_lines(output).map(|line| match line {
            _ if line.number <= titles || line.is_blank() => "".into(),
            _ if keeps_names => keeping_name(&line),
            _ => line.plain(),
        });
        let output = cleaned.flat_map(|line| [line, "\n".into()]).collect();
        let execution = Execution { output, ..Execution::default() };
        self.diagnosed(Comparison::new(self.game, &self.expected(monitor)?, execution), monitor)
    }

    fn diagnosed(&self, comparison: Comparison, monitor: &Monitor) -> Result<Checked, Halt> {
        let mut diagnosis = None;
        // The usual bugs are those of normal play.
        let judge = self.game.judge().filter(|_| self.method != Method::Misere);
        if let Some(judge) = judge.filter(|_| comparison.symptom() == Some(Symptom::Wrong)) {
            let mut evidence = Evidence::new(judge, self.game.profile().bugs);
            evidence.note(&self.batch.cases, &comparison);
            diagnosis = evidence.diagnose(monitor)?;
        }
        Ok(Checked { comparison, diagnosis })
    }

    /// Runs the program on the cases, and compares the dump that it writes, if it does.
    pub fn ask_for_dump(&self, program: &Program, monitor: &Monitor) -> Result<Option<Dump>, Halt> {
        let refused = |cause: Message| Halt::Refused(m!("compare-dump-fault", cause = cause));
        let folder = tempfile::tempdir().map_err(|error| refused(Message::verbatim(error)))?;
        let path = folder.path().join("dump.txt");
        let execution =
            program.run(&self.input()?, Some((DUMP_VARIABLE, path.as_os_str())), monitor)?;
        if let Some(trouble) = execution.trouble {
            let cause = m!("compare-dump-trouble", trouble = trouble);
            return Err(Halt::Refused(Message::join(
                [cause, Message::verbatim(execution.stderr)],
                "\n",
            )));
        }
        if !path.exists() {
            return Ok(None);
        }
        let text = files::load_text(&path).map_err(|error| refused(error.message()))?;
        match self.compare_dump(&text, None, monitor) {
            Err(Halt::Refused(cause)) => Err(refused(cause)),
            compared => compared.map(Some),
        }
    }

    /// Compares a dump that is said to be of the `chosen` case, or else begins with the first.
    pub fn compare_dump(
        &self,
        text: &str,
        chosen: Option<usize>,
        monitor: &Monitor,
    ) -> Result<Dump, Halt> {
        let candidates = Candidates {
            count: self.batch.cases.len(),
            chosen,
            share_a_run: self.game.judge().is_some(),
            solve: &|case| self.case(case)?.solve(Plan::new(self.method, Scope::All), monitor),
        };
        Dump::compare(text, &candidates, monitor)
    }
}
