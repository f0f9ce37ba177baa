//! The games. Each has a folder with its rules, notation, picture and editor, and a line in
//! [`ALL`]; nothing else in the program names one.

mod controls;
mod game;
mod look;
mod pawn;
mod strip;

pub use game::{Batch, Change, Editor, Game, Position, Setup, Solved, Unfinished};
pub use look::{Answer, PartLook, StateLook};

/// In the order in which a file's game is guessed.
pub const ALL: [&dyn Game; 2] = [&pawn::Pawn, &strip::Strip];

pub fn by_id(id: &str) -> Option<&'static dyn Game> {
    ALL.into_iter().find(|game| game.id() == id)
}
