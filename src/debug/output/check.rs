//! Holding a program's output against a file's cases.

use std::{slice, sync::Arc, time::Duration};

use super::{
    Comparison, Diagnosis, Symptom,
    comparison::{Matching, keeping_name},
    diagnosis::Evidence,
};
use crate::{
    contract::{Asked, OutputPlace, Rating, Settings, Setup},
    debug::{
        problem::TestInput,
        program::{Execution, Program},
    },
    model::{Halt, Monitor, Outcome, Value},
    text::{Line, Message, all_lines, m},
};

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

fn worded(Rating { outcome, distance, grundy }: Rating) -> Message {
    match (outcome, distance, grundy) {
        (Outcome::Win, Some(plies), _) => m!("behind-win", plies = plies),
        (Outcome::Loss, Some(plies), _) => m!("behind-loss", plies = plies),
        (Outcome::Win | Outcome::Loss, _, Some(grundy)) => m!("behind-grundy", value = grundy.0),
        _ => m!("behind-draw"),
    }
}

impl TestInput {
    pub fn check(&self, program: &Program, monitor: &Monitor) -> Result<Checked, Halt> {
        let program = &program.held_to(self.limits(monitor)?);
        let comparison = self.put_to(program, Duration::MAX, monitor)?;
        comparison.unjudged.clone().map_or(Ok(()), |cause| Err(Halt::Refused(cause)))?;
        self.diagnosed(comparison, monitor)
    }

    /// A saved output may have been copied from a page, with its heading and its code fence.
    pub fn check_saved(&self, output: &str, monitor: &Monitor) -> Result<Checked, Halt> {
        self.check_one_input()?;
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
        self.check_one_input()?;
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

    pub fn located(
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
}
