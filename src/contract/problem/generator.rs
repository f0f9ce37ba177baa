//! A problem whose judge and generator come with a case's own rules, as a script's do.

use std::{ops::Range, time::Duration};

use serde::{Deserialize, Serialize};

use super::JudgeLimits;
use crate::{
    contract::{bug::Bug, rating::Rating, settings::Settings},
    model::{Halt, Monitor},
    text::Message,
};

/// The size at which an input is as large as its problem allows.
pub const LARGEST_SIZE: i64 = 100;

/// A number that a generator has drawn. The first choice of an input is its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Tells the calls of `random` apart, by where they stand in the script.
    pub site: u32,
    pub value: i64,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Draw {
    Seeded {
        size: i64,
        seed: u64,
    },
    /// At the largest size, where each site's first number is the highest that it may be.
    Largest {
        seed: u64,
    },
    /// Each site gets its own values in turn, or the nearest that it may have, and then 0.
    Replayed(Vec<Choice>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Generated {
    pub text: String,
    pub choices: Vec<Choice>,
}

pub enum Judged {
    Output(String),
    /// The input is more than the script can solve, for this reason.
    TooLarge(Message),
}

/// A place in an output. All count from 0, and blank lines are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutputPlace {
    pub line: usize,
    pub word: usize,
    /// A word may be a row of answers, such as `WLWW`.
    pub letter: Option<usize>,
}

/// A position that a judge has asked about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Asked {
    /// They make it the start.
    pub settings: Settings,
    pub name: String,
    pub value: Rating,
    /// Whether its answer is one letter of a word.
    pub is_of_letter: bool,
}

/// The cases of one input. Each begins with a call of `next_case`, or else is one call of `solve`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct JudgeCases {
    pub count: usize,
    /// Whether every call of `solve` has the same parameters.
    pub is_one_game: bool,
}

/// It keeps what it has solved from one input to the next.
pub trait OwnJudge: Send + Sync {
    /// The problem in words, a paragraph at a time.
    fn statement(&self) -> Vec<String>;

    fn has_generator(&self) -> bool;

    fn limits(&self, monitor: &Monitor) -> Result<JudgeLimits, Halt>;

    /// `None` if replayed choices make no input.
    fn generate(&self, draw: Draw, monitor: &Monitor) -> Result<Option<Generated>, Halt>;

    /// What a right program prints.
    fn judge(&self, input: &str, patience: Duration, monitor: &Monitor) -> Result<Judged, Halt>;

    /// What a program with the bug prints, unless the input is too large to try it on.
    fn judge_with(&self, bug: Bug, input: &str, monitor: &Monitor) -> Result<Option<String>, Halt>;

    /// The position whose value is printed at `place`, if the judge asks about any.
    fn behind(
        &self,
        input: &str,
        place: OutputPlace,
        monitor: &Monitor,
    ) -> Result<Option<Asked>, Halt>;

    fn cases(&self, input: &str, monitor: &Monitor) -> Result<JudgeCases, Halt>;

    /// For each group of the input's cases, games that reach every position that it asks about.
    /// With `as_sum` that is one game, the sum of those positions.
    fn games(
        &self,
        input: &str,
        groups: Vec<Range<usize>>,
        as_sum: bool,
        monitor: &Monitor,
    ) -> Result<Vec<Vec<Settings>>, Halt>;
}

impl OutputPlace {
    pub fn text_in(self, output: &str) -> Option<&str> {
        let line = output.lines().filter(|line| !line.trim().is_empty()).nth(self.line)?;
        let word = line.split_whitespace().nth(self.word)?;
        let Some(letter) = self.letter else { return Some(word) };
        word.char_indices().nth(letter).map(|(at, own)| &word[at..at + own.len_utf8()])
    }
}
