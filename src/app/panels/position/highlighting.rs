//! A script's text in colours.

use egui::{FontId, TextFormat, Ui, text::LayoutJob};

use crate::{
    app::widgets::themed,
    draw::{Colour, Tone},
    script::RHAI,
    text::Piece,
};

const KEYWORDS: [&str; 17] = [
    "fn", "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until",
    "break", "continue", "return", "true", "false",
];

/// `faulty_line` counts from 1, and is tinted.
pub fn highlighted(ui: &Ui, text: &str, font: &FontId, faulty_line: Option<usize>) -> LayoutJob {
    let (mut job, mut line) = (LayoutJob::default(), 1);
    for (colour, run) in runs(text) {
        for piece in run.split_inclusive('\n') {
            let mut format = TextFormat::simple(font.clone(), themed(ui, colour));
            if faulty_line == Some(line) {
                format.background = themed(ui, Colour::Error).gamma_multiply(0.2);
            }
            job.append(piece, 0.0, format);
            line += usize::from(piece.ends_with('\n'));
        }
    }
    job
}

/// All of `text`, in order.
fn runs(text: &str) -> Vec<(Colour, &str)> {
    #[derive(Clone, Copy, PartialEq)]
    enum Kind {
        Word,
        Signs,
        Comment,
        String,
    }
    let (mut ends, mut end) = (Vec::<(Kind, usize)>::new(), 0);
    for (piece, own) in RHAI.pieces(text) {
        let kind = match (piece, own) {
            (Piece::Comment, _) | (Piece::Code, "//" | "/*" | "*/") => Kind::Comment,
            (Piece::String, _) | (Piece::Code, "\"" | "'" | "`") => Kind::String,
            _ if own.chars().all(|letter| letter.is_alphanumeric() || letter == '_') => Kind::Word,
            _ => Kind::Signs,
        };
        end += own.len();
        ends.pop_if(|(last, _)| *last == kind);
        ends.push((kind, end));
    }
    let mut start = 0;
    let coloured = |(kind, end)| {
        let run: &str = &text[std::mem::replace(&mut start, end)..end];
        let colour = match kind {
            Kind::Comment => Colour::Muted,
            Kind::String => Colour::Strong(Tone::Won),
            Kind::Word if KEYWORDS.contains(&run) => Colour::Strong(Tone::Drawn),
            Kind::Word if run.starts_with(char::is_numeric) => Colour::Strong(Tone::Lost),
            Kind::Word if text[end..].starts_with('(') => Colour::Strong(Tone::Active),
            Kind::Word | Kind::Signs => Colour::Text,
        };
        (colour, run)
    };
    ends.into_iter().map(coloured).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyword_is_one_only_in_code_and_no_text_is_lost() {
        let text = "fn 步(iffy) { \"if\" } // let\nif 2";
        assert_eq!(runs(text).iter().map(|(_, run)| *run).collect::<String>(), text);
        let keywords =
            runs(text).into_iter().filter(|(colour, _)| *colour == Colour::Strong(Tone::Drawn));
        assert_eq!(keywords.map(|(_, run)| run).collect::<Vec<_>>(), ["fn", "if"]);
    }
}
