//! What can go wrong with a file. The caller knows the file's name, and adds it.

use std::io;

use crate::{
    boards::Unfinished,
    text::{Argument, Message, TextError, m},
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum FileError {
    Io(io::Error),
    Text(TextError),
    TooLarge(u64),
    Unfinished { case: usize, fault: Unfinished },
    Unfit(Message),
}

impl FileError {
    pub fn message(&self) -> Message {
        match self {
            // The system's message, without its `(os error 2)`.
            Self::Io(error) => {
                Message::verbatim(error.to_string().split(" (os error").next().unwrap_or_default())
            }
            Self::Text(error) => error.into_message(),
            Self::TooLarge(most) => m!("file-too-large", most = most.to_string()),
            Self::Unfinished { case, fault } => {
                m!("file-unfinished", case = case.to_string(), fault = &fault.cause)
            }
            Self::Unfit(cause) => cause.clone(),
        }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<TextError> for FileError {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}
