//! Binary search over numbers that are in no slice.

use std::ops::Range;

/// The first of `range` that is not `is_before`, or its end. Those that are must come first.
pub fn partition_point(mut range: Range<u64>, is_before: impl Fn(u64) -> bool) -> u64 {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if is_before(middle) { middle + 1..range.end } else { range.start..middle };
    }
    range.start
}
