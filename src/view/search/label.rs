//! What the search knows about a state, in words.

use super::SearchStep;
use crate::{
    draw::Tone,
    model::{StateId, Value},
    playback::search::Counter,
    text::t,
    view::card::{Card, Label},
};

impl From<Value> for Label {
    fn from(value: Value) -> Self {
        let (short, long) = match value {
            Value::Win(plies) => (
                t!("card-won-short", plies = plies.to_string()),
                t!("card-won-in", plies = plies.to_string()),
            ),
            Value::Loss(plies) => (
                t!("card-lost-short", plies = plies.to_string()),
                t!("card-lost-in", plies = plies.to_string()),
            ),
            Value::Draw => (t!("card-draw-short").to_owned(), t!("card-draw").to_owned()),
        };
        Self { tone: Some(value.outcome()).into(), short, long }
    }
}

impl Label {
    /// As it follows "is" in a sentence.
    pub fn spoken(&self) -> &str {
        if self.tone == Tone::Drawn { t!("card-a-draw") } else { &self.long }
    }

    pub fn of_counter(left: u32, moves: u32) -> Self {
        let (short, long) = match moves {
            0 => ("?".to_owned(), t!("card-unknown").to_owned()),
            _ => (
                format!("{left}/{moves}"),
                t!("card-counter", left = left.to_string(), moves = moves.to_string()),
            ),
        };
        Self { tone: Tone::Unknown, short, long }
    }
}

impl<'view> SearchStep<'view> {
    /// Its value, or until that is known its counter.
    pub(super) fn label(&self, state: StateId) -> Label {
        if let Some(value) = self.now.value(state) {
            return value.into();
        }
        let Counter { left, moves } = self.now.counter(state);
        Label::of_counter(left, moves)
    }

    pub(super) fn card(&self, state: StateId) -> Card<'view> {
        self.style.card(state, self.label(state))
    }
}
