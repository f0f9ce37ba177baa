//! The tabs of the right-hand panel.

use crate::text::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Charts,
    Watch,
    Bugs,
    Program,
    Play,
    Lesson,
}

impl Side {
    pub fn named() -> [(Self, &'static str); 6] {
        [
            (Self::Charts, t!("side-charts")),
            (Self::Play, t!("side-play")),
            (Self::Lesson, t!("side-lesson")),
            (Self::Watch, t!("side-watch")),
            (Self::Bugs, t!("side-bugs")),
            (Self::Program, t!("side-program")),
        ]
    }
}
