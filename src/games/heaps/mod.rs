//! Heaps of counters, each under its own rule: Nim, subtraction sets, Grundy's game, octal games.

mod editor;
mod exercises;
mod look;
mod picture;
mod play;
mod rule;
mod sum;
#[cfg(test)]
mod tests;
mod unfold;
mod valued;

pub use rule::Rule;

use std::sync::Arc;

use super::{Batch, Editor, ExerciseGenerator, Game, Position, Setup, Unfinished, Written};
use crate::{
    playback::Method,
    text::{Line, Message, TextError, m, t},
};
use sum::{Heap, Sum};

pub struct Heaps;

impl Game for Heaps {
    fn id(&self) -> &'static str {
        "heaps"
    }

    fn name(&self) -> &'static str {
        t!("heaps-name")
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![t!("heaps-rule-turns"), t!("heaps-rule-kinds"), t!("heaps-rule-octal")]
    }

    fn editing_help(&self) -> Vec<&'static str> {
        vec![t!("heaps-editing")]
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Grundy, Method::Search, Method::Misere]
    }

    fn recognises(&self, _text: &str, lines: &[Line<'_>]) -> bool {
        sum::recognises(&lines[0])
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        Ok(self.read_setup(text)?.into())
    }

    fn write_batch(&self, batch: &Batch, _extension: &str) -> Result<Written, Message> {
        Ok(batch.only_case()?.text().into())
    }

    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        Ok(Arc::new(Sum::read(text)?))
    }

    fn blank(&self) -> Arc<dyn Setup> {
        let heaps = [3, 4, 5].map(|size| Heap { rule: Rule::Nim, size }).into();
        Arc::new(Sum::new(heaps))
    }

    fn generator(&self) -> Option<&'static dyn ExerciseGenerator> {
        Some(&Self)
    }

    fn examples(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/examples/heaps/take-away.retro"),
            include_str!("../../../assets/examples/heaps/subtraction.retro"),
            include_str!("../../../assets/examples/heaps/small-nim.retro"),
            include_str!("../../../assets/examples/heaps/misere.retro"),
            include_str!("../../../assets/examples/heaps/nim.retro"),
            include_str!("../../../assets/examples/heaps/kayles.retro"),
            include_str!("../../../assets/examples/heaps/dawson.retro"),
            include_str!("../../../assets/examples/heaps/treblecross.retro"),
            include_str!("../../../assets/examples/heaps/grundy.retro"),
            include_str!("../../../assets/examples/heaps/mixed.retro"),
        ]
    }
}

impl Setup for Sum {
    fn text(&self) -> String {
        self.to_string()
    }

    fn size(&self) -> Message {
        m!("heaps-size", count = self.heaps.len())
    }

    fn position(&self) -> Result<Arc<dyn Position>, Unfinished> {
        Ok(Arc::new(self.clone()))
    }

    fn warnings(&self) -> Vec<Message> {
        self.warning.iter().cloned().collect()
    }

    fn edit(&self, ui: &mut egui::Ui, height: f32) -> Editor {
        editor::show(self, ui, height)
    }
}
