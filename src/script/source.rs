//! What a script's text shows without being run.

use crate::text::{Piece, Syntax};

pub const RHAI: Syntax = Syntax {
    comments: &[["//", "\n"], ["/*", "*/"]],
    strings: &[("\"", true), ("'", true), ("`", false)],
};

/// The functions that a script defines and calls.
pub struct Outline {
    defined: Vec<String>,
    called: Vec<String>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let code = RHAI.pieces(source).filter(|(piece, _)| *piece == Piece::Code);
        let code: String =
            code.flat_map(|(_, text)| text.chars()).map(crate::text::plain).collect();
        let mut outline = Self { defined: Vec::new(), called: Vec::new() };
        for before in code.split_inclusive('(').filter_map(|piece| piece.strip_suffix('(')) {
            let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
            let (before, rest) = (before.trim_end(), before.trim_end().trim_end_matches(is_name));
            let is_defined = rest.trim_end().rsplit(|letter| !is_name(letter)).next() == Some("fn");
            let list = if is_defined { &mut outline.defined } else { &mut outline.called };
            list.push(before[rest.len()..].to_owned());
        }
        outline
    }

    pub fn defines(&self, name: &str) -> bool {
        self.defined.iter().any(|own| own == name)
    }

    /// A script's own function of the same name wins.
    pub fn calls_built_in(&self, name: &str) -> bool {
        !self.defines(name) && self.called.iter().any(|own| own == name)
    }

    pub fn makes_figures(&self) -> bool {
        ["heaps", "coins", "board", "sheet"]
            .iter()
            .any(|name| self.called.iter().any(|own| own == name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_strings_and_own_functions_are_no_calls_of_a_built_in() {
        let calls = |source| Outline::of(source).calls_built_in("parts");
        assert!(calls("fn moves(n) { [parts ([1, n])] }") && calls("[1].parts()"));
        assert!(!calls("// parts([1])\nlet s = \"parts(\"; my_parts(1); let parts = 2;"));
        assert!(!calls("fn  parts(n) { n } fn start() { parts(3) }"));
    }
}
