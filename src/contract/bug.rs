//! A usual way of getting a game's solver wrong.

use crate::{methods::Flaw, model::Nimber, playback::Method, text::lookup};

#[derive(Clone, Copy)]
pub struct Bug {
    /// The name in documents, and in the ids of its messages.
    pub id: &'static str,
    pub kind: BugKind,
}

#[derive(Clone, Copy)]
pub enum BugKind {
    /// The solver is right, and only [`Game::problem_with`](super::Game::problem_with) is not.
    Rules,
    Search(Flaw),
    Table(TableBug),
    /// It adds the parts that a move leaves too. It can be named, but has no run to show.
    AddsInTable,
}

impl Bug {
    pub const STACK: Self = Self::in_search("stack", Flaw::Stack);
    pub const LOSER_HURRIES: Self = Self::in_search("loser-hurries", Flaw::LoserHurries);
    pub const QUEUED_TWICE: Self = Self::in_search("queued-twice", Flaw::QueuedTwice);
    pub const CYCLE_IS_DRAW: Self = Self::in_search("cycle-is-draw", Flaw::CycleIsDraw);
    pub const CUT_OFF: Self = Self::in_search("cut-off", Flaw::CutOff(10));
    pub const TWO_PASS: Self = Self::in_search("two-pass", Flaw::TwoPass);
    pub const SUM_FOR_XOR: Self = Self::new("sum-for-xor", BugKind::Table(TableBug::Adds));
    pub const SUM_IN_TABLE: Self = Self::new("sum-in-table", BugKind::AddsInTable);

    pub const fn new(id: &'static str, kind: BugKind) -> Self {
        Self { id, kind }
    }

    const fn in_search(id: &'static str, flaw: Flaw) -> Self {
        Self::new(id, BugKind::Search(flaw))
    }

    pub const fn in_rules(id: &'static str) -> Self {
        Self::new(id, BugKind::Rules)
    }

    /// Whether a case that is usually solved by `method` can be run with it.
    pub fn suits(self, method: Method) -> bool {
        match self.kind {
            BugKind::Rules => true,
            BugKind::Search(_) => method == Method::Search,
            BugKind::Table(_) => method == Method::Grundy,
            BugKind::AddsInTable => false,
        }
    }

    fn words(self, part: &str) -> Option<&'static str> {
        lookup(&format!("bug-{}-{part}", self.id))
    }

    pub fn name(self) -> &'static str {
        self.words("name").unwrap_or(self.id)
    }

    /// What a program with the bug behaves as if. `None` for a variant that is right.
    pub fn habit(self) -> Option<&'static str> {
        self.words("habit")
    }

    /// The rule that it breaks, or what there is to know about it.
    pub fn rule(self) -> &'static str {
        self.words("rule").unwrap_or_default()
    }

    /// For a bug with a number in it: the one that could spoil answers with these right distances.
    pub fn fitted_to(self, distances: &[u32]) -> Self {
        match (self.kind, distances.iter().min()) {
            // Nobody cuts a search off before each side has had a few turns.
            (BugKind::Search(Flaw::CutOff(_)), Some(shortest @ 5..)) => {
                Self::in_search(self.id, Flaw::CutOff(shortest - 1))
            }
            _ => self,
        }
    }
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
