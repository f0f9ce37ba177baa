//! A script's text in colours.

use egui::{FontId, TextFormat, Ui, text::LayoutJob};

use crate::{
    app::widgets::themed,
    draw::{Colour, Tone},
    script::{Lexeme, LexemeKind, lexemes},
};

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
    let mut runs = Vec::new();
    let mut rest = lexemes(text).peekable();
    while let Some(Lexeme { kind, text }) = rest.next() {
        let is_called = rest.peek().is_some_and(|next| next.text.starts_with('('));
        let colour = match kind {
            LexemeKind::Comment => Colour::Muted,
            LexemeKind::String => Colour::Strong(Tone::Won),
            LexemeKind::Keyword => Colour::Strong(Tone::Drawn),
            LexemeKind::Number => Colour::Strong(Tone::Lost),
            LexemeKind::Name if is_called => Colour::Strong(Tone::Active),
            LexemeKind::Name | LexemeKind::Sign | LexemeKind::Space => Colour::Text,
        };
        runs.push((colour, text));
    }
    runs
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
