//! Reasoning that is neither a search nor a table: a few steps, each a sentence and a picture.

use std::sync::Arc;

use emath::Rect;

use super::{Answer, Turn};
use crate::{
    draw::{Canvas, Tone},
    model::Outcome,
};

/// Step 0 is the moment before the first step.
pub trait Derivation: Send + Sync {
    fn last_step(&self) -> u64;

    /// The step that settles who wins.
    fn answer_step(&self) -> u64 {
        self.last_step()
    }

    fn answer(&self) -> Answer;

    fn sentence(&self, step: u64) -> (String, Tone);

    /// The method in a few lines, and the one that this step is at.
    fn outline(&self, step: u64) -> (&'static str, Option<usize>);

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect, step: u64);

    fn draw_position(&self, canvas: &mut dyn Canvas, rect: Rect);
}

/// How a theorem reduces a position to one Nim heap, where a table or a search would be too large.
pub trait Reduction: Derivation {
    /// The size of that heap.
    fn value(&self) -> u64;

    /// The keys of `solve --json` that follow the outcome and the value.
    fn move_keys(&self) -> serde_json::Value;

    /// A step from 1, as `trace` prints it.
    fn event(&self, step: u64) -> serde_json::Value;

    /// `None` if it has too many moves to choose among.
    fn in_play(&self) -> Option<Arc<dyn Turn>> {
        None
    }

    fn outcome(&self) -> Outcome {
        if self.value() == 0 { Outcome::Loss } else { Outcome::Win }
    }
}
