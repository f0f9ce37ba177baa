//! The rounds of a stress, which are made and judged while the program runs earlier ones.

mod ahead;
mod backlog;
mod stream;

pub use ahead::{Judgement, Round, Rounds};
pub use backlog::Backlog;
