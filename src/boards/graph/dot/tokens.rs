//! The words and symbols of the DOT language.

use std::borrow::Cow;

use crate::text::{Message, TextError, after_mark, keyword, m, plain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'text> {
    /// A name, a number or a keyword.
    Word(&'text str),
    /// In quotes or angle brackets, and so never a keyword.
    Quoted(Cow<'text, str>),
    Arrow,
    Symbol(char),
    End,
}

pub struct Tokens<'text> {
    text: &'text str,
    pub current: Token<'text>,
    /// Where the current token begins.
    pub offset: usize,
    end: usize,
    pub has_comments: bool,
    /// Whether an edge is written `--`.
    pub is_undirected: bool,
}

/// Graphviz takes all that is not ASCII for a letter, which would make a node of `b；`.
fn is_word(letter: char) -> bool {
    letter.is_alphanumeric()
        || "_.".contains(letter)
        || !(letter.is_ascii() || " .;,{}[]=->→\"'".contains(plain(letter)))
}

impl<'text> Tokens<'text> {
    pub fn new(text: &'text str) -> Result<Self, TextError> {
        let mut tokens = Self {
            text,
            current: Token::End,
            offset: 0,
            end: 0,
            has_comments: false,
            is_undirected: false,
        };
        tokens.advance()?;
        Ok(tokens)
    }

    pub fn error_at(&self, offset: usize, cause: Message) -> TextError {
        TextError::at_offset(self.text, offset, cause)
    }

    pub fn expected(&self, what: Message) -> TextError {
        let is_at = |mark| after_mark(&self.text[self.offset..], mark).is_some();
        let found = match self.current {
            Token::End => m!("dot-text-ends"),
            _ if self.is_undirected && is_at("->") => m!("dot-found-arrow"),
            _ if !self.is_undirected && is_at("--") => m!("dot-found-line"),
            _ => {
                m!(
                    "dot-found",
                    text = crate::text::shortened(&self.text[self.offset..self.end], 30)
                )
            }
        };
        self.error_at(self.offset, m!("dot-expected", what = what, found = &found))
    }

    /// Moves on, and returns the token that was current.
    pub fn advance(&mut self) -> Result<Token<'text>, TextError> {
        self.skip_blanks()?;
        self.offset = self.end;
        let rest = &self.text[self.offset..];
        let word = |from: usize| {
            from + rest[from..].find(|letter| !is_word(letter)).unwrap_or(rest.len() - from)
        };
        let first = rest.chars().next();
        let width = first.map_or(0, char::len_utf8);
        let (token, length) = match first.map(|first| (first, plain(first))) {
            None => (Token::End, 0),
            Some((_, '"')) => self.quoted(rest, width)?,
            Some(('<', _)) => self.html(rest)?,
            _ if let Some(after) =
                after_mark(rest, if self.is_undirected { "--" } else { "->" }) =>
            {
                (Token::Arrow, rest.len() - after.len())
            }
            // A word processor makes one dash of two hyphens.
            Some(('–' | '—', _)) if self.is_undirected => (Token::Arrow, width),
            Some(('→', _)) if !self.is_undirected => (Token::Arrow, width),
            Some((_, '-'))
                if rest[width..].starts_with(|next: char| next.is_numeric() || next == '.') =>
            {
                (Token::Word(&rest[..word(width)]), word(width))
            }
            Some((letter, _)) if is_word(letter) => (Token::Word(&rest[..word(0)]), word(0)),
            Some((_, symbol)) => (Token::Symbol(symbol), width),
        };
        self.end += length;
        Ok(std::mem::replace(&mut self.current, token))
    }

    /// Moves past the current token if it is `symbol`.
    pub fn take(&mut self, symbol: char) -> Result<bool, TextError> {
        let is_there = self.current == Token::Symbol(symbol);
        is_there.then(|| self.advance()).transpose()?;
        Ok(is_there)
    }

    /// The current word, if it is neither a name nor a number to Graphviz, as `2a` and `v1.5` are not.
    pub fn split_name(&self) -> Option<&'text str> {
        let Token::Word(word) = self.current else { return None };
        let is_numeric = |letter: char| letter.is_ascii_digit() || "-.".contains(letter);
        let is_number = word.chars().all(is_numeric) && word.matches('.').count() < 2;
        (!is_number && (word.starts_with(is_numeric) || word.contains('.'))).then_some(word)
    }

    pub fn is_keyword(&self, wanted: &str) -> bool {
        let Token::Word(word) = self.current else { return false };
        if word.is_ascii() { word.eq_ignore_ascii_case(wanted) } else { keyword(word) == wanted }
    }

    pub fn take_keyword(&mut self, keyword: &str) -> Result<bool, TextError> {
        let is_there = self.is_keyword(keyword);
        is_there.then(|| self.advance()).transpose()?;
        Ok(is_there)
    }

    /// Moves past the current token if it is a name, joining `"a" + "b"`.
    pub fn take_name(&mut self) -> Result<Option<Cow<'text, str>>, TextError> {
        let mut name = match &self.current {
            Token::Word(word) => Cow::from(*word),
            Token::Quoted(text) => text.clone(),
            _ => return Ok(None),
        };
        self.advance()?;
        while self.take('+')? {
            let Token::Quoted(more) = &self.current else {
                return Err(self.expected(m!("dot-quoted")));
            };
            name.to_mut().push_str(more);
            self.advance()?;
        }
        Ok(Some(name))
    }

    fn skip_blanks(&mut self) -> Result<(), TextError> {
        loop {
            let rest =
                self.text[self.end..].trim_start_matches(|letter| plain(letter).is_whitespace());
            self.end = self.text.len() - rest.len();
            self.end += if ["//", "#"].iter().any(|mark| after_mark(rest, mark).is_some()) {
                rest.find('\n').unwrap_or(rest.len())
            } else if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").ok_or_else(|| self.error_at(self.end, m!("dot-open-comment")))?
                    + 4
            } else {
                return Ok(());
            };
            self.has_comments = true;
        }
    }

    /// A curly quotation mark, which is wider than one byte, closes only what one has opened.
    /// As in Graphviz, two backslashes escape nothing after them, and both stay in the name.
    fn quoted(&self, rest: &'text str, width: usize) -> Result<(Token<'text>, usize), TextError> {
        let (mut text, mut letters) = (String::new(), rest.char_indices().skip(1).peekable());
        while let Some((offset, letter)) = letters.next() {
            let escaped = letters.next_if(|&(_, next)| letter == '\\' && "\"\\\n".contains(next));
            match (letter, escaped) {
                _ if letter == '"' || (width > 1 && plain(letter) == '"') => {
                    return Ok((Token::Quoted(text.into()), offset + letter.len_utf8()));
                }
                (_, Some((_, '\n'))) => {}
                (_, Some((_, '\\'))) => text.push_str("\\\\"),
                (_, Some((_, letter))) | (letter, None) => text.push(letter),
            }
        }
        Err(self.error_at(self.offset, m!("dot-open-quote")))
    }

    fn html(&self, rest: &'text str) -> Result<(Token<'text>, usize), TextError> {
        let mut depth = 0;
        let closes = |letter| {
            depth += i32::from(letter == '<') - i32::from(letter == '>');
            depth == 0
        };
        let end =
            rest.find(closes).ok_or_else(|| self.error_at(self.offset, m!("dot-open-angle")))?;
        Ok((Token::Quoted(rest[1..end].into()), end + 1))
    }
}
