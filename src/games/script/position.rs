//! A script's position, kept as compact JSON text: small to store, quick to compare, and its name.

use std::fmt::{self, Write};

use rhai::{Array, Dynamic};
use serde_json::Value as Json;

use crate::text::{shortened, t};

const MAX_NESTING: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spot(Box<str>);

impl Spot {
    pub fn of(value: &Dynamic) -> Result<Self, String> {
        let mut text = String::new();
        encode(value, 0, &mut text)?;
        Ok(Self(text.into()))
    }

    pub fn value(&self) -> Dynamic {
        serde_json::from_str(&self.0).map_or(Dynamic::UNIT, decode)
    }

    pub fn bytes(&self) -> u64 {
        self.0.len() as u64
    }

    /// A plain string needs no quotes to be a name.
    pub fn name(&self) -> &str {
        let plain = self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        plain.filter(|text| !text.is_empty() && !text.contains('\\')).unwrap_or(&self.0)
    }
}

/// As it would be written in a call, if it is not too long.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shortened(&self.0, 80))
    }
}

fn encode(value: &Dynamic, depth: usize, text: &mut String) -> Result<(), String> {
    if let Ok(number) = value.as_int() {
        write!(text, "{number}").map_err(|error| error.to_string())
    } else if let Ok(string) = value.as_immutable_string_ref() {
        write!(text, "{}", Json::from(string.as_str())).map_err(|error| error.to_string())
    } else if depth == MAX_NESTING {
        Err(t!("script-most-nesting", most = MAX_NESTING.to_string()))
    } else if let Ok(items) = value.as_array_ref() {
        text.push('[');
        for (index, item) in items.iter().enumerate() {
            text.extend((index > 0).then_some(','));
            encode(item, depth + 1, text)?;
        }
        text.push(']');
        Ok(())
    } else {
        let found = shortened(&format!("{value:?}"), 40);
        Err(t!("script-not-a-position", found = &found))
    }
}

fn decode(json: Json) -> Dynamic {
    match json {
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(decode).collect::<Array>().into(),
        number => number.as_i64().unwrap_or_default().into(),
    }
}
