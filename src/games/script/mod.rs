//! A game whose rules are a Rhai script. docs/scripts.md is the guide.

mod answers;
mod limits;
mod look;
mod pictures;
mod position;
mod worker;

use std::sync::Arc;

use super::{Batch, Editor, Game, Position, Setup, Unfinished, Written};
use crate::{
    playback::Method,
    text::{Line, Message, TextError, after_mark, m, t, without_heading},
};

const TEMPLATE: &str = include_str!("../../../assets/rules/template.rhai");
const MOST_BYTES: usize = 1 << 20;

pub struct Rules;

/// Any text will do: its faults are found when it is run, so a broken script still opens.
#[derive(Clone)]
struct ScriptText(Arc<str>);

impl Game for Rules {
    fn id(&self) -> &'static str {
        "rules"
    }

    fn name(&self) -> &'static str {
        t!("script-name")
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![t!("script-rule-moves"), t!("script-rule-ending")]
    }

    fn editing_help(&self) -> Vec<&'static str> {
        vec![t!("script-editing")]
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Search, Method::Grundy]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rhai"]
    }

    fn is_written_elsewhere(&self) -> bool {
        true
    }

    fn is_plainly(&self, text: &str) -> bool {
        let opens_function = |rest: &str| {
            let after_name = rest
                .trim_start()
                .trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
            rest.starts_with(char::is_whitespace)
                && after_name.trim_start().starts_with(['(', '（'])
        };
        text.match_indices("fn").any(|(at, keyword)| opens_function(&text[at + keyword.len()..]))
    }

    fn recognises(&self, text: &str, _lines: &[Line<'_>]) -> bool {
        text.split(|letter: char| !letter.is_alphanumeric())
            .any(|word| after_mark(word, "fn") == Some(""))
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        Ok(self.read_setup(&without_heading(text))?.into())
    }

    fn write_batch(&self, batch: &Batch, _extension: &str) -> Result<Written, Message> {
        Ok(batch.only_case()?.text().into())
    }

    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        if text.len() > MOST_BYTES {
            return Err(TextError::at_offset(text, MOST_BYTES, m!("script-too-long")));
        }
        Ok(Arc::new(ScriptText(format!("{}\n", text.trim_end()).into())))
    }

    fn blank(&self) -> Arc<dyn Setup> {
        Arc::new(ScriptText(TEMPLATE.into()))
    }

    fn examples(&self) -> &'static [&'static str] {
        &[
            TEMPLATE,
            include_str!("../../../assets/rules/tic-tac-toe.rhai"),
            include_str!("../../../assets/rules/hexapawn.rhai"),
            include_str!("../../../assets/rules/wythoff.rhai"),
            include_str!("../../../assets/rules/chopsticks.rhai"),
            include_str!("../../../assets/rules/pong-hau-ki.rhai"),
            include_str!("../../../assets/rules/dodgem.rhai"),
            include_str!("../../../assets/rules/thirty-one.rhai"),
        ]
    }
}

impl Setup for ScriptText {
    fn text(&self) -> String {
        self.0.to_string()
    }

    fn size(&self) -> Message {
        m!("script-size", count = self.0.lines().count())
    }

    fn position(&self) -> Result<Arc<dyn Position>, Unfinished> {
        Ok(Arc::new(self.clone()))
    }

    fn edit(&self, ui: &mut egui::Ui, _height: f32) -> Editor {
        ui.label(t!("script-summary", size = self.size()));
        ui.weak(Rules.editing_help()[0]);
        Editor::default()
    }
}
