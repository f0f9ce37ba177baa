//! A call of one of the script's hooks, as a message names and places it.

use rhai::{EvalAltResult, Position};
use serde::{Deserialize, Serialize};

use crate::text::{Argument, Message, TextError, m, shortened};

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
    let is_it = |line: &str| {
        line.split_once("fn ")
            .is_some_and(|(_, rest)| rest.split('(').next().map(str::trim) == Some(function))
    };
    let line = source.lines().position(is_it).and_then(|index| u16::try_from(index + 1).ok());
    line.map_or(Position::NONE, |line| Position::new(line, 1))
}

pub fn placed(position: Position, cause: Message) -> Message {
    match position.line() {
        Some(line) => TextError::new(line, position.position().unwrap_or(1), cause).into_message(),
        None => cause,
    }
}

/// Carries one of our own messages out through Rhai.
#[expect(clippy::unnecessary_box_returns, reason = "Rhai takes its errors boxed")]
pub fn refusal(cause: Message) -> Box<EvalAltResult> {
    EvalAltResult::ErrorSystem(String::new(), cause.into()).into()
}
