//! The retrograde search on show: one view, over a history that is either right or flawed.

mod flawed;
mod history;
mod right;
mod stage;
mod view;

pub use flawed::flawed;
pub use right::right;
pub use view::labels;
