//! Making moves on a strip.

use std::sync::Arc;

use egui::Rect;

use super::{
    picture::Lines,
    row::Mark,
    rules::{Gaps, placement},
};
use crate::{
    games::{PartLook, Playable},
    model::PartId,
    solve::PartMove,
};

impl Playable for Gaps {
    fn after(&self, step: &PartMove) -> (Arc<dyn PartLook>, Vec<PartId>) {
        let ((cell, mark), mut row) = (placement(&step.split), self.row.clone());
        row.cells[(self.starts[step.place] + cell) as usize] = Some(mark);
        let gaps = Self::new(&row).expect("a move keeps a strip legal");
        let parts = gaps.parts.clone();
        (Arc::new(gaps), parts)
    }

    /// X has the upper half of its cell, and O the lower.
    fn move_area(&self, rect: Rect, step: &PartMove) -> Rect {
        let (cell, mark) = placement(&step.split);
        let cell =
            Lines::fit(rect, self.row.cells.len()).cell((self.starts[step.place] + cell) as usize);
        let (upper, lower) = cell.split_top_bottom_at_fraction(0.5);
        if mark == Mark::X { upper } else { lower }
    }
}
