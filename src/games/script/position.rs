//! A script's position, kept as compact JSON text: small to store, quick to compare, and its name.

use std::{
    borrow::Borrow,
    collections::{HashMap, HashSet},
    fmt::{self, Write},
};

use rhai::{Array, Dynamic};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::limits::Limit;
use crate::{
    games::Start,
    model::StateId,
    text::{Message, m, shortened},
};

const MAX_NESTING: usize = 32;
/// Of an array that is drawn as heaps.
const MOST_HEAPS: usize = 10;
const LARGEST_HEAP: u16 = 250;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScriptPosition(Box<str>);

impl ScriptPosition {
    pub fn of(value: &Dynamic, size: Limit) -> Result<Self, Message> {
        let mut text = String::new();
        encode(value, size, &mut text).map(|()| Self(text.into()))
    }

    /// From what [`encode`] has written.
    pub fn encoded(text: &str) -> Self {
        Self(text.into())
    }

    pub fn as_json(&self) -> Json {
        serde_json::from_str(&self.0).unwrap_or_default()
    }

    pub fn as_start(&self) -> Start {
        Start::Position(self.as_json())
    }

    /// Its items, if it is a short array of small numbers.
    pub fn small_numbers(&self) -> Option<Vec<u16>> {
        let numbers: Vec<u16> = serde_json::from_str(&self.0).ok()?;
        (numbers.len() <= MOST_HEAPS && numbers.iter().all(|&number| number <= LARGEST_HEAP))
            .then_some(numbers)
    }

    pub fn value(&self) -> Dynamic {
        decode(self.as_json())
    }

    pub fn json(&self) -> &str {
        &self.0
    }

    /// The string itself, if it is one that needs no quotes to be read.
    fn plain_string(&self) -> Option<&str> {
        let plain = self.0.strip_prefix('"')?.strip_suffix('"');
        plain.filter(|text| !text.is_empty() && !text.contains('\\'))
    }
}

impl Borrow<str> for ScriptPosition {
    fn borrow(&self) -> &str {
        &self.0
    }
}

/// As it would be written in a call, if it is not too long.
impl fmt::Display for ScriptPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shortened(&self.0, 80))
    }
}

/// A game's positions by their codes, each with a name of its own.
pub struct Positions {
    positions: Vec<ScriptPosition>,
    /// The strings that keep their quotes, as `"1"` must where `1` is a position too.
    quoted: HashSet<StateId>,
}

impl Positions {
    pub fn new(positions: Vec<ScriptPosition>) -> Self {
        let strings = (0..)
            .zip(&positions)
            .filter_map(|(code, position)| Some((code, position.plain_string()?)));
        let alike: HashMap<_, _> = strings
            .filter(|(_, text)| text.starts_with(|first| matches!(first, '0'..='9' | '-' | '[')))
            .map(|(code, text)| (text, StateId(code)))
            .collect();
        let quoted =
            positions.iter().filter_map(|position| alike.get(position.json()).copied()).collect();
        Self { positions, quoted }
    }

    pub fn count(&self) -> u32 {
        self.positions.len() as u32
    }

    pub fn array_of(&self, states: &[StateId]) -> ScriptPosition {
        let items: Vec<_> = states.iter().map(|&state| self.position(state).json()).collect();
        ScriptPosition(format!("[{}]", items.join(",")).into())
    }

    pub fn position(&self, state: StateId) -> &ScriptPosition {
        &self.positions[state.index()]
    }

    pub fn name(&self, state: StateId) -> &str {
        let position = self.position(state);
        position.plain_string().filter(|_| !self.quoted.contains(&state)).unwrap_or(position.json())
    }
}

/// Adds a position to `text`. `size` bounds the items of its arrays together, and the bytes of its
/// strings together.
pub fn encode(value: &Dynamic, size: Limit, text: &mut String) -> Result<(), Message> {
    Encoder { text, items: 0, bytes: 0, size }.add(value, 0)
}

struct Encoder<'text> {
    text: &'text mut String,
    items: usize,
    bytes: usize,
    size: Limit,
}

impl Encoder<'_> {
    fn add(&mut self, value: &Dynamic, depth: usize) -> Result<(), Message> {
        if let Ok(number) = value.as_int() {
            write!(self.text, "{number}").map_err(Message::verbatim)
        } else if let Ok(string) = value.as_immutable_string_ref() {
            self.count(0, string.len())?;
            if string.bytes().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
                return write!(self.text, "{}", Json::from(string.as_str()))
                    .map_err(Message::verbatim);
            }
            self.text.extend(["\"", &string, "\""]);
            Ok(())
        } else if depth == MAX_NESTING {
            Err(m!("script-most-nesting", most = MAX_NESTING.to_string()))
        } else if let Ok(items) = value.as_array_ref() {
            self.count(items.len(), 0)?;
            self.text.push('[');
            for (index, item) in items.iter().enumerate() {
                self.text.extend((index > 0).then_some(','));
                self.add(item, depth + 1)?;
            }
            self.text.push(']');
            Ok(())
        } else {
            let found = shortened(&format!("{value:?}"), 40);
            Err(m!("script-not-a-position", found = &found))
        }
    }

    fn count(&mut self, items: usize, bytes: usize) -> Result<(), Message> {
        (self.items, self.bytes) = (self.items + items, self.bytes + bytes);
        if self.items.max(self.bytes) as u64 > self.size.value {
            return Err(self.size.passed(m!("script-position-too-large")));
        }
        Ok(())
    }
}

pub fn decode(json: Json) -> Dynamic {
    match json {
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(decode).collect::<Array>().into(),
        Json::Bool(switch) => switch.into(),
        number => number.as_i64().map_or(Dynamic::UNIT, Dynamic::from),
    }
}
