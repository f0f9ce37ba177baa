//! The retrograde search on show: one view, over a history that is either right or flawed.

mod flawed;
mod history;
mod map;
mod right;
mod stage;
mod view;

pub use flawed::flawed_view;
pub use map::{AT_WORK, CROWDED};
pub use right::right;
pub use view::labels;
