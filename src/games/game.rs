//! What a game gives the rest of the program: a notation, and boards to start from.

use std::sync::Arc;

use super::{Bug, ExerciseGenerator, Judge, Setup};
use crate::{
    playback::Method,
    text::{Line, Message, TextError, m},
};

pub trait Game: Sync {
    /// The name in documents and after `--game`.
    fn id(&self) -> &'static str;

    fn name(&self) -> &'static str;

    fn rules(&self) -> Vec<&'static str>;

    /// How the editor is used.
    fn editing_help(&self) -> Vec<&'static str>;

    /// The ways in which it can be solved, the usual one first.
    fn methods(&self) -> &'static [Method];

    /// The method that gives a case its verdict.
    fn usual_method(&self) -> Method {
        self.methods()[0]
    }

    /// The same for someone who has chosen a method. Only misère play changes who wins.
    fn deciding_method(&self, chosen: Method) -> Method {
        if chosen == Method::Misere { chosen } else { self.usual_method() }
    }

    /// Those of the plain files that hold this game.
    fn extensions(&self) -> &'static [&'static str] {
        &["in"]
    }

    /// The extension of the plain format that `text` is in.
    fn extension_of(&self, _text: &str) -> &'static str {
        self.extensions()[0]
    }

    /// Whether people write its files in another program, while the window follows.
    fn is_written_elsewhere(&self) -> bool {
        false
    }

    /// Whether `text` has marks that only this game's files have, whatever its lines look like.
    fn is_plainly(&self, _text: &str) -> bool {
        false
    }

    /// The encoding that a file names for itself. Only what is ASCII in `text` can be trusted.
    fn declared_encoding(&self, _text: &str) -> Option<String> {
        None
    }

    /// Whether `text` looks meant for this game. `lines` are its first lines of data, at least one.
    fn recognises(&self, text: &str, lines: &[Line<'_>]) -> bool;

    /// Whether `lines`, which another game has recognised, might well be meant for this one.
    fn is_rival_for(&self, _lines: &[Line<'_>]) -> bool {
        false
    }

    /// Reads a plain file. Every case in it must be a legal position.
    fn read_batch(&self, text: &str) -> Result<Batch, TextError>;

    /// Writes legal positions as a plain file, or says why the format cannot hold them.
    fn write_batch(&self, batch: &Batch, extension: &str) -> Result<Written, Message>;

    /// Reads one case, which may be half-finished.
    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError>;

    /// Reads one case of a document, whose format is fixed even where the plain one has moved on.
    fn read_saved(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        self.read_setup(text)
    }

    /// What `solve` prints for a plain file with no faults, if that is far quicker than reading it.
    fn all_answers(&self, _text: &str) -> Option<String> {
        None
    }

    /// What a new document or a new case starts with.
    fn blank(&self) -> Arc<dyn Setup>;

    /// Each is a document, or a plain file that opens with two `//` lines: a title and a note.
    fn examples(&self) -> &'static [&'static str];

    /// For a game that is a programming problem.
    fn judge(&self) -> Option<&'static dyn Judge> {
        None
    }

    fn bugs(&self) -> &'static [&'static dyn Bug] {
        self.judge().map_or(&[], Judge::bugs)
    }

    fn bug(&self, id: &str) -> Option<&'static dyn Bug> {
        self.bugs().iter().copied().find(|bug| bug.about().id == id)
    }

    fn generator(&self) -> Option<&'static dyn ExerciseGenerator> {
        None
    }

    fn dump_snippets(&self) -> Option<Snippets> {
        None
    }
}

/// Code for someone's own solver, which writes its values in the `--table` form.
#[derive(Clone, Copy)]
pub struct Snippets {
    pub cpp: &'static str,
    pub python: &'static str,
}

/// The cases of one file. There is at least one.
#[derive(Clone)]
pub struct Batch {
    /// The number that some judges put before the count of cases.
    pub judge_id: u32,
    pub cases: Vec<Arc<dyn Setup>>,
}

impl Batch {
    /// For a format that holds a single case.
    pub(super) fn only_case(&self) -> Result<&dyn Setup, Message> {
        match &self.cases[..] {
            [only] => Ok(&**only),
            cases => Err(m!("file-one-case", count = cases.len().to_string())),
        }
    }
}

impl From<Arc<dyn Setup>> for Batch {
    fn from(setup: Arc<dyn Setup>) -> Self {
        Self { judge_id: 0, cases: vec![setup] }
    }
}

pub struct Written {
    pub text: String,
    /// What the format has no place for, such as `the layout`.
    pub omitted: Vec<Message>,
    /// Whether the states go by other names in it.
    pub renames: bool,
}

impl From<String> for Written {
    fn from(text: String) -> Self {
        Self { text, omitted: Vec::new(), renames: false }
    }
}
