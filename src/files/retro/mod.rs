//! The `.retro` document: TOML that a person can read and diff. docs/formats.md describes it.

mod board_text;
mod faults;
mod migration;
mod reading;
mod saved;
#[cfg(test)]
mod tests;
mod writing;

pub use writing::write;

use super::Content;
use crate::{
    contract::Game,
    text::{Line, Piece, Syntax, TextError, m, opening_lines, without_heading},
};
use reading::read_plain;

/// Of keys and punctuation, which take the parser a hundred times their size in memory.
const MOST_CODE_MEBIBYTES: usize = 8;
const TOML: Syntax = Syntax {
    comments: &[["#", "\n"]],
    strings: &[("\"\"\"", true), ("'''", false), ("\"", true), ("'", false)],
};

pub fn recognises(text: &str) -> bool {
    let lines = opening_lines(text);
    let first = lines.iter().map(Line::plain).find(|line| !line.starts_with('#'));
    matches!(
        first.as_ref().and_then(|line| line.split('=').next()).map(str::trim),
        Some("format" | "game" | "title" | "notes" | "judge_id" | "[view]" | "[[case]]")
    )
}

pub fn has_comments(text: &str) -> bool {
    recognises(text) && TOML.pieces(text).any(|(piece, _)| piece == Piece::Comment)
}

pub fn check_size(text: &str) -> Result<(), TextError> {
    let (most, mut offset, mut code) = (MOST_CODE_MEBIBYTES << 20, 0, 0);
    if text.len() <= most {
        return Ok(());
    }
    for (piece, own) in TOML.pieces(text) {
        code += if piece == Piece::Code { own.len() } else { 0 };
        if code > most {
            return Err(TextError::at_offset(
                text,
                offset,
                m!("retro-too-large", most = MOST_CODE_MEBIBYTES),
            ));
        }
        offset += own.len();
    }
    Ok(())
}

pub fn read(text: &str, expected: Option<&dyn Game>) -> Result<Content, TextError> {
    let text = without_heading(text);
    check_size(&text)?;
    TOML.read(&text, |text| read_plain(text, expected))
}
