//! The table to explain, and how much of a formula its cells can vouch for.

use std::collections::BTreeMap;

/// Each further symbol gives a search about 2³ times as many tries at a chance fit.
const BITS_PER_SYMBOL: f64 = 3.0;
/// With this many bits to spare, the odds of a chance fit are about 1 in 2⁹.
const SPARE_BITS: f64 = 9.0;
/// A table may turn constant after this many cells. Any later, it may only be in a lull.
const OPENING_CELLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// With one axis, the second coordinate is 0.
    pub at: [i64; 2],
    pub value: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// The value is 1 where the side to move wins, and 0 otherwise.
    Truth,
}

pub struct Table {
    pub axis_count: usize,
    pub kind: Kind,
    /// Never empty, and in order of distance from the least coordinates.
    pub cells: Vec<Sample>,
}

impl Table {
    pub fn new(axis_count: usize, samples: &[Sample], kind: Kind) -> Option<Self> {
        let least = |axis: usize| samples.iter().map(|cell| cell.at[axis]).min();
        let (left, top) = (least(0)?, least(1)?);
        let mut cells = samples.to_vec();
        cells.sort_by_cached_key(|&Sample { at: [a, b], .. }| {
            (a.abs_diff(left).max(b.abs_diff(top)), a, b)
        });
        matches!(axis_count, 1 | 2).then_some(Self { axis_count, kind, cells })
    }

    /// The one cell that any formula may treat as an exception, since games end there.
    pub fn first(&self) -> Sample {
        self.cells[0]
    }

    pub fn last(&self) -> Sample {
        self.cells[self.cells.len() - 1]
    }

    /// The cells whose values a formula may be built from. The rest only confirm it.
    pub fn near_half(&self) -> &[Sample] {
        &self.cells[..self.cells.len().div_ceil(2)]
    }

    /// The size of the longest formula that would hardly fit this table by chance.
    pub fn affordable_size(&self) -> usize {
        let last = self.last().value;
        if self.cells.iter().skip(OPENING_CELLS).all(|cell| cell.value == last) {
            // Such a table has next to no entropy, yet `true` or `n > 1` is worth saying.
            return symbols_worth((self.cells.len() - 1) as f64).min(3);
        }
        symbols_confirmed_by(self.cells[1..].iter().map(|cell| cell.value))
    }
}

/// How many freely chosen symbols are justified by getting all these values right. The measure is
/// their entropy, so a long run of one value proves nothing.
pub fn symbols_confirmed_by(values: impl Iterator<Item = i64>) -> usize {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0.0) += 1.0;
    }
    let total: f64 = counts.values().sum();
    symbols_worth(counts.values().map(|count| count * (total / count).log2()).sum())
}

fn symbols_worth(bits: f64) -> usize {
    ((bits - SPARE_BITS).max(0.0) / BITS_PER_SYMBOL) as usize
}

/// Up to `count` cells, from last to first. The gaps shrink, so they keep step with no period.
pub fn spread(cells: &[Sample], count: usize) -> impl Iterator<Item = Sample> {
    let count = count.min(cells.len());
    let skipped = move |step: usize| {
        ((cells.len() - count) as f64 * (step as f64 / count as f64).powi(3)) as usize
    };
    (0..count).rev().map(move |step| cells[step + skipped(step)])
}
