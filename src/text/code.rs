//! Telling the code of a document or a script from its strings and comments, which are the
//! writer's own words.

use super::{after_mark, plain};

/// The marks of a language, each longer one before any that it begins with.
pub struct Syntax {
    /// The opening and the closing mark.
    pub comments: &'static [[&'static str; 2]],
    /// The quotation mark, and whether a backslash escapes it.
    pub strings: &'static [(&'static str, bool)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    /// One character, or the mark at either end of a string or a comment.
    Code,
    String,
    Comment,
}

impl Syntax {
    /// All of `text`, in order.
    pub fn pieces<'text>(&self, text: &'text str) -> impl Iterator<Item = (Piece, &'text str)> {
        let comments =
            self.comments.iter().map(|&[open, close]| (Piece::Comment, open, close, false));
        let strings =
            self.strings.iter().map(|&(quote, escapes)| (Piece::String, quote, quote, escapes));
        let enclosures = comments.chain(strings);
        let mut rest = text;
        let next = move || {
            let first = rest.chars().next()?;
            let opened = enclosures.clone().find_map(|(piece, open, close, escapes)| {
                let inside = after_mark(rest, open)?;
                Some((piece, inside, closing(inside, close, escapes, !first.is_ascii())))
            });
            let plain_code = &rest[first.len_utf8()..];
            let (piece, inside, [end, after]) =
                opened.unwrap_or((Piece::Code, plain_code, [plain_code; 2]));
            let up_to = |from: &'text str, to: &str| &from[..from.len() - to.len()];
            let pieces = [
                (Piece::Code, up_to(rest, inside)),
                (piece, up_to(inside, end)),
                (Piece::Code, up_to(end, after)),
            ];
            rest = after;
            Some(pieces)
        };
        std::iter::from_fn(next).flatten().filter(|(_, text)| !text.is_empty())
    }

    /// Reads `text` as it is, or failing that with its code made plain.
    pub fn read<T, E>(&self, text: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
        read(text).or_else(|error| {
            let mut folded = String::with_capacity(text.len());
            for (piece, text) in self.pieces(text) {
                folded.extend(
                    text.chars().map(|own| if piece == Piece::Code { plain(own) } else { own }),
                );
            }
            if folded == text { Err(error) } else { read(&folded) }
        })
    }
}

/// `text` from its closing mark on, and from just after it. A curly quotation mark closes only
/// what one has opened.
fn closing<'text>(text: &'text str, mark: &str, escapes: bool, is_wide: bool) -> [&'text str; 2] {
    let mut rest = text.chars();
    loop {
        let here = rest.as_str();
        if let Some(after) = if is_wide { after_mark(here, mark) } else { here.strip_prefix(mark) }
        {
            return [here, after];
        }
        match rest.next() {
            None => return [here; 2],
            Some('\\') if escapes => drop(rest.next()),
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_made_plain_and_only_if_it_must_be() {
        let syntax = Syntax { comments: &[["//", "\n"]], strings: &[("\"", true)] };
        let text = "a\u{a0}＝ \"Ａ\\\"”，\"； // Ｂ\"\nb（“Ｃ”）";
        let without_semicolon =
            |text: &str| if text.contains('；') { Err(()) } else { Ok(text.to_owned()) };
        assert_eq!(
            syntax.read(text, without_semicolon).unwrap(),
            "a = \"Ａ\\\"”，\"; // Ｂ\"\nb(\"Ｃ\")"
        );
        assert_eq!(syntax.read("（）", without_semicolon).unwrap(), "（）");
    }
}
