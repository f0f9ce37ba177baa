//! The facts about a game that hold for all of its cases.

use std::ops::RangeInclusive;

use super::{Bug, PlainFiles, problem::JudgeRules, shape::ShapeKind};
use crate::text::Message;

pub struct Profile {
    /// The name in documents and after `--game`.
    pub id: &'static str,
    pub name: &'static Message,
    pub rules: &'static [Message],
    /// How the editor is used.
    pub editing_help: &'static [Message],
    /// The kinds of shape that its cases have by nature, the usual one first.
    pub shapes: &'static [ShapeKind],
    /// Whether its cases can be given as graphs of whole positions too, and so in misère play.
    pub unfolds: bool,
    /// The text of what a new document or a new case starts with.
    pub blank: &'static str,
    /// Each is a document, or a plain file that opens with two `//` lines: a title and a note.
    pub examples: &'static [&'static str],
    pub files: PlainFiles,
    /// The numbers that make up the size of an exercise. With none, there are no exercises.
    pub measures: &'static [Measure],
    /// Its own usual bugs, to which those of its methods are added. With `None` it has none at all.
    pub bugs: Option<&'static [Bug]>,
    /// For a game that is a contest problem.
    pub judge: Option<&'static JudgeRules>,
    pub dump_snippets: Option<Snippets>,
    /// Texts to begin a case of one's own from, each with its name.
    pub templates: &'static [(Message, &'static str)],
    /// Whether `solve --json` counts states even for a sum, in place of listing its winning moves.
    pub reports_counts: bool,
    /// Rewrites a board or a state's name from a document of format 1 or 2, where the game's
    /// notation has changed its meaning since.
    pub from_format_2: Option<fn(&str) -> String>,
}

impl Profile {
    pub const USUAL: Self = Self {
        id: "",
        name: &Message::EMPTY,
        rules: &[],
        editing_help: &[],
        shapes: &[ShapeKind::StoredGraph],
        unfolds: false,
        blank: "",
        examples: &[],
        files: PlainFiles::USUAL,
        measures: &[],
        bugs: None,
        judge: None,
        dump_snippets: None,
        templates: &[],
        reports_counts: false,
        from_format_2: None,
    };
}

pub struct Measure {
    pub name: Message,
    pub usual: usize,
    pub range: RangeInclusive<usize>,
}

/// Code for someone's own solver, which writes its values in the `--table` form.
#[derive(Clone, Copy)]
pub struct Snippets {
    pub cpp: &'static str,
    pub python: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum SnippetLanguage {
    Cpp,
    Python,
}

impl Snippets {
    pub fn code(self, language: SnippetLanguage) -> &'static str {
        if language == SnippetLanguage::Cpp { self.cpp } else { self.python }
    }
}
