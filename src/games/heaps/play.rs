//! Making moves in a sum of heaps.

use std::sync::Arc;

use emath::Rect;

use super::valued::Valued;
use crate::{
    boards::heaps::{Heap, Stack, Sum},
    contract::{PartLook, Playable},
    methods::PartMove,
    model::PartId,
};

impl Playable for Valued {
    /// An emptied heap keeps its place, so that the others keep their numbers.
    fn after(&self, step: &PartMove) -> (Arc<dyn PartLook>, Vec<PartId>) {
        let (index, mut heaps) = (self.heap_of_part[step.place], self.sum.heaps.clone());
        let (rule, mut sizes) = (heaps[index].rule.clone(), self.rules.leftovers(&step.split));
        sizes.resize(sizes.len().max(1), 0);
        heaps.splice(
            index..=index,
            sizes.into_iter().map(|size| Heap { rule: rule.clone(), size: size.into() }),
        );
        let sum = Sum { heaps, up_to: self.sum.up_to };
        let (heap_of_part, parts) = sum.parts(&self.rules);
        let after = Self {
            sum,
            rules: self.rules.clone(),
            table: self.table.clone(),
            parts: parts.clone(),
            heap_of_part,
            periods: Vec::new(),
        };
        (Arc::new(after), parts)
    }

    /// The lowest counter that is taken, or the one above a split.
    fn move_area(&self, rect: Rect, step: &PartMove) -> Rect {
        let (slot, size) = (
            self.slot(rect, self.heap_of_part[step.place]),
            self.rules.size(self.parts[step.place]),
        );
        Stack::new(slot.counters, size, self.sum.largest())
            .counter(self.rules.taken(&step.split).start)
    }
}
