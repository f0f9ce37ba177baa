//! Making moves in a sum of heaps.

use std::sync::Arc;

use emath::Rect;

use super::parts::HeapParts;
use crate::{
    boards::heaps::{Heap, Stack, Sum},
    contract::{PartLook, Playable},
    model::{PartId, PartMove},
};

impl Playable for HeapParts {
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
        let after = Self::under(self.rules.clone(), sum);
        let parts = after.parts.clone();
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
