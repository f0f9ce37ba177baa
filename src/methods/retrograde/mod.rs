//! TODO

mod counters;
mod flawed;
pub mod playback;
mod search;
mod shared;
mod solution;
pub mod view;

pub use flawed::{Flaw, Recording};
pub use playback::SearchRun;
pub use search::Searchable;
pub use shared::search_once;
pub use solution::Solution;
pub use view::{AT_WORK, CROWDED};
