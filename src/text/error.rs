//! A fault in a text, with its place.

use super::{Argument, Message, m};

/// Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.into_message())]
pub struct TextError {
    pub line: usize,
    pub column: usize,
    pub cause: Message,
}

impl TextError {
    pub fn new(line: usize, column: usize, cause: Message) -> Self {
        Self { line, column, cause }
    }

    /// A fault at a byte offset of `text`.
    pub fn at_offset(text: &str, offset: usize, cause: Message) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self::new(before.matches('\n').count() + 1, last_line.chars().count() + 1, cause)
    }
}

impl Argument for TextError {
    fn into_message(self) -> Message {
        let Self { line, column, cause } = self;
        m!("text-error", line = line.to_string(), column = column.to_string(), cause = cause)
    }
}
