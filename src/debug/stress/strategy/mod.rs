//! The ways in which a stress gets its inputs, and makes a failing one smaller.

mod by_cases;
mod by_choices;
mod shrink_cases;
mod shrink_choices;

pub use by_cases::Listed;
pub use by_choices::Drawn;
