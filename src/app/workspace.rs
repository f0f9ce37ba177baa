//! The four things that a person comes to do.

use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Workspace {
    #[default]
    Solve,
    Play,
    Debug,
    Teach,
}

impl Workspace {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Play, Self::Debug, Self::Teach];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => t!("workspace-solve"),
            Self::Play => t!("workspace-play"),
            Self::Debug => t!("workspace-debug"),
            Self::Teach => t!("workspace-teach"),
        }
    }
}
