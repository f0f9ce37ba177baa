//! One line of a judge-style input, read through the clutter of copying and pasting.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};
use unicode_normalization::UnicodeNormalization;

use super::{
    Argument, Message, TextError, grouped, keyword, m,
    plain::{is_invisible, plain},
};

/// Words that mark a line above the data as a heading copied along with it.
const HEADING_WORDS: [&str; 15] = [
    "input", "output", "sample", "example", "copy", "test", "样例", "输入", "输出", "示例", "复制",
    "测试", "輸入", "輸出", "範例",
];
/// These mark one only if it ends in a colon.
const LABEL_WORDS: [&str; 6] = ["board", "strip", "graph", "case", "棋盘", "如下"];
const MOST_HEADING_BYTES: usize = 300;

#[derive(Clone, Copy, Debug)]
pub struct Line<'text> {
    pub number: usize,
    raw: &'text str,
}

impl<'text> Line<'text> {
    pub fn new(number: usize, raw: &'text str) -> Self {
        Self { number, raw }
    }

    pub fn raw(&self) -> &'text str {
        self.raw
    }

    /// As it was typed, without the spaces round it.
    pub fn typed(&self) -> &'text str {
        self.raw.trim()
    }

    /// As it was typed, but with full-width characters and odd spaces made plain.
    pub fn plain(&self) -> Cow<'text, str> {
        if self.raw.is_ascii() {
            return self.typed().into();
        }
        let keep_case = |character: char| {
            if character.is_ascii() { Some(character) } else { simplify(character) }
        };
        self.raw.nfkc().filter_map(keep_case).collect::<String>().trim().to_owned().into()
    }

    /// Each character that is not a space, in its plain upper-case form, with its column.
    pub fn symbols(&self) -> impl Iterator<Item = (usize, char)> {
        self.plain_characters().filter(|&(_, symbol)| symbol != ' ')
    }

    fn plain_characters(&self) -> impl Iterator<Item = (usize, char)> {
        let raw = self.raw;
        (1..).zip(raw.char_indices()).flat_map(move |(column, (offset, character))| {
            // Normalising is slow, and nearly every character is plain already.
            let plain: SmallVec<[char; 2]> = if character.is_ascii() {
                smallvec![character]
            } else {
                // Normalising alone would make 1018 of 10¹⁸.
                let opens_power =
                    is_superscript(character) && !raw[..offset].ends_with(is_superscript);
                let normalised = std::iter::once(character).nfkc();
                opens_power.then_some('^').into_iter().chain(normalised).collect()
            };
            plain.into_iter().filter_map(simplify).map(move |symbol| (column, symbol))
        })
    }

    /// The line's numbers with their columns, if it holds nothing else.
    /// A number too large to store reads as `u64::MAX`, which every limit refuses.
    pub fn numbers(&self) -> Option<Vec<(usize, u64)>> {
        let mut numbers: Vec<(usize, u64)> = Vec::new();
        let mut is_in_number = false;
        for (column, symbol) in self.plain_characters() {
            if symbol != ' ' {
                let digit = u64::from(symbol.to_digit(10)?);
                match numbers.last_mut().filter(|_| is_in_number) {
                    Some((_, value)) => *value = value.saturating_mul(10).saturating_add(digit),
                    None => numbers.push((column, digit)),
                }
            }
            is_in_number = symbol != ' ';
        }
        Some(numbers)
    }

    /// The line's two numbers with their columns, or an error that says what they should mean.
    pub fn two_numbers(&self, meaning: Message) -> Result<[(usize, u64); 2], TextError> {
        // An edge list has millions of lines, nearly all of this one form.
        let plain = || {
            let (first, second) = self.raw.split_once(' ')?;
            Some([(1, first.parse().ok()?), (first.len() + 2, second.parse().ok()?)])
        };
        let pair = plain().or_else(|| self.numbers()?.try_into().ok());
        pair.ok_or_else(|| self.error_at_start(m!("text-two-numbers", meaning = meaning)))
    }

    /// What stands between the spaces, in plain upper case, each with its column.
    pub fn words(&self) -> impl Iterator<Item = (usize, String)> {
        split_at_spaces(self.plain_characters())
    }

    /// The same with each letter in the case that it was typed in.
    pub fn cased_words(&self) -> impl Iterator<Item = (usize, String)> {
        let is_lower: Vec<_> = self.raw.chars().map(char::is_lowercase).collect();
        split_at_spaces(self.plain_characters().map(move |(column, symbol)| {
            (column, if is_lower[column - 1] { symbol.to_ascii_lowercase() } else { symbol })
        }))
    }

    /// Whether at least half of the line's symbols are among `alphabet`, and it is no comment.
    pub fn is_mostly(&self, alphabet: &str) -> bool {
        2 * self.symbols().filter(|&(_, symbol)| alphabet.contains(symbol)).count()
            >= self.symbols().count()
            && !self.raw.trim_start().starts_with('/')
    }

    /// Whether the line is meant as a header, even if it is a faulty one.
    pub fn starts_with_digit(&self) -> bool {
        self.symbols().next().is_some_and(|(_, symbol)| symbol.is_ascii_digit())
    }

    pub fn error(&self, column: usize, cause: Message) -> TextError {
        TextError::new(self.number, column, cause)
    }

    pub fn error_at_start(&self, cause: Message) -> TextError {
        self.error(self.symbols().next().map_or(1, |(column, _)| column), cause)
    }

    pub fn error_at_end(&self, cause: Message) -> TextError {
        self.error(self.symbols().last().map_or(1, |(column, _)| column + 1), cause)
    }

    /// For a header whose number in `column` is more than the file holds.
    pub fn promises_too_many(
        &self,
        column: usize,
        promised: u64,
        noun: &str,
        found: usize,
    ) -> TextError {
        let promised = promise(promised, noun);
        self.error(column, m!("text-too-few", promised = &promised, found = found.to_string()))
    }

    /// For the first line after all that the header promised.
    pub fn exceeds_header(&self, promised: u64, noun: &str) -> TextError {
        self.error_at_start(m!("text-too-many", promised = promise(promised, noun)))
    }

    /// Reports the character in `column` as it was typed.
    pub fn unexpected(&self, column: usize, expected: Message) -> TextError {
        let typed = self.raw.chars().nth(column - 1).unwrap_or(' ');
        self.error(column, m!("text-unexpected", typed = format!("{typed:?}"), expected = expected))
    }

    pub fn is_blank(&self) -> bool {
        // Nearly every line is settled by its first byte.
        !matches!(self.raw.as_bytes().first(), Some(b'#'..=b'Z'))
            && (self.symbols().next().is_none() || self.is_fence())
    }

    /// In a chat, data often starts on the fence's own line, where the language would stand.
    pub(super) fn is_fence(&self) -> bool {
        let Some(rest) = ["```", "~~~"].iter().find_map(|fence| self.typed().strip_prefix(fence))
        else {
            return false;
        };
        let language = rest.trim_start_matches(['`', '~', ' ']);
        let is_word = language.starts_with(char::is_alphabetic)
            && !language.contains([' ', '.', '#'])
            && language.contains(|letter| !"XOxo".contains(letter));
        language.is_empty() || is_word || language.contains('=')
    }

    pub fn is_heading(&self) -> bool {
        if self.raw.len() > MOST_HEADING_BYTES {
            return false;
        }
        let line = keyword(self.raw);
        let line = line.trim();
        let is_code = line.contains(['=', '{', ';', '"'])
            || ["//", "/*", "digraph", "strict", "fn "]
                .iter()
                .any(|opening| line.starts_with(opening));
        // A mistyped row has stray letters too, but no word.
        let has_word = line
            .split(|letter: char| !letter.is_alphabetic() || "xo".contains(letter))
            .any(|word| word.len() >= 3);
        let is_title =
            has_word && line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
        // A comment after data may have any words in it.
        let words = line.split_once('#').map_or(line, |(data, _)| data);
        let words = if words.is_empty() { line } else { words };
        let is_label = line.ends_with(':') && LABEL_WORDS.iter().any(|word| words.contains(word));
        let joined = words.replace(' ', "");
        !is_code && (is_title || is_label || HEADING_WORDS.iter().any(|word| joined.contains(word)))
    }
}

fn split_at_spaces(
    characters: impl Iterator<Item = (usize, char)>,
) -> impl Iterator<Item = (usize, String)> {
    let mut characters = characters.fuse();
    std::iter::from_fn(move || {
        let (column, first) = characters.find(|&(_, symbol)| symbol != ' ')?;
        let rest =
            characters.by_ref().map(|(_, symbol)| symbol).take_while(|&symbol| symbol != ' ');
        Some((column, [first].into_iter().chain(rest).collect()))
    })
}

/// What a header promises, such as `3 moves`. `noun` is `move`, `token`, `board` or `strip`.
fn promise(number: u64, noun: &str) -> Message {
    // A header can hold any number, and Fluent's are floats, so the digits go as text.
    let values =
        [("number", grouped(number).into_message()), ("count", number.min(2).into_message())];
    Message::filled(
        format!("text-header-{noun}s"),
        values.map(|(name, value)| (name.into(), value)).into(),
    )
}

fn is_superscript(character: char) -> bool {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(character)
}

fn simplify(character: char) -> Option<char> {
    match character {
        _ if is_invisible(character) => None,
        // The only Chinese marks that mean something in a row or a list, and NFKC leaves them.
        '。' | '、' => Some(plain(character)),
        // Markdown's mark of code.
        '`' => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character.to_ascii_uppercase()),
    }
}

#[cfg(test)]
mod tests {
    use crate::text::all_lines;

    #[test]
    fn numbers_come_with_their_columns() {
        let lines: Vec<_> = all_lines(" １0\t 7\n3 x\n99999999999999999999999").collect();
        assert_eq!(lines[0].numbers(), Some(vec![(2, 10), (6, 7)]));
        assert_eq!(lines[1].numbers(), None);
        assert_eq!(lines[2].numbers(), Some(vec![(1, u64::MAX)]));
    }
}
