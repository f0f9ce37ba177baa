//! A game that is a programming problem: the inputs that its judge allows, and its answers' form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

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

/// What a problem's statement allows one run, where that is known.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct JudgeLimits {
    pub seconds: Option<f64>,
    pub mebibytes: Option<f64>,
}

pub trait Judge: Sync {
    fn limits(&self) -> JudgeLimits {
        JudgeLimits::default()
    }

    /// How many cases go into an ordinary file, and the most that the judge allows.
    fn cases_per_file(&self) -> [usize; 2];

    /// Enough rounds of stress to try every specimen among the random files.
    fn rounds(&self) -> u32;

    /// What a program prints for the case with this number.
    fn answer_line(&self, _case: usize, verdict: String) -> String {
        verdict
    }

    /// The verdict in a line of a program's output, if the line is meant as an answer.
    fn verdict_in<'line>(&self, line: &'line str) -> Option<&'line str>;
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
