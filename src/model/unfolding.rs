//! A sum as whole positions: sorted lists of parts, since parts have no order among themselves.

use super::{PartId, Split};

/// A move in one part of a whole position.
pub struct SumMove {
    /// The place of that part in the position.
    pub place: usize,
    pub split: Split,
    pub target: Vec<PartId>,
}

pub trait Unfolding {
    fn splits(&self, part: PartId) -> Vec<Split>;

    /// `parts` without those that make no difference to play.
    fn tidied(&self, parts: Vec<PartId>) -> Vec<PartId> {
        parts
    }

    fn whole(&self, parts: impl IntoIterator<Item = PartId>) -> Vec<PartId> {
        let mut position = self.tidied(parts.into_iter().collect());
        position.sort_unstable();
        position
    }

    /// The position that is left once the part at `place` is split.
    fn after(&self, parts: &[PartId], place: usize, split: &Split) -> Vec<PartId> {
        let others = parts[..place].iter().chain(&parts[place + 1..]).copied();
        self.whole(others.chain(split.leftovers()))
    }

    /// Of equal parts, the first stands for all.
    fn sum_moves(&self, position: &[PartId]) -> impl Iterator<Item = SumMove> {
        let is_first = |&place: &usize| place == 0 || position[place - 1] != position[place];
        (0..position.len()).filter(is_first).flat_map(move |place| {
            self.splits(position[place]).into_iter().map(move |split| {
                let target = self.after(position, place, &split);
                SumMove { place, split, target }
            })
        })
    }

    fn move_between(&self, from: &[PartId], to: &[PartId]) -> Option<SumMove> {
        self.sum_moves(from).find(|step| step.target == to)
    }
}
