//! What there is to say, kept as a value until it is shown. It can then be made on any thread or in
//! another process, and follows a change of language.

use std::{borrow::Cow, fmt};

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use super::{filled, lookup};

/// Made with [`m!`]. It displays in the current language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Message(Form);

type Name = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Form {
    Verbatim(String),
    Number(u64),
    Fixed(Name),
    Filled(Box<(Name, Vec<(Name, Message)>)>),
    Joined(Vec<Message>),
    Lowercase(Box<Message>),
}

impl Message {
    pub const EMPTY: Self = Self(Form::Verbatim(String::new()));

    pub const fn fixed(id: &'static str) -> Self {
        Self(Form::Fixed(Cow::Borrowed(id)))
    }

    pub fn filled(id: impl Into<Name>, values: Vec<(Name, Self)>) -> Self {
        Self(Form::Filled(Box::new((id.into(), values))))
    }

    /// Text that is the same in every language, such as a user's own or the system's.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self(Form::Verbatim(text.to_string()))
    }

    /// The line that it names, if it is a fault with a place.
    pub fn line(&self) -> Option<usize> {
        let Form::Filled(message) = &self.0 else { return None };
        message.1.iter().find(|(name, _)| name == "line")?.1.to_string().parse().ok()
    }

    /// Whether it is the message with this id and some values, or has that among its parts.
    pub fn includes(&self, id: &str) -> bool {
        match &self.0 {
            Form::Filled(message) => {
                message.0 == id || message.1.iter().any(|(_, value)| value.includes(id))
            }
            Form::Joined(parts) => parts.iter().any(|part| part.includes(id)),
            Form::Lowercase(message) => message.includes(id),
            Form::Verbatim(_) | Form::Number(_) | Form::Fixed(_) => false,
        }
    }

    /// A sentence as part of another.
    pub fn lowercase(self) -> Self {
        Self(Form::Lowercase(Box::new(self)))
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, between: impl Argument) -> Self {
        let between = between.into_message();
        Self(Form::Joined(
            parts.into_iter().flat_map(|part| [between.clone(), part]).skip(1).collect(),
        ))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Verbatim(text) => f.write_str(text),
            Form::Number(number) => number.fmt(f),
            Form::Fixed(id) => f.write_str(lookup(id).unwrap_or(id)),
            Form::Filled(message) => {
                let values = message.1.iter().map(|(name, value)| (&**name, value.into()));
                f.write_str(&filled(&message.0, values))
            }
            Form::Joined(parts) => parts.iter().try_for_each(|part| part.fmt(f)),
            Form::Lowercase(message) => f.write_str(&message.to_string().to_lowercase()),
        }
    }
}

impl std::error::Error for Message {}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

impl From<&Message> for FluentValue<'_> {
    fn from(message: &Message) -> Self {
        if let Form::Number(number) = message.0 {
            number.into()
        } else {
            message.to_string().into()
        }
    }
}

impl From<Message> for FluentValue<'_> {
    fn from(message: Message) -> Self {
        (&message).into()
    }
}

/// What can stand for a variable in a message. A string does not turn into one by itself anywhere
/// else, so that words cannot be kept by mistake.
pub trait Argument {
    fn into_message(self) -> Message;
}

impl Argument for Message {
    fn into_message(self) -> Message {
        self
    }
}

impl Argument for String {
    fn into_message(self) -> Message {
        Message(Form::Verbatim(self))
    }
}

impl Argument for &str {
    fn into_message(self) -> Message {
        Message::verbatim(self)
    }
}

impl<T: Argument + Clone> Argument for &T {
    fn into_message(self) -> Message {
        self.clone().into_message()
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn into_message(self) -> Message {
                Message(Form::Number(self.try_into().unwrap_or(u64::MAX)))
            }
        }
    )+};
}
numbers_are_arguments!(u32, u64, usize);

/// Like `t!`, but gives a [`Message`]. For errors, and whatever else outlives a frame.
macro_rules! m {
    ($id:literal) => {
        $crate::text::Message::fixed($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::Message::filled(
            $id,
            vec![$((stringify!($name).into(), $crate::text::Argument::into_message($value))),+],
        )
    };
}
pub(crate) use m;

#[cfg(test)]
mod tests {
    use crate::text::{Language, TextError};

    #[test]
    fn a_message_inside_another_follows_the_language_too() {
        let error = TextError::new(2, 5, m!("solve-positions", count = 1200_u32));
        assert_eq!(error.to_string(), "line 2, column 5: 1,200 positions");
        Language::Chinese.choose();
        assert!(!error.to_string().contains(|letter: char| letter.is_ascii_alphabetic()));
    }
}
