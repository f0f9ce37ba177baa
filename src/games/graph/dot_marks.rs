//! The attributes of a DOT node that matter to a game.

use egui::{Pos2, pos2};

use super::sketch::MAX_TOKENS;
use crate::{
    model::Outcome,
    text::{keyword, t},
};

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub result: Option<Outcome>,
    pub tokens: usize,
    pub place: Option<Pos2>,
}

/// What a list of attributes comes to, so that it is read once for any number of nodes.
#[derive(Default)]
pub struct Settings {
    result: Option<Outcome>,
    tokens: Option<usize>,
    is_start: bool,
    place: Option<Pos2>,
}

impl Settings {
    /// Returns whether `key` means anything here.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool, &'static str> {
        let value = keyword(value);
        match &*keyword(key) {
            "result" => {
                self.result = Some(Outcome::from_word(&value).ok_or_else(|| t!("dot-bad-result"))?);
            }
            "start" => match &*value {
                "true" | "yes" | "1" => self.is_start = true,
                "false" | "no" | "0" => (self.tokens, self.is_start) = (Some(0), false),
                _ => return Err(t!("dot-bad-start")),
            },
            "tokens" => {
                let count = value.parse().ok().filter(|&count| count <= MAX_TOKENS);
                (self.tokens, self.is_start) =
                    (Some(count.ok_or_else(|| t!("dot-bad-tokens"))?), false);
            }
            "pos" => {
                let number =
                    |text: &str| text.trim().parse().ok().filter(|number: &f32| number.abs() < 1e6);
                let pair = value.trim_end_matches('!').split_once(',');
                // Graphviz's y runs upward.
                self.place = pair.and_then(|(x, y)| Some(pos2(number(x)?, 0.0 - number(y)?)));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn apply(&self, marks: &mut Marks) {
        marks.result = self.result.or(marks.result);
        marks.tokens = self.tokens.unwrap_or(marks.tokens).max(self.is_start.into());
        marks.place = self.place.or(marks.place);
    }
}
