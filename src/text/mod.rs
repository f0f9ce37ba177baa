//! Reading typed text: lines that remember their place, and errors that name it.
//!
//! Every game's notation reads through here, so each habit of editors and web pages is forgiven
//! in one place.

mod error;
mod language;
mod line;
mod words;

pub use error::TextError;
pub(crate) use language::t;
pub use language::{Language, filled, lookup};
pub use line::{Line, all_lines, data_lines, without_heading};
pub use words::{abbreviated, capitalised, counted, grouped, shortened};
