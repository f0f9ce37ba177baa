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

impl<'scene> SearchShot<'scene> {
    /// Its value, or until that is known its counter.
    pub(super) fn label(&self, state: StateId) -> Label {
        if let Some(value) = self.now.value(state) {
            return value.into();
        }
        let (short, long) = match self.now.counter(state) {
            Counter { moves: 0, .. } => ("?".to_owned(), "unknown".to_owned()),
            Counter { left, moves } => {
                (format!("{left}/{moves}"), format!("{left} of {moves} left"))
            }
        };
        Label { tone: Tone::Unknown, short, long }
    }

    pub(super) fn card(&self, state: StateId) -> Card<'scene> {
        self.deck.card(state, self.label(state))
    }
}
