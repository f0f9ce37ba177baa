//! What a state or a part is worth.

use std::{fmt, ops::BitXor};

use serde::Serialize;

/// The result of perfect play for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}

/// An outcome with its distance in plies, when the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u32),
    Loss(u32),
    Draw,
}

impl Value {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Win(_) => Outcome::Win,
            Self::Loss(_) => Outcome::Loss,
            Self::Draw => Outcome::Draw,
        }
    }

    pub fn distance(self) -> Option<u32> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// Who wins, and in how many plies, if `mover` is to move.
    pub fn winner(self, mover: Player) -> Option<(Player, u32)> {
        match self {
            Self::Win(plies) => Some((mover, plies)),
            Self::Loss(plies) => Some((mover.opponent(), plies)),
            Self::Draw => None,
        }
    }

    /// Ranks the states that a player can move to: a lower key is a better move.
    pub fn as_target(self) -> impl Ord {
        match self {
            Self::Loss(plies) => (0, plies),
            Self::Draw => (1, 0),
            Self::Win(plies) => (2, u32::MAX - plies),
        }
    }
}

/// One of the two sides. `First` moves at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A Sprague-Grundy value: the size of the Nim heap that plays the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Nimber(pub u32);

impl Nimber {
    pub const ZERO: Self = Self(0);

    pub fn outcome(self) -> Outcome {
        if self == Self::ZERO { Outcome::Loss } else { Outcome::Win }
    }

    /// The value of independent games played side by side.
    pub fn sum(values: impl IntoIterator<Item = Self>) -> Self {
        values.into_iter().fold(Self::ZERO, Self::bitxor)
    }
}

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
