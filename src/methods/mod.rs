//! TODO

mod bugs;
pub mod cyclic_grundy;
pub mod grundy;
mod printed;
pub mod retrograde;
#[cfg(test)]
mod tests;
pub mod token_play;
pub mod whole_positions;

pub use bugs::FlawedRun;
pub use cyclic_grundy::Labelling;
pub use grundy::{GrundyTable, LongTableView, OctalTable, PartMove, PartSum, Takes, Window};
pub use retrograde::{AT_WORK, CROWDED, Flaw, SearchRun, Searchable, Solution};
pub use whole_positions::{Rules, too_large};
