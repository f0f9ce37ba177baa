//! Telling rare values from common ones.

use crate::model::Nimber;

/// A value is rare if it has an even number of the mask's bits. In some games that holds for every
/// other heap, and the opposite for those between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SparseSpace {
    mask: u32,
    /// The parity of the heaps for which the opposite holds.
    opposite: Option<usize>,
}

impl SparseSpace {
    /// The one with the fewest rare heaps among `values`, which begin with heap 0. `splitting` has
    /// the numbers of counters that a move may take if it leaves two heaps.
    pub fn best(values: &[Nimber], splitting: &[usize]) -> Self {
        let size = (values.iter().max().map_or(0, |most| most.index()) + 1).next_power_of_two();
        let mut excess = vec![0_i64; 2 * size];
        for (heap, value) in values.iter().enumerate().skip(1) {
            excess[value.index() + heap % 2 * size] += 1;
        }
        // After a Walsh-Hadamard transform, each entry is its mask's rare heaps less its common ones.
        for half in (0..=size.ilog2()).map(|bit| 1 << bit) {
            for (low, high) in excess.chunks_mut(2 * half).map(|both| both.split_at_mut(half)) {
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        // Two common heaps xor to a rare value by parity too, if all takes have the same parity.
        let parity = splitting.first().map(|take| take % 2);
        let parity = parity.filter(|&own| splitting.iter().all(|take| take % 2 == own));
        let candidates = (0..size).flat_map(|mask| {
            let space = |opposite| Self { mask: mask as u32, opposite };
            let by_parity = parity.map(|parity| {
                let sign = if parity == 0 { 1 } else { -1 };
                (sign * excess[size + mask], space(Some(1 - parity)))
            });
            [(excess[mask], space(None))].into_iter().chain(by_parity)
        });
        candidates.min_by_key(|own| own.0).map_or(Self { mask: 0, opposite: None }, |own| own.1)
    }

    #[inline]
    pub fn is_rare(self, heap: usize, value: Nimber) -> bool {
        (value.0 & self.mask).count_ones().is_multiple_of(2) != (self.opposite == Some(heap % 2))
    }

    /// Heap 0 is no heap, and is left out.
    pub fn rare_heaps(self, values: &[Nimber]) -> Vec<usize> {
        (1..values.len()).filter(|&heap| self.is_rare(heap, values[heap])).collect()
    }
}
