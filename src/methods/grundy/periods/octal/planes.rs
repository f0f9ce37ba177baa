//! For each value, the set of heaps that have it, so that one operation serves a block of heaps.

#![expect(clippy::inline_always, reason = "only inlined code gets the wider vector instructions")]

use std::array;

use crate::model::Nimber;

const WORDS: usize = 4;
pub const BLOCK: usize = 64 * WORDS;
/// Bits before heap 0, since a block of partners may begin before it.
const MARGIN: usize = 64;

/// A bit for each of some consecutive heaps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Block([u64; WORDS]);

impl Block {
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.0 = array::from_fn(|word| self.0[word] | other.0[word]);
    }

    #[inline(always)]
    pub fn contains(&self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    pub fn is_full(&self) -> bool {
        self.0 == [u64::MAX; WORDS]
    }
}

/// Each set ends a block after its last heap, so that of a rare value stays short.
#[derive(Default)]
pub struct Planes(Vec<Vec<u64>>);

impl Planes {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn insert(&mut self, heap: usize, value: Nimber) {
        if self.0.len() <= value.index() {
            self.0.resize(value.index() + 1, Vec::new());
        }
        let (plane, bit) = (&mut self.0[value.index()], heap + MARGIN);
        plane.resize(bit / 64 + WORDS + 1, 0);
        plane[bit / 64] |= 1 << (bit % 64);
    }

    /// At least the values that some heap from `first` on has.
    pub fn values_from(&self, first: isize) -> impl Iterator<Item = Nimber> {
        let word = MARGIN.saturating_add_signed(first) / 64;
        let planes = (0..).map(Nimber).zip(&self.0);
        planes.filter(move |(_, plane)| plane.len() > word + WORDS).map(|(value, _)| value)
    }

    /// Which of the heaps from `first` have `value`.
    #[inline(always)]
    pub fn block(&self, value: Nimber, first: isize) -> Block {
        let bit = MARGIN.saturating_add_signed(first);
        let (word, shift) = (bit / 64, bit % 64);
        let words = self.0.get(value.index()).and_then(|plane| plane.get(word..=word + WORDS));
        words.map_or_else(Block::default, |words| {
            Block(array::from_fn(|at| words[at] >> shift | words[at + 1] << 1 << (63 - shift)))
        })
    }
}
