//! A game's values over coordinates, guesses about them, and formulas that fit.

mod guess;
pub mod patterns;
mod table;

pub use guess::Guess;
pub use table::Tabulation;
