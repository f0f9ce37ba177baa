//! A sum of heaps with its table of values.

use std::sync::Arc;

use crate::{
    boards::heaps::{Heap, Rule, Rules, Sum},
    contract::Problem,
    methods::{GrundyTable, PartSum},
    model::{Cancelled, Monitor, Nimber, PartId, Period},
};

/// A sum with its table.
pub struct Valued {
    pub sum: Sum,
    pub rules: Arc<Rules>,
    pub table: Arc<GrundyTable>,
    /// One for each heap that is not empty.
    pub parts: Vec<PartId>,
    /// Which heap each part is.
    pub heap_of_part: Vec<usize>,
    /// Of each rule but Nim, where one is proved.
    pub periods: Vec<(Rule, Option<Period>)>,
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

impl Valued {
    fn new(sum: &Sum, monitor: &Monitor) -> Result<Self, Cancelled> {
        let (rules, columns) = (sum.rules(), sum.columns());
        let mut table = GrundyTable::default();
        table.extend(&rules, rules.rows() * columns, monitor)?;

        let (heap_of_part, parts) = sum.parts(&rules);
        let period = |(row, rule): (u32, &Rule)| {
            let value = |size| rules.part(row, size).map_or(Nimber::ZERO, |part| table.value(part));
            (rule.clone(), rule.period(&(0..=columns).map(value).collect::<Vec<_>>()))
        };
        let periods =
            (0..).zip(&rules.0).filter(|(_, rule)| **rule != Rule::Nim).map(period).collect();
        Ok(Self {
            sum: sum.clone(),
            rules: Arc::new(rules),
            table: Arc::new(table),
            parts,
            heap_of_part,
            periods,
        })
    }
}

pub fn problem(sum: &Sum, monitor: &Monitor) -> Result<Problem, Cancelled> {
    let valued = Valued::new(sum, monitor)?;
    let parts = PartSum {
        game: valued.rules.clone(),
        table: valued.table.clone(),
        rows: valued.rules.rows(),
        columns: sum.columns(),
        parts: valued.parts.clone(),
    };
    Ok(Problem::Parts(parts, Arc::new(valued)))
}
