//! The steps of a retrograde search.
//!
//! First comes one step per terminal state. Then each pop is a step, followed by one step per
//! move into the popped state. Last comes one step per state left undecided.
//!
//! No step is stored. The solution has the queue, each state's rank in it, and how many states had
//! been queued after each pop. After `i` pops:
//!
//! - the queue is `order[i..pushed[i]]`, and a state is decided if its rank is below `pushed[i]`;
//! - a state's counter is its number of moves, less those to states with a rank below `i`;
//! - the steps inside a pop come from listing that state's predecessors again.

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
