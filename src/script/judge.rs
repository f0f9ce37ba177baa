//! A script's `judge` and `generate`, seen from outside the worker that runs them.

use std::{ops::Range, sync::Mutex, time::Duration};

use super::worker::{Finding, Mistake, Question, Script, Worker, misanswered};
use crate::{
    contract::{
        Asked, Bug, Draw, Generated, JudgeCases, JudgeLimits, Judged, OutputPlace, OwnJudge,
        Settings,
    },
    model::{Halt, Monitor, locked},
    text::Message,
};

pub struct ScriptJudge {
    script: Script,
    has_generator: bool,
    /// Started when it is first needed, and again after a refusal.
    worker: Mutex<Option<Worker>>,
}

fn is_past_limit(cause: &Message) -> bool {
    cause.includes("script-limit-passed")
}

impl ScriptJudge {
    pub fn new(script: Script, has_generator: bool) -> Self {
        Self { script, has_generator, worker: Mutex::default() }
    }

    fn ask(
        &self,
        question: &Question,
        patience: Duration,
        monitor: &Monitor,
    ) -> Result<Finding, Halt> {
        let mut kept = locked(&self.worker);
        loop {
            let is_fresh = kept.is_none();
            let load = || Worker::load(self.script.clone(), true, monitor);
            let mut worker = kept.take().map_or_else(load, Ok)?;
            match worker.consult(question.clone(), patience, monitor) {
                // What was kept from earlier inputs may have used the limit up.
                Err(Halt::Refused(cause)) if !is_fresh && is_past_limit(&cause) => {}
                finding => {
                    *kept = finding.is_ok().then_some(worker);
                    return finding;
                }
            }
        }
    }
}

impl OwnJudge for ScriptJudge {
    /// It is the rest of the opening comment, after the name and the rules.
    fn statement(&self) -> Vec<String> {
        let comments = self.script.source.lines().map_while(|line| line.strip_prefix("//"));
        let lines: Vec<_> = comments.skip(2).map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| lines.join(" ")).collect()
    }

    fn has_generator(&self) -> bool {
        self.has_generator
    }

    fn limits(&self, monitor: &Monitor) -> Result<JudgeLimits, Halt> {
        let finding = self.ask(&Question::Limits, Duration::MAX, monitor)?;
        if let Finding::Limits(limits) = finding { Ok(limits) } else { misanswered() }
    }

    fn generate(&self, draw: Draw, monitor: &Monitor) -> Result<Option<Generated>, Halt> {
        let finding = self.ask(&Question::Generate(draw), Duration::MAX, monitor)?;
        if let Finding::Generated(generated) = finding { Ok(generated) } else { misanswered() }
    }

    fn judge(&self, input: &str, patience: Duration, monitor: &Monitor) -> Result<Judged, Halt> {
        match self.ask(&Question::Judge(input.to_owned()), patience, monitor) {
            Ok(Finding::Output(Some(output))) => Ok(Judged::Output(output)),
            Ok(_) => misanswered(),
            Err(Halt::Refused(cause)) if is_past_limit(&cause) || cause.includes("judge-slow") => {
                Ok(Judged::TooLarge(cause))
            }
            Err(halt) => Err(halt),
        }
    }

    fn judge_with(&self, bug: Bug, input: &str, monitor: &Monitor) -> Result<Option<String>, Halt> {
        let mistake = Mistake { bug: bug.id.to_owned(), bound: bug.bound };
        let finding =
            self.ask(&Question::JudgeWith(mistake, input.into()), Duration::MAX, monitor)?;
        if let Finding::Output(output) = finding { Ok(output) } else { misanswered() }
    }

    fn behind(
        &self,
        input: &str,
        place: OutputPlace,
        monitor: &Monitor,
    ) -> Result<Option<Asked>, Halt> {
        let finding = self.ask(&Question::Behind(input.into(), place), Duration::MAX, monitor)?;
        if let Finding::Behind(asked) = finding { Ok(asked) } else { misanswered() }
    }

    fn cases(&self, input: &str, monitor: &Monitor) -> Result<JudgeCases, Halt> {
        let finding = self.ask(&Question::Cases(input.into()), Duration::MAX, monitor)?;
        if let Finding::Cases(cases) = finding { Ok(cases) } else { misanswered() }
    }

    fn games(
        &self,
        input: &str,
        groups: Vec<Range<usize>>,
        as_sum: bool,
        monitor: &Monitor,
    ) -> Result<Vec<Vec<Settings>>, Halt> {
        let question = Question::Games { input: input.into(), groups, as_sum };
        let finding = self.ask(&question, Duration::MAX, monitor)?;
        if let Finding::Games(games) = finding { Ok(games) } else { misanswered() }
    }
}
