//! A usual way of getting a game's solver wrong.

use std::sync::Arc;

use super::{Answer, PartLook, Setup, StateLook};
use crate::{
    flawed::{Flaw, Recording},
    model::Nimber,
    playback::{Scope, search::SearchRun, table::TableRun},
    solve::{Halt, Monitor, Solution},
    text::lookup,
};

#[derive(Clone, Copy)]
pub struct About {
    /// The name in documents.
    pub id: &'static str,
    pub name: &'static str,
    /// What a program with the bug behaves as if. `None` for a variant that is right.
    pub habit: Option<&'static str>,
    /// The rule that it breaks, or what there is to know about it.
    pub rule: &'static str,
}

impl About {
    /// With its words in the current language.
    pub(super) fn of(id: &'static str) -> Self {
        let message = |part| lookup(&format!("bug-{id}-{part}"));
        Self {
            id,
            name: message("name").unwrap_or(id),
            habit: message("habit"),
            rule: message("rule").unwrap_or_default(),
        }
    }
}

pub trait Bug: Send + Sync {
    fn about(&self) -> About;

    /// What a program with this bug answers.
    fn verdict(&self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt>;

    fn run(&self, case: &dyn Setup, scope: Scope, monitor: &Monitor) -> Result<FlawedRun, Halt>;

    /// For a bug with a number in it: the one that could spoil cases with these right verdicts.
    fn fitted_to(&self, _verdicts: &[&str]) -> Option<Box<dyn Bug>> {
        None
    }
}

/// A run with a bug, beside the right one.
pub enum FlawedRun {
    Search(Box<FlawedSearch>),
    Table(Box<FlawedTable>),
}

pub struct FlawedSearch {
    pub flaw: Flaw,
    pub recording: Recording,
    /// The real search on the game as the bug has it. It lays the graph out.
    pub layout: SearchRun,
    pub look: Arc<dyn StateLook>,
    /// The right values of all states. One that only the bug knows has a code beyond these.
    pub truth: Solution,
    pub right: (SearchRun, Arc<dyn StateLook>),
}

pub struct FlawedTable {
    pub table_bug: TableBug,
    /// The table as the bug fills it.
    pub run: TableRun,
    pub right: TableRun,
    pub look: Arc<dyn PartLook>,
    pub answer: Answer,
}

/// How a bug gets from the table to its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableBug {
    /// As it should. The fault is in the table.
    None,
    /// It adds the parts' values.
    Adds,
    /// It takes the side that began the game to be on the move.
    IgnoresTurn,
}

impl TableBug {
    pub fn total(self, values: impl Iterator<Item = Nimber>) -> Nimber {
        match self {
            Self::Adds => Nimber(values.map(|value| value.0).sum()),
            Self::None | Self::IgnoresTurn => Nimber::sum(values),
        }
    }
}
