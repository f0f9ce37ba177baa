//! The `.retro` document: TOML that a person can read and diff. docs/formats.md describes it.

mod board_text;
mod faults;
mod migration;
mod reading;
mod saved;
#[cfg(test)]
mod tests;
mod tokens;
mod writing;

pub use tokens::check_size;
pub use writing::write;

use super::Content;
use crate::{
    contract::Game,
    text::{Line, TextError, opening_lines, without_heading},
};
use reading::read_plain;

pub fn recognises(text: &str) -> bool {
    let lines = opening_lines(text);
    let first = lines.iter().map(Line::plain).find(|line| !line.starts_with('#'));
    matches!(
        first.as_ref().and_then(|line| line.split('=').next()).map(str::trim),
        Some("format" | "game" | "title" | "notes" | "judge_id" | "[view]" | "[[case]]")
    )
}

pub fn has_comments(text: &str) -> bool {
    recognises(text) && tokens::has_comments(text)
}

/// Reads `text` as it is, or failing that with its keys and punctuation made plain.
pub fn read(text: &str, expected: Option<&dyn Game>) -> Result<Content, TextError> {
    let text = without_heading(text);
    check_size(&text)?;
    read_plain(&text, expected).or_else(|error| {
        let folded = tokens::with_plain_code(&text);
        if folded == text { Err(error) } else { read_plain(&folded, expected) }
    })
}
