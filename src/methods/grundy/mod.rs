//! TODO

mod periods;
pub mod play;
pub mod playback;
mod table;
pub mod theorems;
mod view;

pub use periods::{LargeSteps, LargeSum, LongRun, LongTableView, OctalTable, Takes, Window};
pub use playback::{PartSum, TableRun};
pub use table::{GrundyTable, PartMove, mex};
pub use view::TableView;
