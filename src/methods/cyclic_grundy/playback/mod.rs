//! The steps of giving a graph's states their Grundy values.
//!
//! Each state takes one step per move and one for its value. Then each token is xored in, the
//! outcome is worked out, and each move to a total of 0 is marked.

mod run;
#[cfg(test)]
mod tests;

pub use run::{Event, LabelRun};
