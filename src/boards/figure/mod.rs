//! The pictures that a script chooses from: how each is drawn, and what a move or a click changes.

mod board;
mod cells;
mod changes;
mod chess;
mod coin_board;
mod drawing;
mod editing;
mod shape;

pub use chess::draw_piece;
pub use coin_board::CoinBoard;
pub use drawing::Scale;
pub use shape::{Figure, Rows};
