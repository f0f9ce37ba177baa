//! The retrograde search on show: one view, over a history that is either right or flawed.

mod flawed;
mod history;
mod map;
mod quiz;
mod right;
mod search_view;
mod stage;

pub use flawed::{FlawedSearch, flawed_view};
pub use right::right;
