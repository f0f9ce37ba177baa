//! Board files: decoding their text, telling what they hold, and writing them safely.

mod built_in;
mod content;
mod cue;
mod decode;
mod disk;
mod error;
mod examples;
mod retro;

pub use built_in::BuiltIn;
pub use content::{Content, Format, View};
pub use cue::{Cue, Script};
pub use decode::tidy;
pub use disk::{load, load_from, load_text, replace, save};
pub use error::FileError;
pub use examples::examples;
