//! Tables of values.
//!
//! A table has three parts. Its user says what each [`Cell`] holds, a [`Layout`] says where the cells
//! and the headings go, and [`draw`] draws them. So a new table needs no drawing code.

mod cell;
mod coordinates;
mod drawing;
pub mod layout;
mod long_table;
mod options;

pub use cell::{Cell, Fill, Role, Text};
pub use coordinates::{MOST_COORDINATES, SteppedTable, Tabulated};
pub use drawing::{draw, draw_decorated, draw_table_title};
pub use layout::{Axis, Layout};
pub use long_table::{LongEntry, LongTable, Window};
pub use options::{DrawnTable, TableOptions};
