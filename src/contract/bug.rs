//! A usual way of getting a game's solver wrong. Its game or its method knows it by its id.

use crate::text::lookup;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bug {
    /// The name in documents, and in the ids of its messages.
    pub id: &'static str,
    /// The number in a bug that has one, such as the depth of a cut-off, once it has been fitted.
    pub bound: Option<u32>,
}

impl Bug {
    pub const fn new(id: &'static str) -> Self {
        Self { id, bound: None }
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
}
