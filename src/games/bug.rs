//! A usual way of getting a game's solver wrong.

use crate::{flawed::Flaw, model::Nimber, text::lookup};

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
}

impl Bug {
    pub const STACK: Self = Self::in_search("stack", Flaw::Stack);
    pub const LOSER_HURRIES: Self = Self::in_search("loser-hurries", Flaw::LoserHurries);
    pub const QUEUED_TWICE: Self = Self::in_search("queued-twice", Flaw::QueuedTwice);
    pub const CYCLE_IS_DRAW: Self = Self::in_search("cycle-is-draw", Flaw::CycleIsDraw);
    pub const CUT_OFF: Self = Self::in_search("cut-off", Flaw::CutOff(10));
    pub const TWO_PASS: Self = Self::in_search("two-pass", Flaw::TwoPass);

    const fn in_search(id: &'static str, flaw: Flaw) -> Self {
        Self { id, kind: BugKind::Search(flaw) }
    }

    pub const fn in_rules(id: &'static str) -> Self {
        Self { id, kind: BugKind::Rules }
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

    /// For a bug with a number in it: the one that could spoil cases with these right verdicts.
    pub fn fitted_to(self, verdicts: &[&str]) -> Self {
        let plies = |verdict: &&str| verdict.rsplit(' ').next()?.parse::<u32>().ok();
        match (self.kind, verdicts.iter().filter_map(plies).min()) {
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
