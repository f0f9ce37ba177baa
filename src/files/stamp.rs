//! What a file held when it was read or written, so that a save can tell what it would destroy.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{Content, FileError, load_text, tidy};

/// It goes by the text, since times are coarse on some disks and change with a mere copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    hash: u64,
    /// Whether the file has anything that [no save keeps](Content::unkept).
    pub has_comments: bool,
}

impl Stamp {
    /// Of a text that has been read as `content`.
    pub fn of_read(text: &str, content: &Content) -> Self {
        Self { has_comments: !content.unkept.is_empty(), ..Self::of(text) }
    }

    /// Of a text that has just been saved.
    pub fn of(text: &str) -> Self {
        let (text, mut hasher) = (tidy(text), DefaultHasher::new());
        text.hash(&mut hasher);
        Self { hash: hasher.finish(), has_comments: false }
    }

    /// Whether `path` now holds something else. A file that has gone has nothing to lose.
    pub fn is_outdated(self, path: &Path) -> bool {
        match load_text(path) {
            Ok(text) => Self::of(&text).hash != self.hash,
            Err(error) => !matches!(error, FileError::Io(_)),
        }
    }
}
