//! The solvers. They know the two shapes of game in `model`, and no particular game.

mod cancel;
mod grundy;
mod reachable;
mod retrograde;
mod solution;

pub use cancel::{Cancel, Cancelled};
pub use grundy::{GrundyTable, WinningMove};
pub use reachable::{Reachable, reachable_parts};
pub use retrograde::Searchable;
pub use solution::Solution;
