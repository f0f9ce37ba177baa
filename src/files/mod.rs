//! Board files: decoding their text, telling what they hold, and writing them safely.

mod built_in;
mod content;
mod cue;
mod decode;
mod disk;
mod error;
mod examples;
mod retro;
mod stamp;
mod stash;
mod toml_fault;

pub use built_in::BuiltIn;
pub use content::{Content, Format, View, all_answers, two_readings};
pub use cue::{Cue, Script};
#[cfg(any(test, fuzzing))]
pub use decode::decode;
pub use decode::tidy;
pub use disk::{is_same_file, load_text, replace, save_text};
pub use error::FileError;
pub use examples::examples;
pub use stamp::{Stamp, has_comments};
pub use stash::{Home, Stash, UnreadText};
