//! The steps of a Grundy computation.
//!
//! Each table entry takes one step per option and one for the mex. Then the position is cut into
//! parts, each part is xored in, the turn is worked out, and each winning move is marked.

mod moment;
mod run;
#[cfg(test)]
mod tests;

pub use moment::{Event, Moment};
pub use run::{PartSum, TableRun};
