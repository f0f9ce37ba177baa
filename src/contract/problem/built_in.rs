//! What a built-in game supplies to be a contest problem: its judge's rules, and cases for inputs.

use std::sync::Arc;

use super::JudgeLimits;
use crate::contract::setup::{Cases, Setup};

/// On a board, every legal input of up to this many cells is listed.
pub const TINY_CELLS: usize = 8;

/// The inputs worth trying before any random one. Each list is by size.
#[derive(Default)]
pub struct Specimens {
    /// The tiny inputs, without those that play like a smaller or an earlier one.
    pub distinct: Cases,
    /// All of the other tiny inputs.
    pub alike: Cases,
    /// Games that are very long for their size.
    pub long: Cases,
}

pub struct JudgeRules {
    pub limits: JudgeLimits,
    /// How many cases go into an ordinary file.
    pub usual_cases: usize,
    /// How many cases the judge allows in a file.
    pub most_cases: usize,
    /// Enough rounds of stress to try every specimen among the random files.
    pub rounds: u32,
    /// What a program prints, given a case's number and its verdict.
    pub answer_line: fn(usize, String) -> String,
    /// The verdict in a line of a program's output, if the line is meant as an answer.
    pub verdict_in: fn(&str) -> Option<&str>,
}

impl JudgeRules {
    /// A file has one case, any line is an answer, and no limits are stated.
    pub const USUAL: Self = Self {
        limits: JudgeLimits { seconds: None, mebibytes: None },
        usual_cases: 1,
        most_cases: 1,
        rounds: 1500,
        answer_line: |_, verdict| verdict,
        verdict_in: |line| Some(line),
    };
}

/// Whatever a case makes stays within the judge's rules. Where a game's files or rules vary, it is
/// of the same kind as that case.
pub trait JudgeInputs {
    fn specimens(&self) -> Specimens;

    /// `most_cells` is more than [`TINY_CELLS`].
    fn random_case(&self, rng: &mut fastrand::Rng, most_cells: usize) -> Arc<dyn Setup>;

    /// One of the largest that the judge allows. Each `variety` strains a program in its own way.
    fn largest_case(&self, rng: &mut fastrand::Rng, variety: u32) -> Arc<dyn Setup>;

    /// The measure that shrinking lowers.
    fn cells(&self) -> usize;

    /// Cases like this one but simpler, the boldest cuts first. No chain of them is endless.
    fn simpler(&self) -> Cases;
}
