//! Parsing a document, with each fault told in the words of someone who is editing it.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};
use toml_parser::{
    Expected, ParseError, Source,
    parser::{Event, EventKind, RecursionGuard, parse_document},
};

use crate::text::{Message, TextError, m, shortened};

/// No document nests nearly so deep, and the parser would follow brackets until its stack ran out.
const MOST_NESTING: u32 = 80;
const LONGEST_QUOTED: usize = 40;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    let document = toml::Deserializer::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        TextError::at_offset(text, span.start, about_syntax(text, span))
    })?;
    serde_path_to_error::deserialize(document).map_err(|error| {
        let span = error.inner().span().unwrap_or_default();
        let found = shortened(&text[span.clone()], LONGEST_QUOTED);
        let cause = about_meaning(error.inner().message(), &last_key(error.path()), &found);
        TextError::at_offset(text, span.start, cause)
    })
}

/// For text that is not TOML, whose first fault is at `span`. The parser's events show what was
/// being read there.
fn about_syntax(text: &str, span: Range<usize>) -> Message {
    let source = Source::new(text);
    let (mut events, mut misplaced) = (Vec::<Event>::new(), None::<ParseError>);
    let mut receiver = RecursionGuard::new(&mut events, MOST_NESTING);
    parse_document(&source.lex().into_vec(), &mut receiver, &mut misplaced);
    if let Some(error) = misplaced {
        let is_unclosed =
            |wanted: &Expected| matches!(wanted, Expected::Literal("]" | "]]" | "}" | ","));
        let lacks_a_bracket = error.expected().unwrap_or_default().iter().any(is_unclosed);
        return if lacks_a_bracket { m!("retro-open-bracket") } else { m!("retro-bad-line") };
    }
    let holds_fault = |event: &&Event| {
        matches!(event.kind(), EventKind::SimpleKey | EventKind::Scalar)
            && event.span().start() <= span.start
            && span.end <= event.span().end()
    };
    let Some((event, raw)) =
        events.iter().find(holds_fault).and_then(|event| Some((event, source.get(event)?)))
    else {
        return m!("retro-bad-line");
    };
    if event.kind() == EventKind::SimpleKey {
        let mut malformed = None::<ParseError>;
        raw.decode_key(&mut (), &mut malformed);
        // All that can be wrong with a well-formed key is that it has a value already.
        return match malformed {
            None => m!("retro-repeated-key", key = shortened(raw.as_str(), LONGEST_QUOTED)),
            Some(_) => m!("retro-bad-line"),
        };
    }
    let is_string = event.encoding().is_some();
    let (before, is_at_end) =
        (&text[event.span().start()..span.start], span.start == event.span().end());
    match raw.as_str().chars().next() {
        _ if is_string && is_at_end => m!("retro-open-quote"),
        Some('"') if before.contains('\\') => m!("retro-bad-backslash"),
        _ if is_string => m!("retro-open-quote"),
        Some('0'..='9' | '+' | '-') => m!("retro-bad-number"),
        _ => m!("retro-unquoted"),
    }
}

/// The key whose value is at fault.
fn last_key(path: &Path) -> String {
    let mut keys = path.iter().filter_map(|segment| match segment {
        // A value that keeps its place in the text is read through keys of its own.
        Segment::Map { key } if !key.starts_with("$__") => Some(key),
        _ => None,
    });
    keys.next_back().map_or_else(String::new, |key| shortened(key, LONGEST_QUOTED))
}

/// The names between backquotes in `message`.
fn names(message: &str) -> Vec<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

/// For good TOML that is no document. Serde gives its cause only as English text. A test has an
/// example of each kind, and fails if an upgrade rewords one.
fn about_meaning(message: &str, key: &str, found: &str) -> Message {
    if let Some(missing) = message.strip_prefix("missing field ") {
        return m!("retro-missing-key", key = missing.trim_matches('`'));
    }
    let (given, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let known = names(expected).join(", ");
    if let Some(name) = given.strip_prefix("unknown field `") {
        let name = shortened(name.split('`').next().unwrap_or_default(), LONGEST_QUOTED);
        return if known.is_empty() {
            m!("retro-needless-key", key = name)
        } else {
            m!("retro-unknown-key", key = name, known = known)
        };
    }
    if given.starts_with("unknown variant") {
        return m!("retro-unknown-choice", found = found, known = known);
    }
    let wanted = match expected {
        _ if message.starts_with("wanted ") => m!("retro-wants-text"),
        _ if !given.starts_with("invalid type") && !given.starts_with("invalid value") => {
            return m!("retro-bad-line");
        }
        _ if found.starts_with("[[") => return m!("retro-single-brackets"),
        "u32" | "u64" | "usize" | "i64" => m!("retro-wants-number"),
        "a nonzero usize" => m!("retro-wants-positive"),
        "a string" | "variant identifier" => m!("retro-wants-text"),
        "a sequence" if given.ends_with("map") => {
            return m!("retro-double-brackets");
        }
        "a sequence" => m!("retro-wants-list"),
        _ => m!("retro-wants-section"),
    };
    m!("retro-wrong-kind", key = key, wanted = wanted)
}
