//! The vocabulary of the solvers: values, and the two shapes a game can have.

mod bisection;
mod digraph;
mod graph;
mod nim_product;
mod splits;
mod value;

pub use bisection::partition_point;
pub use digraph::{Digraph, Move};
pub use graph::{GameGraph, Role, StateId};
pub use nim_product::{fermat_power_within, nim_product};
pub use splits::{PartId, Split, SplitGame, SplitRules};
pub use value::{Grundy, Nimber, Outcome, Player, Value};
