//! The strip game (No More Tic-tac-toe, LightOJ 1401): equal marks may not touch.

mod answers;
mod bugs;
mod editor;
mod exercises;
mod judge;
mod look;
mod notation;
mod picture;
mod play;
mod row;
mod rules;
#[cfg(test)]
mod tests;
mod unfold;

use std::sync::Arc;

use super::{
    Batch, Editor, ExerciseGenerator, Game, Judge, Position, Setup, Snippets, Unfinished, Written,
};
use crate::{
    playback::Method,
    text::{Line, Message, TextError, m, t},
};
use row::Row;

pub struct Strip;

impl Game for Strip {
    fn id(&self) -> &'static str {
        "strip"
    }

    fn name(&self) -> &'static str {
        t!("strip-name")
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![
            t!("strip-rule-turns"),
            t!("strip-rule-touch"),
            t!("strip-rule-mover"),
            t!("strip-rule-gap"),
        ]
    }

    fn editing_help(&self) -> Vec<&'static str> {
        vec![t!("strip-editing")]
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Grundy, Method::Search, Method::Misere]
    }

    fn recognises(&self, _text: &str, lines: &[Line<'_>]) -> bool {
        notation::recognises(lines)
    }

    fn is_rival_for(&self, lines: &[Line<'_>]) -> bool {
        notation::is_rival_for(lines)
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        notation::read_batch(text)
    }

    fn write_batch(&self, batch: &Batch, _extension: &str) -> Result<Written, Message> {
        let strips = batch.cases.iter().map(|setup| setup.text());
        Ok(std::iter::once(format!("{}\n", batch.cases.len()))
            .chain(strips)
            .collect::<String>()
            .into())
    }

    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        Ok(Arc::new(notation::read_only_row(text)?))
    }

    fn all_answers(&self, text: &str) -> Option<String> {
        answers::all_answers(text)
    }

    fn blank(&self) -> Arc<dyn Setup> {
        Arc::new(Row { cells: vec![None; 7] })
    }

    fn judge(&self) -> Option<&'static dyn Judge> {
        Some(&Self)
    }

    fn dump_snippets(&self) -> Option<Snippets> {
        Some(Snippets {
            cpp: include_str!("../../../assets/snippets/strip.cpp"),
            python: include_str!("../../../assets/snippets/strip.py"),
        })
    }

    fn generator(&self) -> Option<&'static dyn ExerciseGenerator> {
        Some(&Self)
    }

    fn examples(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/examples/strip/one-cell.retro"),
            include_str!("../../../assets/examples/strip/three-cells.retro"),
            include_str!("../../../assets/examples/strip/equal-ends.retro"),
            include_str!("../../../assets/examples/strip/different-ends.retro"),
            include_str!("../../../assets/examples/strip/open-end.retro"),
            include_str!("../../../assets/examples/strip/bobs-turn.retro"),
            include_str!("../../../assets/examples/strip/mirror.retro"),
            include_str!("../../../assets/examples/strip/three-gaps.retro"),
            include_str!("../../../assets/examples/strip/one-way.retro"),
            include_str!("../../../assets/examples/strip/judge.retro"),
        ]
    }
}

impl Setup for Row {
    fn text(&self) -> String {
        format!("{self}\n")
    }

    fn size(&self) -> Message {
        m!("strip-size", count = self.cells.len())
    }

    fn position(&self) -> Result<Arc<dyn Position>, Unfinished> {
        Ok(Arc::new(rules::Gaps::new(self)?))
    }

    fn edit(&self, ui: &mut egui::Ui, height: f32) -> Editor {
        editor::show(self, ui, height)
    }
}
