//! The strip as a sum of gaps.
//!
//! A mark shields its two sides from each other, so each run of empty cells is a game of its own,
//! described by its length and by what stands at its ends.

use std::sync::Arc;

use super::row::{Mark, Row};
use crate::{
    contract::SumShape,
    model::{PartId, Split, SplitRules},
};

/// `None` is the edge of the strip.
pub type End = Option<Mark>;

const ENDS: [End; 3] = [None, Some(Mark::X), Some(Mark::O)];
pub const PAIRS_OF_ENDS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub length: u32,
    pub left: End,
    pub right: End,
}

impl Gap {
    /// Shorter gaps have lower numbers, and those of no cells the lowest.
    #[inline]
    fn number(self) -> u32 {
        let index = |end: End| end.map_or(0, |mark| mark as u32 + 1);
        self.length * PAIRS_OF_ENDS + index(self.left) * 3 + index(self.right)
    }

    /// A gap of no cells is no part at all.
    #[inline]
    fn part(self) -> Option<PartId> {
        self.number().checked_sub(PAIRS_OF_ENDS).map(PartId)
    }
}

impl From<PartId> for Gap {
    fn from(PartId(part): PartId) -> Self {
        let ends = (part % PAIRS_OF_ENDS) as usize;
        Self { length: part / PAIRS_OF_ENDS + 1, left: ENDS[ends / 3], right: ENDS[ends % 3] }
    }
}

/// The cell, from 0 within its gap, and the mark that a move writes.
pub fn placement(split: &Split) -> (u32, Mark) {
    (split.choice / 2, Mark::BOTH[split.choice as usize % 2])
}

pub struct Rules;

impl SplitRules for Rules {
    fn visit_splits(&self, part: PartId, mut visit: impl FnMut(u32, &[Option<PartId>])) {
        let gap = Gap::from(part);
        for cell in 0..gap.length {
            for mark in Mark::BOTH {
                let before = Gap { length: cell, right: Some(mark), ..gap };
                let after = Gap { length: gap.length - cell - 1, left: Some(mark), ..gap };
                let touches = |side: Gap| side.length == 0 && side.left == side.right;
                if !touches(before) && !touches(after) {
                    visit(cell * 2 + mark as u32, &[before.part(), after.part()]);
                }
            }
        }
    }
}

/// A legal strip, cut into its gaps.
pub struct Gaps {
    pub row: Row,
    pub parts: Vec<PartId>,
    /// The first cell of each part, from 0.
    pub starts: Vec<u32>,
    pub is_alices_turn: bool,
}

impl Gaps {
    pub fn new(row: &Row) -> Self {
        // Marks fall unpredictably, so they are listed with no branch.
        let (length, mut count) = (row.cells.len(), 0);
        let mut ends = vec![0; length + 1];
        for (place, cell) in (0..).zip(&row.cells) {
            ends[count] = place;
            count += usize::from(cell.is_some());
        }
        ends[count] = length as u32;

        let (mut starts, mut parts) =
            (Vec::with_capacity(count + 1), Vec::with_capacity(count + 1));
        let (mut start, mut left) = (0, None);
        for &end in &ends[..=count] {
            let right = row.cells.get(end as usize).copied().flatten();
            if let Some(part) = (Gap { length: end - start, left, right }).part() {
                starts.push(start);
                parts.push(part);
            }
            (start, left) = (end + 1, right);
        }
        Self { row: row.clone(), parts, starts, is_alices_turn: count.is_multiple_of(2) }
    }

    pub fn length(&self) -> u32 {
        self.row.cells.len() as u32
    }

    /// The strip once a move is made in the gap at `place`.
    pub fn row_after(&self, place: usize, split: &Split) -> Row {
        let ((cell, mark), mut row) = (placement(split), self.row.clone());
        row.cells[(self.starts[place] + cell) as usize] = Some(mark);
        row
    }

    /// All strips have the same rules, and so share one table.
    pub fn sum(self) -> SumShape {
        SumShape {
            game: Arc::new(Rules),
            rows: PAIRS_OF_ENDS,
            columns: self.length(),
            parts: self.parts.clone(),
            look: Arc::new(self),
            shared_name: Some("gaps"),
        }
    }
}
