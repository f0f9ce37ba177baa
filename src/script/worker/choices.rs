//! Checking the values that have been chosen for a script's parameters.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value as Json;

use crate::{
    contract::Parameter,
    text::{Message, m, shortened},
};

/// Why the script cannot be solved with these values. A parameter that its `source` names but has
/// not declared depends on another, and has no part in this game.
pub fn unusable(
    declared: &[Parameter],
    chosen: &BTreeMap<String, Json>,
    source: &str,
) -> Option<Message> {
    chosen.iter().find_map(|(name, value)| {
        let cause = Parameter::check_among(declared, name, value).err()?;
        if declared.iter().any(|parameter| parameter.name == *name) {
            Some(m!("parameter-unfit", cause = cause))
        } else if Parameter::is_named_in(source, name) {
            None
        } else {
            Some(m!("parameter-left-over", cause = cause))
        }
    })
}

/// Names a chosen array whose items are of other types than the default's. That is no fault in
/// itself, since a tree, for one, may be deeper than its default.
pub fn unusual(declared: &[Parameter], chosen: &BTreeMap<String, Json>) -> Option<Message> {
    declared.iter().find_map(|Parameter { name, default, .. }| {
        let value = chosen.get(name)?;
        let usual = leaves(default, 0);
        let [found, default] = [value, default].map(|value| shortened(&value.to_string(), 40));
        let is_unusual =
            value.is_array() && !usual.is_empty() && !leaves(value, 0).is_subset(&usual);
        is_unusual
            .then(|| m!("parameter-other-items", name = name, found = found, default = default))
    })
}

/// The depths at which a value has integers and strings, each with whether it is a string.
fn leaves(value: &Json, depth: usize) -> BTreeSet<(usize, bool)> {
    match value {
        Json::Array(items) => items.iter().flat_map(|item| leaves(item, depth + 1)).collect(),
        leaf => BTreeSet::from([(depth, leaf.is_string())]),
    }
}
