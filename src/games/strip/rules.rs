//! The strip as a sum of gaps.
//!
//! A mark shields its two sides from each other, so each run of empty cells is a game of its own,
//! described by its length and by what stands at its ends.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::row::{Mark, Row};
use crate::{
    games::Unfinished,
    model::{PartId, Split, SplitRules},
    solve::{Cancelled, GrundyTable, Monitor},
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
    pub fn number(self) -> u32 {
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
    fn visit_splits(&self, part: PartId, mut visit: impl FnMut(Split)) {
        let gap = Gap::from(part);
        for cell in 0..gap.length {
            for mark in Mark::BOTH {
                let before = Gap { length: cell, right: Some(mark), ..gap };
                let after = Gap { length: gap.length - cell - 1, left: Some(mark), ..gap };
                let touches = |side: Gap| side.length == 0 && side.left == side.right;
                if !touches(before) && !touches(after) {
                    let parts = [before.part(), after.part()];
                    visit(Split { choice: cell * 2 + mark as u32, parts });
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
}

impl Gaps {
    pub fn new(row: &Row) -> Result<Self, Unfinished> {
        row.check()?;
        let (starts, parts) = cut(row, marked_cells(row, &mut Vec::new()))
            .filter_map(|(start, gap)| Some((start, gap.part()?)))
            .unzip();
        Ok(Self { row: row.clone(), parts, starts })
    }

    pub fn length(&self) -> u32 {
        self.row.cells.len() as u32
    }

    pub fn mark_count(&self) -> usize {
        self.row.cells.iter().flatten().count()
    }

    pub fn is_alices_turn(&self) -> bool {
        self.mark_count().is_multiple_of(2)
    }

    pub fn table(&self, monitor: &Monitor) -> Result<Arc<GrundyTable>, Cancelled> {
        table_reaching(self.length(), monitor)
    }
}

/// The cells of `row` that hold a mark, listed in `room`.
pub fn marked_cells<'room>(row: &Row, room: &'room mut Vec<u32>) -> &'room [u32] {
    room.resize(row.cells.len(), 0);
    // Marks fall unpredictably, so they are listed with no branch.
    let mut count = 0;
    for (place, cell) in (0..).zip(&row.cells) {
        room[count] = place;
        count += usize::from(cell.is_some());
    }
    &room[..count]
}

/// Each gap between the `marks` of `row`, even one of no cells, with its first cell.
pub fn cut(row: &Row, marks: &[u32]) -> impl Iterator<Item = (u32, Gap)> {
    let mut behind = (0, None);
    marks.iter().copied().chain([row.cells.len() as u32]).map(move |end| {
        let right = row.cells.get(end as usize).copied().flatten();
        let (start, left) = std::mem::replace(&mut behind, (end + 1, right));
        (start, Gap { length: end - start, left, right })
    })
}

/// A table with every gap of up to `length` cells. All strips share one, which only grows.
pub fn table_reaching(length: u32, monitor: &Monitor) -> Result<Arc<GrundyTable>, Cancelled> {
    static SHARED: LazyLock<Mutex<Arc<GrundyTable>>> = LazyLock::new(Mutex::default);
    let mut table = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    let needed = length.max(4) * PAIRS_OF_ENDS;
    if table.part_count() < needed {
        Arc::make_mut(&mut table).extend(&Rules, needed, monitor)?;
    }
    Ok(table.clone())
}
