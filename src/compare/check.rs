//! Holding a program's output or its dump against a file's cases.

use std::{slice, sync::Arc, time::Duration};

use super::{
    Comparison, Diagnosis, Dump, Program, Symptom, TestInput,
    answers::{Matching, keeping_name},
    diagnosis::Evidence,
    dump::Candidates,
    program::{Execution, TempFolder},
};
use crate::{
    files,
    games::{Asked, OutputPlace, PositionValue, Settings, Setup},
    model::{Outcome, Value},
    playback::{Plan, Scope},
    solve::{Halt, Monitor},
    text::{Line, Message, all_lines, m},
};

/// Names the file to which a program may write its values.
const DUMP_VARIABLE: &str = "RETROSCOPE_DUMP";
/// A saved dump of a script's problem is held against the games behind this many answers.
const MOST_GAMES_FOR_DUMP: usize = 50;

pub struct Checked {
    pub comparison: Comparison,
    pub diagnosis: Option<Diagnosis>,
    /// For a script's problem, the game behind the first answer that is not right.
    pub behind: Option<Behind>,
}

/// The position whose value one of a judge's answers is.
#[derive(Clone)]
pub struct Behind {
    /// It starts from that position, and stands for the input.
    pub setup: Arc<dyn Setup>,
    pub sentence: Message,
}

fn worded(PositionValue { outcome, distance, grundy }: PositionValue) -> Message {
    match (outcome, distance, grundy) {
        (Outcome::Win, Some(plies), _) => m!("behind-win", plies = plies),
        (Outcome::Loss, Some(plies), _) => m!("behind-loss", plies = plies),
        (Outcome::Win | Outcome::Loss, _, Some(grundy)) => m!("behind-grundy", value = grundy.0),
        _ => m!("behind-draw"),
    }
}

impl TestInput {
    pub fn check(&self, program: &Program, monitor: &Monitor) -> Result<Checked, Halt> {
        let comparison = self.put_to(program, Duration::MAX, monitor)?;
        comparison.unjudged.clone().map_or(Ok(()), |cause| Err(Halt::Refused(cause)))?;
        self.diagnosed(comparison, monitor)
    }

    /// A saved output may have been copied from a page, with its heading and its code fence.
    pub fn check_saved(&self, output: &str, monitor: &Monitor) -> Result<Checked, Halt> {
        let expected = self.expected(Duration::MAX, monitor)?.map_err(Halt::Refused)?;
        let first = expected[0].split_whitespace().next().filter(|_| self.own_judge.is_some());
        let is_title = |line: &Line<'_>| {
            let is_answer = Value::at_end_of(line.typed()).is_some()
                || first == line.typed().split_whitespace().next();
            line.is_blank() || (line.is_heading() && !is_answer)
        };
        let titles = all_lines(output).take_while(is_title).count();
        let keeps_names = !self.shares_a_run();
        let cleaned = all_lines(output).map(|line| match line {
            _ if line.number <= titles || line.is_blank() => "".into(),
            _ if keeps_names => keeping_name(&line),
            _ => line.plain(),
        });
        let output = cleaned.flat_map(|line| [line, "\n".into()]).collect();
        let execution = Execution { output, ..Execution::default() };
        self.diagnosed(self.compared(expected, execution), monitor)
    }

    /// The right output of a script's problem, as if a program had printed it.
    pub fn answered(&self, monitor: &Monitor) -> Result<Checked, Halt> {
        let output = self.judge_output(monitor)?.unwrap_or_default();
        let execution = Execution { output: output.clone(), ..Execution::default() };
        let comparison = Comparison::new(&Matching::Words, &[output], execution);
        let behind = self.behind_row(&comparison, 0, monitor)?;
        Ok(Checked { comparison, diagnosis: None, behind })
    }

    fn diagnosed(&self, comparison: Comparison, monitor: &Monitor) -> Result<Checked, Halt> {
        let mut evidence = Evidence::new(self.clone());
        if comparison.symptom() == Some(Symptom::Wrong) {
            evidence.note(&self.batch.cases, &comparison);
        }
        self.located(comparison, evidence.diagnose(monitor)?, monitor)
    }

    pub(super) fn located(
        &self,
        comparison: Comparison,
        diagnosis: Option<Diagnosis>,
        monitor: &Monitor,
    ) -> Result<Checked, Halt> {
        let row = comparison.symptom().map(|_| comparison.first_bad_row().unwrap_or(0));
        let behind =
            row.map(|row| self.behind_row(&comparison, row, monitor)).transpose()?.flatten();
        Ok(Checked { comparison, diagnosis, behind })
    }

    /// With the game behind what has been checked in the place of its input, if there is one.
    pub fn behind(&self, checked: &Checked) -> Self {
        let behind = checked.behind.as_ref().map(|own| slice::from_ref(&own.setup));
        self.with_cases(behind.unwrap_or(&self.batch.cases))
    }

    fn behind_row(
        &self,
        comparison: &Comparison,
        row: usize,
        monitor: &Monitor,
    ) -> Result<Option<Behind>, Halt> {
        let Some(own) = comparison.rows.get(row) else { return Ok(None) };
        self.behind_place(comparison.place_of(row), &own.expected, monitor)
    }

    /// `line` is the right line of output that `place` is in.
    pub fn behind_place(
        &self,
        place: OutputPlace,
        line: &str,
        monitor: &Monitor,
    ) -> Result<Option<Behind>, Halt> {
        let Some((judge, input)) = self.judged_input() else { return Ok(None) };
        let Some(Asked { settings, name, value, is_of_letter }) =
            judge.behind(input, place, monitor)?
        else {
            return Ok(None);
        };
        let (case, words) = (&self.batch.cases[0], line.split_whitespace().collect::<Vec<_>>());
        let input = case.settings().and_then(|own| own.input.clone());
        let (number, word, letter) =
            (place.line + 1, place.word + 1, place.letter.unwrap_or(0) + 1);
        let at = match words[..] {
            [_] if is_of_letter => {
                m!("behind-letter", number = number, letter = letter)
            }
            [_] => m!("behind-line", number = number),
            _ => m!("behind-word", number = number, word = word),
        };
        let sentence = m!("behind", at = at, position = name, value = worded(value));
        Ok(case
            .with_settings(Settings { input, ..settings })
            .map(|setup| Behind { setup, sentence }))
    }

    /// Runs the program on the cases, and compares the dump that it writes, if it does.
    pub fn ask_for_dump(&self, program: &Program, monitor: &Monitor) -> Result<Option<Dump>, Halt> {
        let refused = |cause: Message| Halt::Refused(m!("compare-dump-fault", cause = cause));
        let folder = TempFolder::new().map_err(|error| refused(Message::verbatim(error)))?;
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
        if self.own_judge.is_some()
            && self.batch.cases[0].settings().is_some_and(|own| own.start.is_none())
        {
            return self.compare_dump_behind_answers(text, monitor);
        }
        let candidates = Candidates {
            count: self.batch.cases.len(),
            chosen,
            share_a_run: self.shares_a_run(),
            skips_unknown: self.own_judge.is_some(),
            solve: &|case| self.case(case)?.solve(Plan::new(self.method, Scope::All), monitor),
        };
        Dump::compare(text, &candidates, monitor)
    }

    /// With no position chosen, the games behind the answers are tried in turn, the last first.
    fn compare_dump_behind_answers(&self, text: &str, monitor: &Monitor) -> Result<Dump, Halt> {
        let output = self.judge_output(monitor)?.unwrap_or_default();
        let lines = output.lines().filter(|line| !line.trim().is_empty()).enumerate();
        let words = lines.flat_map(|(line, text)| {
            text.split_whitespace().enumerate().map(move |(word, text)| (line, word, text))
        });
        let is_of_letters = self
            .judged_input()
            .map(|(judge, input)| judge.behind(input, OutputPlace::default(), monitor));
        let is_of_letters =
            is_of_letters.transpose()?.flatten().is_some_and(|own| own.is_of_letter);
        let places = words.flat_map(|(line, word, text)| {
            let letters = 0..if is_of_letters { text.chars().count() } else { 1 };
            letters.map(move |letter| OutputPlace {
                line,
                word,
                letter: is_of_letters.then_some(letter),
            })
        });
        let mut found = Err(Halt::Refused(m!("behind-nothing")));
        for place in places.collect::<Vec<_>>().into_iter().rev().take(MOST_GAMES_FOR_DUMP) {
            let Some(Behind { setup, .. }) = self.behind_place(place, "", monitor)? else { break };
            match self.with_cases(&[setup]).compare_dump(text, None, monitor) {
                Ok(dump) if dump.is_faulty() => return Ok(dump),
                compared => found = found.or(compared),
            }
        }
        found
    }
}
