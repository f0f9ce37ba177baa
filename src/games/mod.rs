//! The games. Each has a folder with its rules, notation, picture and editor, and a line in
//! [`ALL`]; no view names one.

mod bug;
mod controls;
mod exercises;
mod game;
mod graph;
mod heaps;
mod judge;
mod look;
mod overview;
mod pawn;
mod position;
mod script;
mod setup;
mod strip;
mod unfolded;

pub use bug::{About, Bug, FlawedRun, FlawedSearch, FlawedTable, TableBug};
pub use exercises::{ExerciseGenerator, Measure};
pub use game::{Batch, Game, Snippets, Written};
pub use graph::{DotNode, write_dot};
pub use heaps::Rule as HeapRule;
pub use judge::{Cases, Judge, Specimens, TINY_CELLS};
pub use look::{Answer, Claim, Notation, PartLook, Playable, Sides, StateLook};
pub use overview::{CellVerdict, CellVerdicts, Overview, Survey};
pub use position::{Position, Solved};
pub use setup::{Change, Drawing, Editor, Setup, Stroke, Unfinished};

/// In the order in which a file's game is guessed.
pub const ALL: [&dyn Game; 5] =
    [&pawn::Pawn, &strip::Strip, &graph::Graph, &heaps::Heaps, &script::Rules];

pub fn by_id(id: &str) -> Option<&'static dyn Game> {
    ALL.into_iter().find(|game| game.id() == id)
}
