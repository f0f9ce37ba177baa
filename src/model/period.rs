//! The period of a heap game's values, where the values at hand prove one.

use crate::model::Nimber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// How many heaps, counting heap 0, come before the repetition begins.
    pub preperiod: usize,
    pub length: usize,
}

/// Why a repetition that has lasted long enough must last for ever.
#[derive(Clone, Copy, Debug)]
pub enum PeriodProof {
    /// A value depends only on this many values before it, so one repeated window is enough.
    Window(usize),
    /// Guy and Smith's theorem, for an octal game that takes at most this many counters:
    /// G(n + p) = G(n) for n₀ ≤ n < 2n₀ + p + t, with n₀ ≥ 1, is enough.
    GuySmith(usize),
}

impl PeriodProof {
    /// The least period of `values`, which begin with heap 0. Any proved period is a multiple of
    /// the least one, which needs no more values than it does, so the first found is the least.
    pub fn least_period(self, values: &[Nimber]) -> Option<Period> {
        let count = values.len();
        let longest = if let Self::Window(_) = self { count } else { count / 2 + 1 }.min(count);
        // The Z-algorithm, from the end: how far back the values repeat with each length.
        let from_end = |back: usize| values[count - 1 - back];
        let (mut repeats, mut furthest) = (vec![0_u32], 0..0);
        (1..longest).find_map(|length| {
            let compared = count - length;
            let mut stretch = if furthest.contains(&length) {
                (repeats[length - furthest.start] as usize).min(furthest.end - length)
            } else {
                0
            };
            while stretch < compared && from_end(stretch) == from_end(length + stretch) {
                stretch += 1;
            }
            repeats.push(stretch as u32);
            if length + stretch > furthest.end {
                furthest = length..length + stretch;
            }
            let preperiod = compared - stretch;
            let needed = match self {
                Self::Window(width) => preperiod + width,
                Self::GuySmith(taken) => 2 * preperiod.max(1) + length + taken,
            };
            (compared >= needed).then_some(Period { preperiod, length })
        })
    }
}
