//! A program's output laid beside the right answers, line by line.

use std::{borrow::Cow, time::Duration};

use super::program::{Execution, Trouble};
use crate::{
    games::AnyGame,
    model::Value,
    text::{Line, Message, m, shortened},
};

/// The most of a line that a report quotes.
const QUOTED: usize = 80;

pub struct Row {
    /// From 0.
    pub case: usize,
    pub expected: String,
    pub actual: Option<String>,
}

impl Row {
    /// As on a judge, spaces do not matter and everything else does.
    pub fn is_right(&self) -> bool {
        self.actual
            .as_ref()
            .is_some_and(|actual| actual.split_whitespace().eq(self.expected.split_whitespace()))
    }

    pub fn is_wrong(&self) -> bool {
        self.actual.is_some() && !self.is_right()
    }

    pub fn quoted(&self) -> String {
        self.actual
            .as_ref()
            .map_or(m!("compare-nothing").to_string(), |actual| shortened(actual, QUOTED))
    }
}

/// The kinds of disagreement. Shrinking keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Crash,
    Hang,
    Flood,
    Wrong,
    Missing,
    Stray,
}

#[derive(Default)]
pub struct Comparison {
    pub rows: Vec<Row>,
    /// How many lines are no answer to anything, and the first with its number.
    stray: Option<(usize, usize, String)>,
    trouble: Option<Trouble>,
    /// What is wrong with the output as a whole, which says more than a count of its faults.
    hint: Option<Message>,
    /// The last few lines of standard error.
    pub stderr: String,
    pub time: Duration,
}

/// A line of a name and a value. The name keeps its width, unless the value is not plain either.
pub(super) fn keeping_name<'text>(line: &Line<'text>) -> Cow<'text, str> {
    if Value::at_end_of(line.typed()).is_some() { line.typed().into() } else { line.plain() }
}

fn is_answer(game: &dyn AnyGame, line: &str) -> bool {
    match game.judge() {
        Some(judge) => judge.verdict_in(line).is_some(),
        None => Value::at_end_of(line).is_some() || ["win", "loss"].contains(&line),
    }
}

impl Comparison {
    /// `expected` has what `solve` prints for each case.
    pub(super) fn new(game: &dyn AnyGame, expected: &[String], execution: Execution) -> Self {
        let Execution { output, stderr, trouble, time } = execution;
        let rows = expected.iter().enumerate().flat_map(|(case, answer)| {
            answer.lines().map(move |line| Row { case, expected: line.to_owned(), actual: None })
        });
        let mut rows: Vec<_> = rows.collect();
        let lines =
            || (1..).zip(output.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        // With a line for each answer, even a garbled one is best shown in its place.
        let is_one_each = lines().count() == rows.len() && trouble.is_none();
        let (mut open, mut stray) = (rows.iter_mut(), None);
        for (number, line) in lines() {
            match (is_one_each || is_answer(game, line)).then(|| open.next()).flatten() {
                Some(row) => row.actual = Some(line.to_owned()),
                None => stray.get_or_insert_with(|| (0, number, shortened(line, QUOTED))).0 += 1,
            }
        }
        let squeezed =
            |text: &str| text.chars().filter(|letter| !letter.is_whitespace()).collect::<String>();
        let is_part = |row: &Row| {
            row.actual.as_ref().is_some_and(|actual| {
                actual.ends_with(&row.expected) || row.expected.ends_with(actual)
            })
        };
        let hint = if trouble.is_some() || rows.iter().all(Row::is_right) {
            None
        } else if lines().next().is_none() {
            Some(m!("compare-silent"))
        } else if squeezed(&output) == squeezed(&expected.concat()) {
            stray = None;
            Some(m!("compare-spacing"))
        } else {
            rows.iter().all(is_part).then_some(m!("compare-form"))
        };
        Self { rows, stray, trouble, hint, stderr, time }
    }

    /// Adds the run of a later case, in a game whose files hold one case each.
    pub(super) fn append(&mut self, later: Self) {
        let case = self.rows.last().map_or(0, |row| row.case + 1);
        self.rows.extend(later.rows.into_iter().map(|row| Row { case, ..row }));
        self.stray = self.stray.take().or(later.stray);
        self.hint = self.hint.take().or(later.hint);
        self.time += later.time;
        if self.trouble.is_none() {
            (self.trouble, self.stderr) = (later.trouble, later.stderr);
        }
    }

    /// `None` if a judge would accept the output.
    pub fn symptom(&self) -> Option<Symptom> {
        Some(match self.trouble {
            Some(Trouble::Crash(_)) => Symptom::Crash,
            Some(Trouble::Hang(_)) => Symptom::Hang,
            Some(Trouble::Flood(_)) => Symptom::Flood,
            None if self.rows.iter().any(Row::is_wrong) => Symptom::Wrong,
            None if self.rows.iter().any(|row| row.actual.is_none()) => Symptom::Missing,
            None => self.stray.as_ref().map(|_| Symptom::Stray)?,
        })
    }

    /// The first case with a wrong or missing answer.
    pub fn first_bad_case(&self) -> Option<usize> {
        self.rows.iter().find(|row| !row.is_right()).map(|row| row.case)
    }

    /// A sentence for each thing that is wrong, the gravest first, or one to say that nothing is.
    pub fn findings(&self) -> Vec<Message> {
        let total = self.rows.len();
        let tally = |is_meant: fn(&Row) -> bool, result: Message| match self
            .rows
            .iter()
            .filter(|row| is_meant(row))
            .count()
        {
            0 => None,
            _ if self.rows.len() == 1 => Some(m!("compare-only-answer", result = result)),
            1 => Some(m!("compare-one-answer", total = total, result = result)),
            count => {
                Some(m!("compare-some-answers", count = count, total = total, result = result))
            }
        };
        let stray = self.stray.as_ref().filter(|_| self.symptom() != Some(Symptom::Flood)).map(
            |(count, number, line)| {
                m!("compare-stray", count = *count, number = number.to_string(), line = line)
            },
        );
        let findings: Vec<_> = [
            self.trouble.as_ref().map(|trouble| m!("compare-trouble", trouble = trouble)),
            tally(Row::is_wrong, m!("compare-wrong")),
            tally(|row| row.actual.is_none(), m!("compare-missing")),
            stray,
            self.hint.clone(),
        ]
        .into_iter()
        .flatten()
        .collect();
        match self.rows.len() {
            _ if !findings.is_empty() => findings,
            1 => vec![m!("compare-right")],
            _ => vec![m!("compare-all-right", total = total)],
        }
    }
}
