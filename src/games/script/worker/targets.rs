//! What a hook has returned, as text in one buffer. Most targets are known positions, and so never
//! need a string of their own.

use smallvec::SmallVec;

use super::{
    encoding::{MAX_NESTING, encode},
    fast::Value,
};
use crate::{
    games::script::limits::Limit,
    text::{Message, m},
};

/// Taken at once, since growing to it in steps costs more than a short move does.
const USUAL_BYTES: usize = 128;

/// Each target is a position, or a sum of any number of them.
#[derive(Default)]
pub struct Targets {
    text: String,
    /// Where each position ends in the text, and each target among the positions.
    position_ends: SmallVec<[usize; 8]>,
    target_ends: SmallVec<[usize; 8]>,
    pub has_sums: bool,
}

impl Targets {
    pub fn add(&mut self, target: &Value, size: Limit) -> Result<(), Message> {
        if self.text.is_empty() {
            self.text.reserve(USUAL_BYTES);
        }
        self.add_parts(target, size, 0, &mut 0)?;
        self.target_ends.push(self.position_ends.len());
        Ok(())
    }

    /// `count` is of the parts so far, at every depth.
    fn add_parts(
        &mut self,
        value: &Value,
        size: Limit,
        depth: usize,
        count: &mut usize,
    ) -> Result<(), Message> {
        let Value::Parts(parts) = value else {
            encode(value, size, &mut self.text)?;
            self.position_ends.push(self.text.len());
            return Ok(());
        };
        if depth == MAX_NESTING {
            return Err(m!("script-most-nesting", most = MAX_NESTING.to_string()));
        }
        *count += parts.len();
        if *count as u64 > size.value {
            return Err(size.passed(m!("script-position-too-large")));
        }
        self.has_sums = true;
        parts.iter().try_for_each(|part| self.add_parts(part, size, depth + 1, count))
    }

    pub fn count(&self) -> usize {
        self.target_ends.len()
    }

    /// Roughly what it takes in memory.
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&*self.position_ends) + size_of_val(&*self.target_ends)
    }

    /// The text of each position in a target.
    pub fn positions(&self, target: usize) -> impl ExactSizeIterator<Item = &str> {
        let span = |ends: &[usize], index: usize| {
            index.checked_sub(1).map_or(0, |before| ends[before])..ends[index]
        };
        span(&self.target_ends, target)
            .map(move |index| &self.text[span(&self.position_ends, index)])
    }
}
