//! The TOML parser's errors, told in the words of someone who is editing a document.
//!
//! The parser gives its cause only as English text, so that text is what is told apart here. The
//! test in `retro.rs` has an example of each kind, and fails if an upgrade rewords one.

use crate::text::{TextError, shortened, t};

pub fn explain(error: &toml::de::Error, text: &str) -> TextError {
    let span = error.span().unwrap_or_default();
    let (before, found) = (&text[..span.start], &text[span.clone()]);
    let line = before.rsplit('\n').next().unwrap_or_default();
    let key = line.split_once('=').map_or(line, |(key, _)| key).trim();
    let message = error.message();
    let cause = about_meaning(message, &shortened(key, 40), &shortened(found, 40))
        .unwrap_or_else(|| about_syntax(message, &shortened(found, 40)));
    TextError::at_offset(text, span.start, cause)
}

/// The names between backquotes in `message`.
fn names(message: &str) -> Vec<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

/// For good TOML that is no document.
fn about_meaning(message: &str, key: &str, found: &str) -> Option<String> {
    if let Some(missing) = message.strip_prefix("missing field ") {
        return Some(t!("retro-missing-key", key = missing.trim_matches('`')));
    }
    let (given, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let known = names(expected).join(", ");
    if let Some(name) = given.strip_prefix("unknown field `") {
        let name = shortened(name.split('`').next().unwrap_or_default(), 40);
        return Some(if known.is_empty() {
            t!("retro-needless-key", key = name)
        } else {
            t!("retro-unknown-key", key = name, known = known)
        });
    }
    if given.starts_with("unknown variant") {
        return Some(t!("retro-unknown-choice", found = found, known = known));
    }
    let wanted = match expected {
        _ if message.starts_with("wanted ") => t!("retro-wants-text"),
        _ if !given.starts_with("invalid type") && !given.starts_with("invalid value") => {
            return None;
        }
        _ if found.starts_with("[[") => return Some(t!("retro-single-brackets").to_owned()),
        "u32" | "u64" | "usize" | "i64" => t!("retro-wants-number"),
        "a nonzero usize" => t!("retro-wants-positive"),
        "a string" | "variant identifier" => t!("retro-wants-text"),
        "a sequence" if given.ends_with("map") => {
            return Some(t!("retro-double-brackets").to_owned());
        }
        "a sequence" => t!("retro-wants-list"),
        _ => t!("retro-wants-section"),
    };
    Some(t!("retro-wrong-kind", key = key, wanted = wanted))
}

fn about_syntax(message: &str, found: &str) -> String {
    let has = |words: &[&str]| words.iter().any(|word| message.contains(word));
    if has(&["duplicate key"]) {
        return t!("retro-repeated-key", key = found);
    }
    let cause = if has(&["escape", "unicode"]) {
        t!("retro-bad-backslash")
    } else if has(&["must be quoted", "opening quote", "boolean", "float"]) {
        t!("retro-unquoted")
    } else if has(&["basic string", "literal string"]) {
        t!("retro-open-quote")
    } else if has(&["unclosed", "missing comma"]) {
        t!("retro-open-bracket")
    } else if has(&["number", "integer", "zero", "sign"]) && !has(&["assignment"]) {
        t!("retro-bad-number")
    } else {
        t!("retro-bad-line")
    };
    cause.to_owned()
}
