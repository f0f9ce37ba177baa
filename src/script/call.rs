//! A call of one of the script's hooks, as a message names and places it.

use rhai::{EvalAltResult, NativeCallContext, Position};
use serde::{Deserialize, Serialize};

use super::source::Outline;
use crate::text::{Argument, Message, TextError, m, shortened};

pub type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// The default is the top level.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Call {
    /// Tells one call from the next.
    pub number: u64,
    pub is_running: bool,
    pub function: String,
    pub argument: String,
}

impl Call {
    /// A fault in this call. One with no `position` of its own is placed at the function.
    pub fn fault(&self, source: &str, position: Position, cause: Message) -> Message {
        let call = if self.function.is_empty() {
            m!("script-top-level")
        } else {
            m!("script-in-call", name = &self.function, position = shortened(&self.argument, 80))
        };
        let position =
            if position.is_none() { definition(source, &self.function) } else { position };
        placed(position, m!("script-fault", call = call, cause = cause))
    }
}

/// The line on which a function is defined. Rhai keeps no position for it.
pub fn definition(source: &str, function: &str) -> Position {
    let line = Outline::of(source).line_of(function).and_then(|line| u16::try_from(line).ok());
    line.map_or(Position::NONE, |line| Position::new(line, 1))
}

pub fn placed(position: Position, cause: Message) -> Message {
    match position.line() {
        Some(line) => TextError::new(line, position.position().unwrap_or(1), cause).into_message(),
        None => cause,
    }
}

/// One of our own messages on its way out through Rhai, which gives such an error no position.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Refusal {
    pub at: Position,
    pub cause: Message,
}

impl From<Refusal> for Box<EvalAltResult> {
    fn from(refusal: Refusal) -> Self {
        EvalAltResult::ErrorSystem(String::new(), refusal.into()).into()
    }
}

/// One that is placed at the function in progress.
#[expect(clippy::unnecessary_box_returns, reason = "Rhai takes its errors boxed")]
pub fn refusal(cause: Message) -> Box<EvalAltResult> {
    Refusal { at: Position::NONE, cause }.into()
}

/// What a built-in function returns to Rhai, with a refusal placed at its call.
pub fn at_call<T>(context: &NativeCallContext<'_>, result: Result<T, Message>) -> Fallible<T> {
    result.map_err(|cause| Refusal { at: context.call_position(), cause }.into())
}
