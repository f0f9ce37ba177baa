//! All that the program knows of a solved position, whichever method has solved it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    model::{GameGraph, Nimber, Outcome, StateId, Value},
    text::t,
};

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub outcome: Outcome,
    pub distance: Option<u32>,
    pub grundy: Option<Nimber>,
}

/// One of the things that a rating may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Shown {
    Grundy,
    Outcome,
    Distance,
}

impl Shown {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grundy => t!("table-grundy"),
            Self::Outcome => t!("table-outcomes"),
            Self::Distance => t!("table-distances"),
        }
    }
}

impl Rating {
    /// With whatever it lacks taken from another method's rating of the same position.
    pub fn completed_by(self, other: Self) -> Self {
        Self {
            outcome: self.outcome,
            distance: self.distance.or(other.distance),
            grundy: self.grundy.or(other.grundy),
        }
    }

    /// What an integer is compared with.
    pub fn number(self, shown: Shown) -> Option<u32> {
        if shown == Shown::Distance { self.distance } else { self.grundy.map(|value| value.0) }
    }

    /// `None` for a win or a loss whose distance is not known.
    pub fn value(self) -> Option<Value> {
        Some(match self.outcome {
            Outcome::Win => Value::Win(self.distance?),
            Outcome::Loss => Value::Loss(self.distance?),
            Outcome::Draw => Value::Draw,
        })
    }
}

impl From<Value> for Rating {
    fn from(value: Value) -> Self {
        Self { outcome: value.outcome(), distance: value.distance(), grundy: None }
    }
}

impl From<Nimber> for Rating {
    fn from(grundy: Nimber) -> Self {
        Self { outcome: grundy.outcome(), distance: None, grundy: Some(grundy) }
    }
}

/// The ratings of a solved shape.
pub trait Ratings: Send + Sync {
    /// Of the sum of the states or parts with these codes. `None` for what has not been solved.
    fn rating(&self, codes: &[u32]) -> Option<Rating>;

    /// Whether the ratings have this in them.
    fn finds(&self, shown: Shown) -> bool;

    /// Where distances are found: the states that are won or lost, the nearest to the end first.
    fn by_distance(&self) -> &[StateId] {
        &[]
    }
}

impl dyn Ratings + '_ {
    /// A state's value, where distances are found.
    pub fn value(&self, state: StateId) -> Option<Value> {
        self.rating(&[state.0])?.value()
    }

    /// The Grundy value of a state or a part, where those are found and it is finite.
    pub fn nimber(&self, code: u32) -> Option<Nimber> {
        self.rating(&[code])?.grundy
    }
}

/// A graph with the value of each of its states.
#[derive(Clone)]
pub struct SolvedGraph {
    pub graph: Arc<dyn GameGraph>,
    pub start: StateId,
    /// They have distances.
    pub ratings: Arc<dyn Ratings>,
}

impl SolvedGraph {
    /// A code that the graph leaves out counts as a draw.
    pub fn value(&self, state: StateId) -> Value {
        self.ratings.value(state).unwrap_or(Value::Draw)
    }

    pub fn moves(&self, state: StateId) -> Vec<StateId> {
        let mut moves = Vec::new();
        self.graph.moves(state, &mut moves);
        moves
    }
}
