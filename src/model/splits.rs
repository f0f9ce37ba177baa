//! An impartial game whose positions fall apart into independent parts.

/// The number of one kind of part, such as a gap of five cells between two X marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartId(pub u32);

impl PartId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One move in a part, and the parts that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// Which move this is, in the game's own numbering.
    pub choice: u32,
    /// `None` where nothing is left on that side.
    pub parts: [Option<PartId>; 2],
}

/// Parts are numbered so that a move only ever leaves parts with lower numbers.
pub trait SplitRules: Send + Sync {
    /// Visits every move in `part`, in a fixed order. A table has hundreds of millions of them,
    /// so they are handed over one by one rather than listed.
    fn visit_splits(&self, part: PartId, visit: impl FnMut(Split));
}

/// The same rules as a trait object.
pub trait SplitGame: Send + Sync {
    /// Replaces the contents of `out` with every move in `part`.
    fn splits(&self, part: PartId, out: &mut Vec<Split>);

    fn split_count(&self, part: PartId) -> u64;
}

impl<R: SplitRules> SplitGame for R {
    fn splits(&self, part: PartId, out: &mut Vec<Split>) {
        out.clear();
        self.visit_splits(part, |split| out.push(split));
    }

    fn split_count(&self, part: PartId) -> u64 {
        let mut count = 0;
        self.visit_splits(part, |_| count += 1);
        count
    }
}
