//! What can go wrong with a file. The caller knows the file's name, and adds it.

use std::io;

use crate::{
    games::Unfinished,
    text::{TextError, t},
};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{}", without_code(.0))]
    Io(io::Error),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{}", t!("file-too-large", most = .0.to_string()))]
    TooLarge(u64),
    #[error("{}", t!("file-unfinished", case = case.to_string(), fault = fault.to_string()))]
    Unfinished { case: usize, fault: Unfinished },
    #[error("{0}")]
    Unfit(String),
    #[error(transparent)]
    Toml(#[from] toml::ser::Error),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The system's message, without its `(os error 2)`.
fn without_code(error: &io::Error) -> String {
    error.to_string().split(" (os error").take(1).collect()
}
