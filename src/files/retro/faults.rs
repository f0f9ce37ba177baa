//! The TOML parser's errors, told in the words of someone who is editing a document.
//!
//! The parser gives its cause only as English text, so that text is what is told apart here. The
//! test in `retro.rs` has an example of each kind, and fails if an upgrade rewords one.

use crate::text::{Message, TextError, m, shortened};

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
fn about_meaning(message: &str, key: &str, found: &str) -> Option<Message> {
    if let Some(missing) = message.strip_prefix("missing field ") {
        return Some(m!("retro-missing-key", key = missing.trim_matches('`')));
    }
    let (given, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let known = names(expected).join(", ");
    if let Some(name) = given.strip_prefix("unknown field `") {
        let name = shortened(name.split('`').next().unwrap_or_default(), 40);
        return Some(if known.is_empty() {
            m!("retro-needless-key", key = name)
        } else {
            m!("retro-unknown-key", key = name, known = known)
        });
    }
    if given.starts_with("unknown variant") {
        return Some(m!("retro-unknown-choice", found = found, known = known));
    }
    let wanted = match expected {
        _ if message.starts_with("wanted ") => m!("retro-wants-text"),
        _ if !given.starts_with("invalid type") && !given.starts_with("invalid value") => {
            return None;
        }
        _ if found.starts_with("[[") => return Some(m!("retro-single-brackets")),
        "u32" | "u64" | "usize" | "i64" => m!("retro-wants-number"),
        "a nonzero usize" => m!("retro-wants-positive"),
        "a string" | "variant identifier" => m!("retro-wants-text"),
        "a sequence" if given.ends_with("map") => {
            return Some(m!("retro-double-brackets"));
        }
        "a sequence" => m!("retro-wants-list"),
        _ => m!("retro-wants-section"),
    };
    Some(m!("retro-wrong-kind", key = key, wanted = wanted))
}

fn about_syntax(message: &str, found: &str) -> Message {
    let has = |words: &[&str]| words.iter().any(|word| message.contains(word));
    if has(&["duplicate key"]) {
        return m!("retro-repeated-key", key = found);
    }
    if has(&["escape", "unicode"]) {
        m!("retro-bad-backslash")
    } else if has(&["must be quoted", "opening quote", "boolean", "float"]) {
        m!("retro-unquoted")
    } else if has(&["basic string", "literal string"]) {
        m!("retro-open-quote")
    } else if has(&["unclosed", "missing comma"]) {
        m!("retro-open-bracket")
    } else if has(&["number", "integer", "zero", "sign"]) && !has(&["assignment"]) {
        m!("retro-bad-number")
    } else {
        m!("retro-bad-line")
    }
}
