//! The vocabulary of the solvers: values, and the two shapes a game can have.

mod graph;
mod splits;
mod value;

pub use graph::{GameGraph, Role, StateId};
pub use splits::{PartId, Split, SplitGame};
pub use value::{Nimber, Outcome, Player, Value};
