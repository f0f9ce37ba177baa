//! The vocabulary of the solvers: values, and the two shapes a game can have.

mod digraph;
mod graph;
mod splits;
mod value;

pub use digraph::{Digraph, Move};
pub use graph::{GameGraph, Role, StateId};
pub use splits::{PartId, Split, SplitGame, SplitRules};
pub use value::{Grundy, Nimber, Outcome, Player, Value};
