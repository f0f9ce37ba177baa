//! The steps of an octal game's table of millions of heaps: each option in turn, and then the mex.
//! They are far too many to list, so they are counted by formula.

use std::collections::BTreeSet;

use super::octal::{OctalTable, SparseSpace};
use crate::{
    boards::heaps::Takes,
    model::{Halt, Monitor, Nimber, Period, partition_point},
    playback::{Stride, Timeline},
};

/// A table goes past this only to prove its period.
const USUAL_LENGTH: u32 = 1_000_000;
pub const HEAPS_PER_COARSE_STRIDE: u64 = 1000;

pub struct LongRun {
    takes: Takes,
    /// From heap 0.
    pub values: Vec<Nimber>,
    pub period: Option<Period>,
    pub space: SparseSpace,
}

/// The work on one heap, as it stands after a step.
pub struct Entry {
    pub heap: usize,
    /// What this step's option leaves, with 0 for no heap. `None` at the mex.
    pub option: Option<[usize; 2]>,
    pub options_done: u64,
    pub option_count: u64,
    pub seen: BTreeSet<Nimber>,
}

impl LongRun {
    pub fn new(takes: Takes, largest: u32, monitor: &Monitor) -> Result<Self, Halt> {
        let table = OctalTable::until_period(&takes, largest, monitor)?;
        let OctalTable { values, period } = table.extended(largest.min(USUAL_LENGTH));
        Ok(Self { space: SparseSpace::best(&values, &takes.splitting), takes, values, period })
    }

    pub fn largest(&self) -> usize {
        self.values.len() - 1
    }

    pub fn is_rare(&self, heap: usize) -> bool {
        self.space.is_rare(heap, self.values[heap])
    }

    pub fn mex_step(&self, heap: usize) -> u64 {
        let Takes { clearing, shrinking, splitting } = &self.takes;
        let left = |take: &usize| heap.saturating_sub(*take) as u64;
        (heap + clearing.iter().filter(|&&take| take <= heap).count()) as u64
            + shrinking.iter().map(left).sum::<u64>()
            + splitting.iter().map(|take| left(take).pow(2) / 4).sum::<u64>()
    }

    pub fn value_after(&self, [first, second]: [usize; 2]) -> Nimber {
        self.values[first] ^ self.values[second]
    }

    /// The fewest taken first, as in a short table.
    fn options(&self, heap: usize) -> impl Iterator<Item = [usize; 2]> {
        let Takes { clearing, shrinking, splitting } = &self.takes;
        (0..=heap.min(self.takes.most())).flat_map(move |take| {
            let left = heap - take;
            let may_stay = if left == 0 { clearing } else { shrinking }.contains(&take);
            let splits = if splitting.contains(&take) { left / 2 } else { 0 };
            let splits = (1..=splits).map(move |small| [small, left - small]);
            may_stay.then_some([left, 0]).into_iter().chain(splits)
        })
    }

    /// `None` at step 0.
    pub fn at(&self, step: u64) -> Option<Entry> {
        let step = step.min(self.last_step()).checked_sub(1)?;
        let is_done = |heap| self.mex_step(heap as usize) <= step;
        let heap = partition_point(1..self.largest() as u64, is_done) as usize;
        let before = self.mex_step(heap - 1);
        let (done, option_count) = (step + 1 - before, self.mex_step(heap) - before - 1);
        let (mut is_seen, mut latest) = (Vec::new(), None);
        self.options(heap).take(done as usize).for_each(|option| {
            let value = self.value_after(option).index();
            is_seen.resize(is_seen.len().max(value + 1), false);
            (is_seen[value], latest) = (true, Some(option));
        });
        Some(Entry {
            heap,
            option: latest.filter(|_| done <= option_count),
            options_done: done.min(option_count),
            option_count,
            seen: (0..).map(Nimber).zip(is_seen).filter(|own| own.1).map(|own| own.0).collect(),
        })
    }
}

impl Timeline for LongRun {
    fn last_step(&self) -> u64 {
        self.mex_step(self.largest())
    }

    fn answer_step(&self) -> u64 {
        self.last_step()
    }

    fn stop(&self, stride: Stride, strides: u64) -> u64 {
        let heaps = match stride {
            Stride::Fine => return strides.min(self.last_step()),
            Stride::Medium => strides,
            Stride::Coarse => strides.saturating_mul(HEAPS_PER_COARSE_STRIDE),
        };
        self.mex_step(heaps.min(self.largest() as u64) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::mex;

    #[test]
    fn the_steps_visit_each_option_and_end_each_heap_with_its_mex() {
        // 4.376
        let takes =
            Takes { clearing: vec![1, 2], shrinking: vec![1, 2, 3], splitting: vec![0, 2, 3] };
        let run = LongRun::new(takes, 30, &Monitor::default()).unwrap();
        let mut entries = (1..=run.last_step()).map(|step| run.at(step).unwrap());
        for heap in 1..=30 {
            for option in run.options(heap) {
                let entry = entries.next().unwrap();
                assert_eq!((entry.heap, entry.option), (heap, Some(option)));
            }
            let entry = entries.next().unwrap();
            assert_eq!((entry.heap, entry.option), (heap, None));
            assert_eq!(mex(entry.seen.into_iter()), run.values[heap]);
        }
        assert!(entries.next().is_none());
    }
}
