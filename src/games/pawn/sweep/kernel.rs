//! The inner loops. They are plain loops over fixed arrays, which the compiler turns into whichever
//! vector instructions it is asked for.
#![expect(clippy::inline_always, reason = "only what is inlined gets the chosen instructions")]

use pulp::{Arch, Simd, WithSimd};

use super::bit_places::{LANES, Layout};
use crate::{games::pawn::rules::RED, model::Player};

type Lanes = [u64; LANES];

/// `array::from_fn`, whose closure is not always inlined, and then loses the vector instructions.
macro_rules! lanes {
    (|$lane:ident| $word:expr) => {{
        let mut words: Lanes = [0; LANES];
        for ($lane, word) in words.iter_mut().enumerate() {
            *word = $word;
        }
        words
    }};
}

/// Where Black stands on an even place, by its colour in the first lane.
const EVEN_LANES: [Lanes; 2] = [[1, 0, 1, 0, 1, 0, 1, 0], [0, 1, 0, 1, 0, 1, 0, 1]];

/// One side's half of a ply.
pub struct Pass<'a> {
    pub layout: &'a Layout,
    pub side: Player,
    pub finds_wins: bool,
    pub counts: bool,
    /// The side's own table that this ply does not write.
    pub kept: &'a [u64],
    /// The other side's table that moves are looked up in.
    pub moves_to: &'a [u64],
    pub others_changed: &'a [bool],
}

struct Rows<'a> {
    pass: &'a Pass<'a>,
    first: usize,
    words: &'a mut [u64],
    changed: &'a mut [bool],
}

impl WithSimd for Rows<'_> {
    type Output = u64;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> u64 {
        let (pass, layout, mut found) = (self.pass, self.pass.layout, 0);
        let rows = self
            .words
            .chunks_exact_mut(layout.row_words())
            .zip(self.changed.chunks_exact_mut(layout.planes));
        for (first, (words, changed)) in (self.first..).zip(rows) {
            for (plane, (words, changed)) in
                words.chunks_exact_mut(layout.stride).zip(changed).enumerate()
            {
                let count = if layout.is_free[first] && pass.is_stirred(first, plane) {
                    pass.row(first, plane, words)
                } else {
                    0
                };
                (*changed, found) = (count > 0, found + count);
            }
        }
        found
    }
}

impl Pass<'_> {
    /// Updates the rows in `words`, which begin with that of the red on `first`.
    pub fn rows(&self, arch: Arch, first: usize, words: &mut [u64], changed: &mut [bool]) -> u64 {
        arch.dispatch(Rows { pass: self, first, words, changed })
    }

    /// Whether anything that a row can move to has changed in the last ply.
    #[inline(always)]
    fn is_stirred(&self, first: usize, plane: usize) -> bool {
        let Layout { width, planes, .. } = *self.layout;
        let has_changed = |row: usize, plane: usize| self.others_changed[row * planes + plane];
        if self.side == RED {
            [first - width, first - 1, first, first + 1, first + width]
                .into_iter()
                .any(|row| has_changed(row, plane))
        } else {
            (plane.saturating_sub(1)..planes.min(plane + 2)).any(|plane| has_changed(first, plane))
        }
    }

    #[inline(always)]
    fn row(&self, first: usize, plane: usize, words: &mut [u64]) -> u64 {
        let layout = self.layout;
        let (start, chunks) = (
            layout.word(first, plane, first + 1),
            (layout.cells().end - first - 1).div_ceil(LANES),
        );
        let at = |start: usize| {
            &self.moves_to[start..start + chunks * LANES].as_chunks::<LANES>().0[..chunks]
        };
        let (written, kept) = (
            &mut words[first + 1..].as_chunks_mut().0[..chunks],
            &self.kept[start..].as_chunks().0[..chunks],
        );
        if self.side == RED {
            // Written out, because an array's `map` is not inlined here.
            let (down, across) = (layout.width, layout.row_words());
            let back =
                [at(start - 1), at(start - down), at(start - across), at(start - down * across)];
            let forth =
                [at(start + 1), at(start + down), at(start + across), at(start + down * across)];
            return self.decide(
                written,
                kept,
                #[inline(always)]
                |i| {
                    lanes!(|l| {
                        back[0][i][l]
                            | back[1][i][l]
                            | back[2][i][l]
                            | back[3][i][l]
                            | forth[0][i][l]
                            | forth[1][i][l]
                            | forth[2][i][l]
                            | forth[3][i][l]
                    })
                },
            );
        }
        // From bit k of an odd place, left, right and up lead to bits k, k + 1 and k − half of the
        // even ones. From an even place, each is one bit lower.
        let (own, half) = (at(start), layout.width / 2);
        let lower = EVEN_LANES[layout.colour(self.side, first, first + 1)];
        if layout.planes == 1 {
            return self.decide(
                written,
                kept,
                #[inline(always)]
                |i| {
                    lanes!(|l| {
                        let to = own[i][l];
                        (to | to << half) << lower[l] | to >> (1 - lower[l])
                    })
                },
            );
        }
        // The first row is all walls, so it stands in for a plane that is not there.
        let before = at(if plane > 0 { start - layout.stride } else { 0 });
        let after = at(if plane + 1 < layout.planes { start + layout.stride } else { 0 });
        self.decide(
            written,
            kept,
            #[inline(always)]
            |i| {
                lanes!(|l| {
                    let up_by = |bits: u64| own[i][l] << bits | before[i][l] >> 1 >> (63 - bits);
                    let right = own[i][l] >> (1 - lower[l]) | after[i][l] << 63 << lower[l];
                    up_by(lower[l]) | up_by(lower[l] + half as u64) | right
                })
            },
        )
    }

    /// `reach` gives the cells that have a move into the other side's table.
    #[inline(always)]
    fn decide(&self, written: &mut [Lanes], kept: &[Lanes], reach: impl Fn(usize) -> Lanes) -> u64 {
        // A state is won with a move to a lost one, and lost with no move to one that is not won.
        let flip = if self.finds_wins { 0 } else { u64::MAX };
        let mut found: Lanes = [0; LANES];
        for (index, (written, kept)) in written.iter_mut().zip(kept).enumerate() {
            let reach = reach(index);
            // The lost cells are among those not won, so the two differ in the open ones.
            let new: Lanes = lanes!(|l| (written[l] ^ kept[l]) & (reach[l] ^ flip));
            *written = lanes!(|l| written[l] ^ new[l]);
            found = if self.counts {
                lanes!(|l| found[l] + u64::from(new[l].count_ones()))
            } else {
                lanes!(|l| found[l] | new[l])
            };
        }
        if self.counts { found.iter().sum() } else { u64::from(found != [0; LANES]) }
    }
}
