//! The letters that stand for won and lost.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Letters {
    /// W and L, for the side to move
    #[default]
    #[serde(rename = "wl")]
    #[value(name = "wl")]
    WonLost,
    /// N where the next player wins, and P where the previous one does
    #[serde(rename = "np")]
    #[value(name = "np")]
    NextPrevious,
}

thread_local! {
    static CURRENT: Cell<Letters> = Cell::default();
}

impl Letters {
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// For this thread.
    pub fn choose(self) {
        CURRENT.set(self);
    }

    pub fn won_and_lost(self) -> [&'static str; 2] {
        match self {
            Self::WonLost => [t!("card-won-letter"), t!("card-lost-letter")],
            Self::NextPrevious => ["N", "P"],
        }
    }
}
