//! A script's text as Rhai's own lexer divides it. Any text will do, however broken.
//!
//! `Engine::lex` gives lines and columns of 16 bits. So its lexer is given a stream of ours, which
//! counts bytes, and which reads full-width signs and curly quotation marks in code as plain ones.

use std::sync::LazyLock;

use rhai::{Engine, InputStream, Position, Token, TokenizeState, get_next_token};

use crate::text::plain;

const QUOTATION_MARKS: [char; 3] = ['"', '\'', '`'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LexemeKind {
    Space,
    Comment,
    /// With its quotation marks and any code that is interpolated in it. A character is one too.
    String,
    Number,
    Keyword,
    Name,
    Sign,
}

#[derive(Clone, Copy)]
pub struct Lexeme<'text> {
    pub kind: LexemeKind,
    pub text: &'text str,
}

/// All of `text`, in order.
pub fn lexemes(text: &str) -> impl Iterator<Item = Lexeme<'_>> {
    static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new_raw);
    let state = TokenizeState { include_comments: true, ..ENGINE.lex([&text]).0.state };
    Lexer { stream: Stream { text, offset: 0, is_made_plain: true }, state }
}

/// `text` with its code in plain characters, and the insides of its strings as they were written.
pub fn with_plain_code(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for Lexeme { kind, text } in lexemes(text) {
        if opens_plainly(text) {
            result.push_str(text);
        } else if kind == LexemeKind::String {
            let mut inside = text.chars();
            let opening = inside.next();
            let closing = inside.next_back();
            result.extend(opening.map(plain).into_iter().chain(inside).chain(closing.map(plain)));
        } else {
            result.extend(text.chars().map(plain));
        }
    }
    result
}

/// Whether `text` opens a string or a comment with a plain mark, which only a plain mark closes.
fn opens_plainly(text: &str) -> bool {
    text.starts_with(QUOTATION_MARKS)
        || ["/*", "#\"", "##"].iter().any(|mark| text.starts_with(mark))
}

struct Lexer<'text> {
    stream: Stream<'text>,
    state: TokenizeState,
}

impl<'text> Iterator for Lexer<'text> {
    type Item = Lexeme<'text>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.stream.offset;
        let first = plain(self.stream.rest().chars().next()?);
        self.stream.is_made_plain = !opens_plainly(self.stream.rest());
        let kind = if first.is_whitespace() {
            self.stream.skip_while(char::is_whitespace);
            LexemeKind::Space
        } else {
            self.read_kind(first)
        };
        Some(Lexeme { kind, text: &self.stream.text[start..self.stream.offset] })
    }
}

impl Lexer<'_> {
    /// Moves past a lexeme that begins with `first`.
    fn read_kind(&mut self, first: char) -> LexemeKind {
        match self.token() {
            Token::Comment(_) => LexemeKind::Comment,
            token if QUOTATION_MARKS.contains(&first) || self.is_in_string() => {
                self.finish_string(token);
                LexemeKind::String
            }
            Token::StringConstant(_) => LexemeKind::String,
            Token::Switch | Token::NotIn => LexemeKind::Keyword,
            token if token.is_standard_keyword() => LexemeKind::Keyword,
            _ if first.is_ascii_digit() => LexemeKind::Number,
            _ if is_in_name(first) => {
                // Rhai refuses each letter outside ASCII, but the writer means them as one name.
                self.stream.skip_while(is_in_name);
                LexemeKind::Name
            }
            _ => LexemeKind::Sign,
        }
    }

    fn token(&mut self) -> Token {
        // A minus is then a sign of its own, and never part of a number.
        self.state.next_token_cannot_be_unary = true;
        let mut position = Position::START;
        get_next_token(&mut self.stream, &mut self.state, &mut position).0
    }

    /// Rhai stays in a string after a bad escape.
    fn is_in_string(&self) -> bool {
        self.state.is_within_text_terminated_by.is_some()
    }

    /// Moves past the string that `token` begins. Rhai leaves it to its parser to find the end of
    /// each `${…}`, and to tell the lexer that the string goes on.
    fn finish_string(&mut self, mut token: Token) {
        // For each interpolation that is open, how many braces are open in it.
        let mut depths: Vec<usize> = Vec::new();
        loop {
            match (token, depths.last_mut()) {
                (Token::InterpolatedString(_), _) => depths.push(0),
                (Token::LeftBrace | Token::MapStart, Some(depth)) => *depth += 1,
                (Token::RightBrace, Some(0 | 1)) => {
                    depths.pop();
                    self.state.is_within_text_terminated_by = Some("`".into());
                }
                (Token::RightBrace, Some(depth)) => *depth -= 1,
                _ => {}
            }
            if self.stream.rest().is_empty() || depths.is_empty() && !self.is_in_string() {
                return;
            }
            token = self.token();
        }
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

struct Stream<'text> {
    text: &'text str,
    /// In bytes.
    offset: usize,
    is_made_plain: bool,
}

impl Stream<'_> {
    fn rest(&self) -> &str {
        &self.text[self.offset..]
    }

    fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
        while self.peek_next().is_some_and(&is_skipped) {
            self.get_next();
        }
    }
}

impl InputStream for Stream<'_> {
    /// Rhai puts back only what it has just taken.
    fn unget(&mut self, _character: char) {
        self.offset = self.text.floor_char_boundary(self.offset - 1);
    }

    fn get_next(&mut self) -> Option<char> {
        let character = self.peek_next()?;
        self.offset = self.text.ceil_char_boundary(self.offset + 1);
        Some(character)
    }

    fn peek_next(&mut self) -> Option<char> {
        let character = self.rest().chars().next()?;
        Some(if self.is_made_plain { plain(character) } else { character })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_kind(kind: LexemeKind, text: &str) -> Vec<&str> {
        lexemes(text).filter(|lexeme| lexeme.kind == kind).map(|lexeme| lexeme.text).collect()
    }

    #[test]
    fn a_string_or_a_comment_ends_where_rhai_ends_it() {
        for string in ["`a ${ #{b: `}${c}`}.b } d`", "#\"a \" b\"#", "\"a \\q b\"", "'\"'", "“a”"]
        {
            assert_eq!(of_kind(LexemeKind::String, &format!("f({string}, 1)")), [string]);
        }
        assert_eq!(of_kind(LexemeKind::Name, "a /* b /* c */ d */ 步骤 // e"), ["a", "步骤"]);
    }

    #[test]
    fn only_code_is_made_plain() {
        let text = "a\u{a0}＝ \"Ａ\\\"”，\"； /* ＊／ \" */\nb（“Ｃ”）";
        assert_eq!(with_plain_code(text), "a = \"Ａ\\\"”，\"; /* ＊／ \" */\nb(\"Ｃ\")");
    }

    #[test]
    fn any_text_is_divided_with_nothing_lost() {
        let alphabet: Vec<_> = "\"'`“”#${}\\/*!in0x1e.-_ \n\r步（".chars().collect();
        let mut rng = fastrand::Rng::with_seed(5);
        for _ in 0..50_000 {
            let length = rng.usize(..16);
            let text: String = (0..length).map(|_| alphabet[rng.usize(..alphabet.len())]).collect();
            let parts: Vec<_> = lexemes(&text).map(|lexeme| lexeme.text).take(length + 1).collect();
            assert!(!parts.contains(&""), "{text:?}");
            assert_eq!(parts.concat(), text);
        }
    }
}
