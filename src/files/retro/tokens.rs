//! What a document's tokens show before it is parsed.

use toml_parser::{Source, lexer::TokenKind};

use crate::text::{TextError, m, plain};

/// Of keys and punctuation, which take the parser a hundred times their size in memory.
const MOST_CODE_MEBIBYTES: usize = 8;

pub fn has_comments(text: &str) -> bool {
    Source::new(text).lex().any(|token| token.kind() == TokenKind::Comment)
}

pub fn check_size(text: &str) -> Result<(), TextError> {
    let (most, mut code) = (MOST_CODE_MEBIBYTES << 20, 0);
    if text.len() <= most {
        return Ok(());
    }
    for token in Source::new(text).lex() {
        code += match (token.kind(), quote_length(token.kind())) {
            (TokenKind::Comment, _) => 1,
            (_, Some(quote)) => 2 * quote,
            (_, None) => token.span().len(),
        };
        if code > most {
            let cause = m!("retro-too-large", most = MOST_CODE_MEBIBYTES);
            return Err(TextError::at_offset(text, token.span().start(), cause));
        }
    }
    Ok(())
}

/// How many quotation marks are at each end, if the token is a string.
fn quote_length(kind: TokenKind) -> Option<usize> {
    match kind {
        TokenKind::BasicString | TokenKind::LiteralString => Some(1),
        TokenKind::MlBasicString | TokenKind::MlLiteralString => Some(3),
        _ => None,
    }
}

/// `text` with its curly and full-width marks made plain, except inside strings, which are the
/// writer's own words.
pub fn with_plain_code(text: &str) -> String {
    let all_plain: String = text.chars().map(plain).collect();
    let (mut typed, mut folded) = (text.chars(), all_plain.chars());
    let mut result = String::with_capacity(text.len());
    loop {
        // A curly quotation mark does not close a string that a plain one has opened.
        let rest = if typed.as_str().starts_with(['"', '\'']) { &typed } else { &folded }.as_str();
        let first = Source::new(rest).lex().next();
        let Some(token) = first.filter(|token| token.kind() != TokenKind::Eof) else {
            return result;
        };
        let length = rest[..token.span().end()].chars().count();
        let words = quote_length(token.kind()).map_or(0..0, |quote| quote..length - quote);
        let characters = (0..length).zip(typed.by_ref().zip(folded.by_ref()));
        result.extend(
            characters.map(
                |(place, (typed, folded))| if words.contains(&place) { typed } else { folded },
            ),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_made_plain_and_strings_stay_as_they_were_typed() {
        for (typed, expected) in [
            ("ｔｉｔｌｅ\u{a0}＝ \"他说“好”，Ａ\"", "title = \"他说“好”，Ａ\""),
            ("a＝“第一课：it's # 1”\nb＝【１，‘Ｂ’】", "a=\"第一课：it's # 1\"\nb=[1,'Ｂ']"),
            ("＃ “\nn＝“““\n＃．\n”””", "# \"\nn=\"\"\"\n＃．\n\"\"\""),
            ("a＝“", "a=\""),
        ] {
            assert_eq!(with_plain_code(typed), expected);
        }
    }

    #[test]
    fn a_hash_in_a_board_is_no_comment() {
        assert!(!has_comments("board = '''\n#.#\n'''\ntitle = \"#1\""));
        assert!(has_comments("board = 'X' # mine"));
    }
}
