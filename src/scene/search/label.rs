//! What the search knows about a state, in words.

use super::SearchShot;
use crate::{
    draw::Tone,
    model::{StateId, Value},
    playback::search::Counter,
    scene::card::{Card, Label},
};

impl From<Value> for Label {
    fn from(value: Value) -> Self {
        let (short, long) = match value {
            Value::Win(plies) => (format!("W {plies}"), format!("won in {plies}")),
            Value::Loss(plies) => (format!("L {plies}"), format!("lost in {plies}")),
            Value::Draw => ("D".to_owned(), "draw".to_owned()),
        };
        Self { tone: Some(value.outcome()).into(), short, long }
    }
}

impl Label {
    pub fn of_counter(left: u32, moves: u32) -> Self {
        let (short, long) = match moves {
            0 => ("?".to_owned(), "unknown".to_owned()),
            _ => (format!("{left}/{moves}"), format!("{left} of {moves} left")),
        };
        Self { tone: Tone::Unknown, short, long }
    }
}

impl<'scene> SearchShot<'scene> {
    /// Its value, or until that is known its counter.
    pub(super) fn label(&self, state: StateId) -> Label {
        if let Some(value) = self.now.value(state) {
            return value.into();
        }
        let Counter { left, moves } = self.now.counter(state);
        Label::of_counter(left, moves)
    }

    pub(super) fn card(&self, state: StateId) -> Card<'scene> {
        self.deck.card(state, self.label(state))
    }
}
