//! A sum of heaps.

use super::{
    octal::Takes,
    rule::{Rule, Rules},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    pub rule: Rule,
    pub size: u64,
}

impl Heap {
    /// Its size, in a sum that is not [large](Sum::is_large).
    pub fn counters(&self) -> u32 {
        self.size as u32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// At least one.
    pub heaps: Vec<Heap>,
    /// The table reaches this heap even if the sum does not need it to, so as to show a period.
    pub up_to: u32,
}

impl Sum {
    pub const MAX_RULES: usize = 9;
    /// These two bound a sum whose table is stepped, and which is edited by hand.
    pub const MAX_HEAPS: usize = 40;
    pub const MAX_SIZE: u32 = 20_000;

    pub fn new(heaps: Vec<Heap>) -> Self {
        Self { heaps, up_to: 0 }
    }

    pub fn rules(&self) -> Rules {
        let mut rules = Vec::new();
        for Heap { rule, .. } in &self.heaps {
            if !rules.contains(rule) {
                rules.push(rule.clone());
            }
        }
        Rules(rules)
    }

    /// Whether it is valued by periods, with no table to step.
    pub fn is_large(&self) -> bool {
        self.heaps.len() > Self::MAX_HEAPS
            || self.heaps.iter().any(|heap| heap.size > Self::MAX_SIZE.into())
    }

    /// The octal game and the largest heap whose values make a long table, if any is past the usual one.
    pub fn long_table(&self) -> Option<(Takes, u32)> {
        let is_long = |heap: &&Heap| heap.size > Self::MAX_SIZE.into();
        let heap = self
            .heaps
            .iter()
            .take(Self::MAX_HEAPS)
            .filter(is_long)
            .max_by_key(|heap| (heap.rule.finite_takes().is_some(), heap.size))?;
        Some((heap.rule.finite_takes()?, heap.size.min(heap.rule.largest_heap().into()) as u32))
    }

    pub fn largest(&self) -> u32 {
        self.heaps.iter().map(Heap::counters).max().unwrap_or(0)
    }

    /// How many heap sizes the table has.
    pub fn columns(&self) -> u32 {
        self.largest().max(self.up_to).max(1)
    }
}
