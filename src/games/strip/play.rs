//! Making moves on a strip.

use std::sync::Arc;

use emath::Rect;

use super::{
    row::Mark,
    rules::{Gaps, placement},
};
use crate::{
    boards::Frame,
    contract::{PartLook, Playable},
    model::{PartId, PartMove},
};

impl Playable for Gaps {
    fn after(&self, step: &PartMove) -> (Arc<dyn PartLook>, Vec<PartId>) {
        let gaps = Self::new(&self.row_after(step.place, &step.split));
        let parts = gaps.parts.clone();
        (Arc::new(gaps), parts)
    }

    /// X has the upper half of its cell, and O the lower.
    fn move_area(&self, rect: Rect, step: &PartMove) -> Rect {
        let (cell, mark) = placement(&step.split);
        let cell = Frame::strip(rect, self.row.cells.len())
            .cell((0, (self.starts[step.place] + cell) as usize));
        let (upper, lower) = cell.split_top_bottom_at_fraction(0.5);
        if mark == Mark::X { upper } else { lower }
    }
}
