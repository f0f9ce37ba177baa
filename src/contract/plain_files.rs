//! A game's own plain files, as its judge or its users write them.

use std::sync::Arc;

use super::{Setup, setup::all_shared};
use crate::text::Line;

/// The cases of one file. There is at least one.
#[derive(Clone)]
pub struct Batch<S = Arc<dyn Setup>> {
    /// The number that some judges put before the count of cases.
    pub judge_id: u32,
    pub cases: Vec<S>,
}

impl<S> From<S> for Batch<S> {
    fn from(setup: S) -> Self {
        Self { judge_id: 0, cases: vec![setup] }
    }
}

impl<S: Setup + 'static> Batch<S> {
    pub fn shared(self) -> Batch {
        Batch { judge_id: self.judge_id, cases: all_shared(self.cases) }
    }
}

/// How a game's own files are told from others, and laid out.
pub struct PlainFiles {
    pub extensions: &'static [&'static str],
    /// The extension of the format that a text is in, unless it is the first.
    pub other_extension: fn(&str) -> Option<&'static str>,
    /// Whether a text has marks that only this game's files have, whatever its lines look like.
    pub is_plainly: fn(&str) -> bool,
    /// Whether a text looks meant for this game, given its first lines of data: at least one.
    pub recognises: fn(&str, &[Line<'_>]) -> bool,
    /// Whether lines that another game has recognised might well be meant for this one.
    pub is_rival_for: fn(&[Line<'_>]) -> bool,
    /// The encoding that a file names for itself. Only what is ASCII in the text can be trusted.
    pub declared_encoding: fn(&str) -> Option<String>,
    /// Whether a text has comments or the like, which its cases do not hold and a save would drop.
    pub has_comments: fn(&str) -> bool,
    /// The first line, from the judge's id and the count of cases.
    pub header: Option<fn(u32, usize) -> String>,
    /// Whether a file with no header has a case on each line. Otherwise it has one in all.
    pub is_case_per_line: bool,
    /// Whether people write the files in another program, while the window follows.
    pub are_written_elsewhere: bool,
}

impl PlainFiles {
    pub const USUAL: Self = Self {
        extensions: &["in"],
        other_extension: |_| None,
        is_plainly: |_| false,
        recognises: |_, _| false,
        is_rival_for: |_| false,
        declared_encoding: |_| None,
        has_comments: |_| false,
        header: None,
        is_case_per_line: false,
        are_written_elsewhere: false,
    };
}
