//! What a file held when it was read or written, so that a save can tell what it would destroy.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{Content, FileError, load_text, retro, tidy};
use crate::text::has_heading;

/// Whether `text` has a heading, a sample's output or a document's comments, which a save drops.
pub fn has_comments(text: &str) -> bool {
    has_heading(text) || retro::has_comments(text) || Content::has_output(text)
}

/// It goes by the text, since times are coarse on some disks and change with a mere copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    hash: u64,

    pub has_comments: bool,
}

impl Stamp {
    pub fn of(text: &str) -> Self {
        let (text, mut hasher) = (tidy(text), DefaultHasher::new());
        text.hash(&mut hasher);
        Self { hash: hasher.finish(), has_comments: has_comments(&text) }
    }

    /// Whether `path` now holds something else. A file that has gone has nothing to lose.
    pub fn is_outdated(self, path: &Path) -> bool {
        match load_text(path) {
            Ok(text) => Self::of(&text) != self,
            Err(error) => !matches!(error, FileError::Io(_)),
        }
    }
}
