//! What a picture holds.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

const MOST_CELLS_ACROSS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Heaps(Vec<u16>),
    /// `H` is a head and `T` a tail.
    Coins(Rows),
    Board(Rows),
    /// A rectangle of squares, by its width and height.
    Sheet([u16; 2]),
    /// What a script's `grid` gives, which may be lines of text.
    Grid(Rows),
}

/// As many symbols as are drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Rows(pub(super) Vec<Vec<char>>);

impl From<Vec<String>> for Rows {
    fn from(rows: Vec<String>) -> Self {
        let clipped = |row: &String| row.chars().take(MOST_CELLS_ACROSS).collect();
        Self(rows.iter().take(MOST_CELLS_ACROSS).map(clipped).collect())
    }
}

impl From<Rows> for Vec<String> {
    fn from(rows: Rows) -> Self {
        rows.iter().map(String::from_iter).collect()
    }
}

impl Deref for Rows {
    type Target = [Vec<char>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Rows {
    /// Short rows are filled up with spaces, which are no cells.
    pub fn squared(mut self) -> Self {
        let columns = self.iter().map(Vec::len).max().unwrap_or(0);
        self.0.iter_mut().for_each(|row| row.resize(columns, ' '));
        self
    }
}

impl Figure {
    pub const MOST_HEAPS: usize = MOST_CELLS_ACROSS;

    pub fn rows(&self) -> Option<&Rows> {
        match self {
            Self::Coins(rows) | Self::Board(rows) | Self::Grid(rows) => Some(rows),
            Self::Heaps(_) | Self::Sheet(_) => None,
        }
    }
}
