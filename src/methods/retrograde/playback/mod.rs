//! The steps of a retrograde search.
//!
//! First comes one step per terminal state. Then each pop is a step, followed by one step per
//! move into the popped state. Last comes one step per state left undecided.

mod census;
mod moment;
mod pop;
mod run;
#[cfg(test)]
mod tests;

pub use census::Census;
pub use moment::Moment;
pub use pop::{Counter, Edge, Effect, Pop};
pub use run::{Event, SearchRun};
