//! A contest problem: its inputs, and the answers that a program must give.

mod built_in;
mod generator;

pub use built_in::{Judge, JudgeInputs, JudgeLimits, Specimens, TINY_CELLS};
pub use generator::{
    Asked, Choice, Draw, Generated, JudgeCases, Judged, LARGEST_SIZE, OutputPlace, OwnJudge,
};
