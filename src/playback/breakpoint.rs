//! Where someone wants a run to stop, and which states they are watching.
//!
//! States go by name, so both outlive an edit of the board and a change of method.

use serde::{Deserialize, Serialize};

/// Something that happens to one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Decided,
    Popped,
    Counter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "when", rename_all = "lowercase", deny_unknown_fields)]
pub enum Breakpoint {
    /// For a table, the entry is computed.
    Decided {
        state: String,
    },
    Popped {
        state: String,
    },
    Counter {
        state: String,
    },
    /// The first step of the layer with this number, or of each.
    Layer {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        number: Option<u32>,
    },
    /// The start is decided.
    Start {},
    /// A Grundy value larger than this is computed.
    Exceeds {
        value: u32,
    },
}

impl Trigger {
    pub fn on(self, state: String) -> Breakpoint {
        match self {
            Self::Decided => Breakpoint::Decided { state },
            Self::Popped => Breakpoint::Popped { state },
            Self::Counter => Breakpoint::Counter { state },
        }
    }
}

impl Breakpoint {
    pub fn state_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Decided { state } | Self::Popped { state } | Self::Counter { state } => {
                Some(state)
            }
            Self::Layer { .. } | Self::Start {} | Self::Exceeds { .. } => None,
        }
    }

    pub fn of_state(&self) -> Option<(Trigger, &str)> {
        match self {
            Self::Decided { state } => Some((Trigger::Decided, state)),
            Self::Popped { state } => Some((Trigger::Popped, state)),
            Self::Counter { state } => Some((Trigger::Counter, state)),
            Self::Layer { .. } | Self::Start {} | Self::Exceeds { .. } => None,
        }
    }
}

/// Those of one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub breakpoints: Vec<Breakpoint>,
    pub watched: Vec<String>,
}

/// One mark, to be set or cleared.
#[derive(Clone, Debug)]
pub enum Mark {
    Break(Breakpoint),
    Watch(String),
}

impl Marks {
    pub fn has(&self, mark: &Mark) -> bool {
        match mark {
            Mark::Break(breakpoint) => self.breakpoints.contains(breakpoint),
            Mark::Watch(name) => self.watched.contains(name),
        }
    }

    pub fn toggle(&mut self, mark: Mark) {
        match (self.has(&mark), mark) {
            (true, Mark::Break(breakpoint)) => {
                self.breakpoints.retain(|other| *other != breakpoint);
            }
            (true, Mark::Watch(name)) => self.watched.retain(|other| *other != name),
            (false, Mark::Break(breakpoint)) => self.breakpoints.push(breakpoint),
            (false, Mark::Watch(name)) => self.watched.push(name),
        }
    }
}
