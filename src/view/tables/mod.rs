//! Tables of values over a game's own coordinates.

mod coordinates;
mod long_table;
mod options;

pub use coordinates::{MOST_COORDINATES, SteppedTable, Tabulated};
pub use long_table::{LongEntry, LongTable, Window};
pub use options::{DrawnTable, TableOptions};
