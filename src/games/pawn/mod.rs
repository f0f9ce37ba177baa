//! The pawn game (过河卒, Luogu P9169): two red pieces try to stop a black pawn from crossing.

mod bugs;
mod editor;
mod exercises;
mod generate;
mod gesture;
mod grid;
mod judge;
mod look;
mod misread;
mod naming;
mod notation;
mod overview;
mod picture;
mod rules;
mod simplify;
mod start;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{
    Batch, Editor, ExerciseGenerator, Game, Judge, Position, Setup, Snippets, Unfinished, Written,
};
use crate::{
    playback::Method,
    text::{Line, Message, TextError, t},
};
use grid::{Cell, Grid};

pub struct Pawn;

impl Game for Pawn {
    fn id(&self) -> &'static str {
        "pawn"
    }

    fn name(&self) -> &'static str {
        t!("pawn-name")
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![
            t!("pawn-rule-red"),
            t!("pawn-rule-black"),
            t!("pawn-rule-ending"),
            t!("pawn-rule-distance"),
        ]
    }

    fn editing_help(&self) -> Vec<&'static str> {
        vec![t!("pawn-editing")]
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Search]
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
        Ok(notation::write_batch(batch).into())
    }

    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        Ok(Arc::new(notation::read_grid(text)?))
    }

    fn blank(&self) -> Arc<dyn Setup> {
        let mut grid = Grid::empty(4, 4);
        for (at, piece) in [((0, 0), Cell::Red), ((0, 3), Cell::Red), ((3, 1), Cell::Black)] {
            grid[at] = piece;
        }
        Arc::new(grid)
    }

    fn judge(&self) -> Option<&'static dyn Judge> {
        Some(&Self)
    }

    fn dump_snippets(&self) -> Option<Snippets> {
        Some(Snippets {
            cpp: include_str!("../../../assets/snippets/pawn.cpp"),
            python: include_str!("../../../assets/snippets/pawn.py"),
        })
    }

    fn generator(&self) -> Option<&'static dyn ExerciseGenerator> {
        Some(&Self)
    }

    fn examples(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/examples/pawn/cornered.retro"),
            include_str!("../../../assets/examples/pawn/forced.retro"),
            include_str!("../../../assets/examples/pawn/squeeze.retro"),
            include_str!("../../../assets/examples/pawn/counter.retro"),
            include_str!("../../../assets/examples/pawn/stand-off.retro"),
            include_str!("../../../assets/examples/pawn/trap.retro"),
            include_str!("../../../assets/examples/pawn/open-3x3.retro"),
            include_str!("../../../assets/examples/pawn/ring.retro"),
            include_str!("../../../assets/examples/pawn/pillars.retro"),
            include_str!("../../../assets/examples/pawn/open-10x10.retro"),
            include_str!("../../../assets/examples/pawn/maze.retro"),
        ]
    }
}

impl Setup for Grid {
    fn text(&self) -> String {
        self.to_string()
    }

    fn size(&self) -> Message {
        Message::verbatim(format_args!("{}×{}", self.rows(), self.columns()))
    }

    fn position(&self) -> Result<Arc<dyn Position>, Unfinished> {
        Ok(Arc::new(start::Start::new(self)?))
    }

    fn edit(&self, ui: &mut egui::Ui, height: f32) -> Editor {
        editor::show(self, ui, height)
    }
}
