//! The fast solver: all states at one distance are found together, with bit sets.
//!
//! For each pair of red cells and each side to move there are two sets over Black's cell: where that
//! side is known to have lost, and where it is not known to win. An odd ply finds the open states
//! with a move to a lost one. An even ply finds those with no move left that might not lose.
//! Black's moves are shifts of one set, and Red's are an OR over the neighbouring pairs.

mod bit_places;
mod kernel;
#[cfg(test)]
mod tests;
mod word_table;

pub use bit_places::Layout;

use pulp::Arch;
use rayon::prelude::*;

use super::rules::{BLACK, RED};
use crate::{
    boards::At,
    model::{Cancelled, Monitor, Player, Value},
};
use kernel::Pass;
use word_table::Table;

/// With fewer words in a table, a ply is over before other threads could join in.
const WORDS_FOR_THREADS: usize = 1 << 18;

/// Black's cell, and then the reds' in either order.
pub type Placement = [At; 3];

/// One side's tables, each a word for every first red, plane and second red.
struct Tables {
    lost: Table,
    not_won: Table,
    /// Whether each row of each plane changed in the latest ply.
    changed: Vec<bool>,
}

pub struct Sweep {
    layout: Layout,
    /// By the side to move.
    sides: [Tables; 2],
    arch: Arch,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Swept {
    /// For each placement asked about: who is to move, and its value for them.
    pub values: Vec<(Player, Value)>,
    /// The states that Red and Black win at each distance. Empty unless they were counted.
    pub layers: Vec<[u64; 2]>,
}

impl Sweep {
    /// With the widest vector instructions that this processor has.
    pub fn new(layout: Layout) -> Self {
        Self::with(layout, Arch::new())
    }

    fn with(layout: Layout, arch: Arch) -> Self {
        let sides = Player::BOTH.map(|side| {
            let (lost, not_won) = layout.first_tables(side);
            Tables { lost, not_won, changed: vec![true; layout.rows() * layout.planes] }
        });
        Self { layout, sides, arch }
    }

    /// Stops as soon as each of `asked` is decided, unless it `counts` every layer.
    pub fn run(
        mut self,
        asked: &[Placement],
        counts: bool,
        monitor: &Monitor,
    ) -> Result<Swept, Cancelled> {
        let bits: Vec<_> = asked.iter().map(|&placement| self.layout.locate(placement)).collect();
        let mut swept = Swept {
            values: bits.iter().map(|bit| (bit.mover, Value::Draw)).collect(),
            layers: Vec::new(),
        };
        let (mut open, mut decided): (Vec<_>, u64) = ((0..bits.len()).collect(), 0);
        for ply in 0_u32.. {
            monitor.check()?;
            let found = self.ply(ply, counts);
            open.retain(|&place| {
                let (bit, value) = (bits[place], &mut swept.values[place].1);
                let tables = &self.sides[bit.mover as usize];
                if tables.lost[bit.word] & bit.mask != 0 {
                    *value = Value::Loss(ply);
                } else if tables.not_won[bit.word] & bit.mask == 0 {
                    *value = Value::Win(ply);
                }
                *value == Value::Draw
            });
            if found == [0, 0] || (open.is_empty() && !counts) {
                break;
            }
            if counts {
                swept.layers.push(found);
                decided += found[0] + found[1];
                monitor.report_decided(decided, self.layout.states());
            }
        }
        Ok(swept)
    }

    /// Returns how many states each side wins at this distance; without `counts`, only whether any.
    fn ply(&mut self, ply: u32, counts: bool) -> [u64; 2] {
        let finds_wins = ply % 2 == 1;
        if ply == 0 {
            self.mirror(false);
        }
        let earlier = [0, 1].map(|side| self.sides[side].changed.clone());
        let found = Player::BOTH
            .map(|side| self.pass(side, finds_wins, counts, &earlier[side.opponent() as usize]));
        if ply > 0 {
            self.mirror(!finds_wins);
            return if finds_wins { found } else { [found[1], found[0]] };
        }
        // The states in which the game is over were marked before this pass, and changed too.
        self.sides.iter_mut().for_each(|tables| tables.changed.fill(true));
        self.mirror(true);
        let [red, black] = self.layout.endings();
        [red + found[BLACK as usize], black + found[RED as usize]]
    }

    fn pass(
        &mut self,
        side: Player,
        finds_wins: bool,
        counts: bool,
        others_changed: &[bool],
    ) -> u64 {
        let [red, black] = &mut self.sides;
        let (own, other) = if side == RED { (red, &*black) } else { (black, &*red) };
        let (written, kept, moves_to) = if finds_wins {
            (&mut own.not_won, &own.lost, &other.lost)
        } else {
            (&mut own.lost, &own.not_won, &other.not_won)
        };
        let (layout, arch) = (&self.layout, self.arch);
        let pass = Pass { layout, side, finds_wins, counts, kept, moves_to, others_changed };
        let (row_words, planes) = (layout.row_words(), layout.planes);
        if written.len() < WORDS_FOR_THREADS {
            return pass.rows(arch, 0, written, &mut own.changed);
        }
        let rows =
            written.par_chunks_mut(row_words).zip(own.changed.par_chunks_mut(planes)).enumerate();
        rows.map(|(row, (words, changed))| pass.rows(arch, row, words, changed)).sum()
    }

    /// Only pairs in ascending order are solved. A red's step up or down can take it past the other,
    /// so the pairs that are just out of order are copied from their twins.
    fn mirror(&mut self, is_lost: bool) {
        let (layout, Tables { lost, not_won, changed }) =
            (&self.layout, &mut self.sides[BLACK as usize]);
        let table = if is_lost { lost } else { not_won };
        for first in layout.cells().rev() {
            for plane in 0..layout.planes {
                if !changed[first * layout.planes + plane] {
                    continue;
                }
                for second in first + 1..(first + layout.width).min(layout.cells().end) {
                    let word = table[layout.word(first, plane, second)];
                    let twin =
                        std::mem::replace(&mut table[layout.word(second, plane, first)], word);
                    changed[second * layout.planes + plane] |= twin != word;
                }
            }
        }
    }
}
