//! How a program's dump of values is divided among the cases of an input.

use std::sync::Arc;

use crate::contract::Setup;

pub struct DumpLayout {
    /// How many cases the dump's `Case` lines can refer to.
    pub case_count: usize,
    pub tables: DumpTables,
    /// Whether those cases are found by judging the input, and so are no cases of a document. The
    /// program may then hold states that the judge never reaches.
    pub is_inside_input: bool,
    /// The game behind one answer, if the dump is to be held against that game alone.
    pub only_game: Option<Arc<dyn Setup>>,
}

/// How many tables of values a program fills for one input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DumpTables {
    OnePerCase,
    /// One for all cases, so `Case` lines mean nothing.
    OneForAll,
    /// Either will do, since a position has one value in all cases. The `Case` lines tell which.
    Either,
}
