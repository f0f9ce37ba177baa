//! What a script's worker reports of its judge's calls of `solve`.

use serde::{Deserialize, Serialize};

use crate::contract::{Rating, Settings};

/// A position that a judge has asked about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Asked {
    /// The settings that make this position the start.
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
