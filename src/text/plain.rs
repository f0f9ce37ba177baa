//! The plain form of a character that a web page or an input method has dressed up.

use unicode_normalization::UnicodeNormalization;

pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// One character for one, so that columns keep their meaning.
pub fn plain(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        _ if character.is_whitespace() || is_invisible(character) => ' ',
        // What blogs make of quotation marks and hyphens, and what a Chinese keyboard gives for these keys.
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '【' => '[',
        '】' => ']',
        _ => {
            let mut folded = std::iter::once(character).nfkc();
            folded
                .next()
                .filter(|first| first.is_ascii() && folded.next().is_none())
                .unwrap_or(character)
        }
    }
}

/// A keyword in plain lower case.
pub fn keyword(word: &str) -> String {
    word.chars().map(|character| plain(character).to_ascii_lowercase()).collect()
}

/// What follows `mark`, if `text` begins with it in any width.
pub fn after_mark<'text>(text: &'text str, mark: &str) -> Option<&'text str> {
    let mut rest = text.chars();
    mark.chars().all(|wanted| rest.next().map(plain) == Some(wanted)).then_some(rest.as_str())
}
