//! A sum of heaps as parts.

use std::sync::Arc;

use crate::{
    boards::heaps::{Heap, Rules, Sum},
    contract::SumShape,
    model::PartId,
};

pub struct HeapParts {
    pub sum: Sum,
    pub rules: Arc<Rules>,
    /// One for each heap that is not empty.
    pub parts: Vec<PartId>,
    /// Which heap each part is.
    pub heap_of_part: Vec<usize>,
}

impl Sum {
    /// The place of each heap that is not empty, and the part that it is.
    pub fn parts(&self, rules: &Rules) -> (Vec<usize>, Vec<PartId>) {
        let part = |(index, heap): (usize, &Heap)| {
            let row = rules.0.iter().position(|own| *own == heap.rule)?;
            Some((index, rules.part(row as u32, heap.counters())?))
        };
        self.heaps.iter().enumerate().filter_map(part).unzip()
    }
}

impl HeapParts {
    pub fn new(sum: Sum) -> Self {
        let rules = Arc::new(sum.rules());
        Self::under(rules, sum)
    }

    /// `rules` has all of the sum's, and may have others too.
    pub fn under(rules: Arc<Rules>, sum: Sum) -> Self {
        let (heap_of_part, parts) = sum.parts(&rules);
        Self { sum, rules, parts, heap_of_part }
    }

    pub fn shape(self) -> SumShape {
        SumShape {
            game: self.rules.clone(),
            rows: self.rules.rows(),
            columns: self.sum.columns(),
            parts: self.parts.clone(),
            look: Arc::new(self),
            shared_name: None,
        }
    }
}
