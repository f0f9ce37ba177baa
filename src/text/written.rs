//! A text that has been written, with what it has had to leave out.

use super::message::Message;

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
