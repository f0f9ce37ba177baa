//! Tables of values over a game's own coordinates.

mod coordinates;
mod options;

pub use coordinates::{MOST_COORDINATES, SteppedTable, Tabulated};
pub use options::{DrawnTable, TableOptions};
