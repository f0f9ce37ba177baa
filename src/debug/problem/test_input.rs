//! Cases as they are put to a program, and the answers that it should give.

use std::{panic::resume_unwind, sync::Arc, thread, time::Duration};

use crate::{
    contract::{Batch, Draw, Game, Judge, JudgeLimits, Judged, OwnJudge, Setup},
    debug::{
        output::{Comparison, Matching, Words},
        program::{Execution, Program},
    },
    files::{Content, Format},
    methods::Approach,
    model::{Halt, Monitor, Value},
    text::{Message, Written, m},
};

#[derive(Clone)]
pub struct TestInput {
    pub game: &'static dyn Game,
    pub batch: Batch,
    /// The plain format that the cases came in, if they did.
    extension: Option<&'static str>,
    /// The one that decides the right answers.
    pub method: Approach,
    pub words: Words,
    /// If there is one case, which stands for an input of a script's own problem.
    pub own_judge: Option<Arc<dyn OwnJudge>>,
}

fn own_judge(cases: &[Arc<dyn Setup>]) -> Option<Arc<dyn OwnJudge>> {
    let [only] = cases else { return None };
    only.judge_input().and_then(|_| only.own_judge())
}

impl TestInput {
    pub fn new(content: &Content, format: Format) -> Self {
        let extension = if let Format::Plain(extension) = format { Some(extension) } else { None };
        let (game, batch) = (content.game, content.batch.clone());
        let method = batch.cases[content.view.case].deciding_method(content.view.plan.method);
        let own_judge = own_judge(&batch.cases);
        Self { game, batch, extension, method, words: Words::default(), own_judge }
    }

    /// Inputs of the problem that `rules` judges, each of which is a case. There is at least one.
    pub fn of_problem(
        game: &'static dyn Game,
        rules: &dyn Setup,
        inputs: Vec<String>,
    ) -> Result<Self, Message> {
        let case = |input| rules.for_input(input).filter(|case| case.own_judge().is_some());
        let cases: Option<_> = inputs.into_iter().map(case).collect();
        let cases =
            cases.ok_or_else(|| m!("script-must-define", name = "judge", parameter = "input"))?;
        Ok(Self::new(&Content::new(game, Batch { judge_id: 0, cases }), Format::Document))
    }

    /// One output or dump cannot be of several inputs, since each has a run of its own.
    pub fn check_one_input(&self) -> Result<(), Halt> {
        match self.batch.cases.iter().filter(|case| case.judge_input().is_some()).count() {
            count @ 2.. => Err(Halt::Refused(m!("compare-several-inputs", count = count))),
            _ => Ok(()),
        }
    }

    /// Another input of a script's problem, which its generator makes.
    pub fn generated(&self, draw: Draw, monitor: &Monitor) -> Result<Self, Halt> {
        let generated = self.own_judge.as_ref().map(|judge| judge.generate(draw, monitor));
        let cases = generated.transpose()?.flatten().map(|own| self.cases_for(own.text));
        let cases = cases.filter(|cases| !cases.is_empty());
        Ok(self.with_cases(&cases.ok_or(Halt::Refused(m!("tally-no-judge")))?))
    }

    /// The one case that stands for this input of a script's problem.
    pub fn cases_for(&self, input: String) -> Vec<Arc<dyn Setup>> {
        Vec::from_iter(self.batch.cases[0].for_input(input))
    }

    /// With other cases of the same problem.
    pub fn with_cases(&self, cases: &[Arc<dyn Setup>]) -> Self {
        Self { batch: Batch { cases: cases.to_vec(), ..self.batch }, ..self.clone() }
    }

    /// With a script's judge that works beside this one's.
    pub fn with_another_judge(&self) -> Self {
        Self { own_judge: self.batch.cases[0].own_judge(), ..self.clone() }
    }

    pub fn only(&self, case: usize) -> Self {
        let cases = &self.batch.cases[case..=case];
        Self {
            own_judge: self.own_judge.clone().or_else(|| own_judge(cases)),
            ..self.with_cases(cases)
        }
    }

    /// Whether one run of a program answers all of a file's cases.
    pub fn shares_a_run(&self) -> bool {
        self.game.profile().files.header.is_some()
    }

    /// Clean text, whatever state the file was in. A graph that is no file yet goes as an edge
    /// list if that keeps its answers as they are.
    pub fn input(&self) -> Result<String, Halt> {
        if let Some((_, input)) = self.judged_input() {
            return Ok(input.to_owned());
        }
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

    pub fn judged_input(&self) -> Option<(&dyn OwnJudge, &str)> {
        self.own_judge.as_deref().zip(self.batch.cases[0].judge_input())
    }

    /// What the problem allows one run of a program.
    pub fn limits(&self, monitor: &Monitor) -> Result<JudgeLimits, Halt> {
        match &self.own_judge {
            Some(judge) => judge.limits(monitor),
            None => Ok(self.game.judge().map(Judge::limits).unwrap_or_default()),
        }
    }

    /// Such as `1 case of 3×4`, or `5 lines`.
    pub fn size(&self) -> Message {
        let cases = &self.batch.cases;
        if let Some((_, input)) = self.judged_input() {
            return m!("script-size", count = input.trim_end().lines().count());
        }
        let sizes = Message::join(cases.iter().take(3).map(|case| case.size()), m!("tally-and"));
        let sizes = if cases.len() > 3 { Message::EMPTY } else { m!("tally-sizes", sizes = sizes) };
        m!("tally-cases", cases = cases.len(), sizes = sizes)
    }

    /// What a script's judge prints for the input, if it is one of its problem.
    pub fn judge_output(&self, monitor: &Monitor) -> Result<Option<String>, Halt> {
        let judged = self.own_judge.is_some().then(|| self.expected(Duration::MAX, monitor));
        judged.map(|judged| judged?.map(|all| all.concat()).map_err(Halt::Refused)).transpose()
    }

    /// For each case. The inner error is why a script has not judged the input within `patience`.
    pub fn expected(
        &self,
        patience: Duration,
        monitor: &Monitor,
    ) -> Result<Result<Vec<String>, Message>, Halt> {
        if let Some((judge, input)) = self.judged_input() {
            if patience.is_zero() {
                return Ok(Err(Message::EMPTY));
            }
            return Ok(match judge.judge(input, patience, monitor)? {
                Judged::Output(output) => Ok(vec![output]),
                Judged::TooLarge(cause) => Err(cause),
            });
        }
        self.check_cases()?;
        let answer = |(number, case): (_, &Arc<dyn Setup>)| {
            case.answers(self.method, monitor)?.judge_answer(number)
        };
        (1..).zip(&self.batch.cases).map(answer).collect::<Result<_, _>>().map(Ok)
    }

    pub fn case(&self, case: usize) -> Result<&dyn Setup, Halt> {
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
    pub fn put_to(
        &self,
        program: &Program,
        patience: Duration,
        monitor: &Monitor,
    ) -> Result<Comparison, Halt> {
        self.check_cases()?;
        let cases = &self.batch.cases;
        if !self.shares_a_run() && cases.len() > 1 {
            // Beside a script's counterexamples, the script itself is no input.
            let has_inputs = cases.iter().any(|case| case.judge_input().is_some());
            let mut whole = Comparison::default();
            for case in
                (0..cases.len()).filter(|&case| cases[case].judge_input().is_some() == has_inputs)
            {
                let alone = self.only(case);
                let program = &program.held_to(alone.limits(monitor)?);
                whole.append(alone.put_to(program, patience, monitor)?, case);
            }
            return Ok(whole);
        }
        let input = self.input()?;
        let (expected, execution) = thread::scope(|scope| {
            let running = scope.spawn(|| program.run(&input, None, monitor));
            (
                self.expected(patience, monitor),
                running.join().unwrap_or_else(|panic| resume_unwind(panic)),
            )
        });
        let execution = execution?;
        Ok(self.held_against(expected?, execution))
    }

    /// `expected` is what [`Self::expected`] has given.
    pub fn held_against(
        &self,
        expected: Result<Vec<String>, Message>,
        execution: Execution,
    ) -> Comparison {
        match expected {
            Ok(expected) => self.compared(expected, execution),
            Err(cause) => Comparison::unjudged(cause, &execution),
        }
    }

    pub fn compared(&self, mut expected: Vec<String>, execution: Execution) -> Comparison {
        let judge = self.game.judge();
        // Another judge's label, such as `Case 1:`, is not known. It may have none.
        let is_labelled = |label: &str| {
            label.split_whitespace().take(1).all(|word| execution.output.contains(word))
        };
        let reworded = |line: &str| {
            let verdict = judge.and_then(|judge| judge.verdict_in(line)).unwrap_or(line);
            let label = line.strip_suffix(verdict).unwrap_or_default();
            self.words.theirs(if is_labelled(label) { line } else { verdict }) + "\n"
        };
        for answer in expected.iter_mut().filter(|_| !self.words.is_empty()) {
            *answer = answer.lines().map(reworded).collect();
        }
        let is_answer = |line: &str| {
            let line = &*self.words.ours(line);
            match judge {
                Some(judge) => judge.verdict_in(line).is_some(),
                None => Value::at_end_of(line).is_some() || ["win", "loss"].contains(&line),
            }
        };
        let matching =
            if self.own_judge.is_some() { Matching::Words } else { Matching::Lines(&is_answer) };
        Comparison::new(&matching, &expected, execution)
    }
}
