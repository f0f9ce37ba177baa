//! Which parts of the picture are on show.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// What the stage shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum StageView {
    Graph,
    CloseUp,
    Both,
    /// The proof of a state's value
    Why,
    /// The queue or the Grundy table alone, as large as a slide allows
    Queue,
}

impl StageView {
    /// For a game of this many states that can be drawn whole.
    pub fn usual(states: usize) -> Self {
        // Past 40 the graph is too small to read unaided, and past 500 it is only pixels.
        match states {
            ..=40 => Self::Graph,
            41..=500 => Self::Both,
            _ => Self::CloseUp,
        }
    }
}

/// What can stand round the stage.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Panel {
    Board,
    /// The inspected state
    State,
    /// The queue, or the Grundy table
    Queue,
    Code,
    Charts,
}

pub type PanelSet = BTreeSet<Panel>;

impl Panel {
    pub const ALL: [Self; 5] = [Self::Board, Self::State, Self::Queue, Self::Code, Self::Charts];
}
