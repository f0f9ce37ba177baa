//! Playing a position out against a person or the program, and setting exercises.

mod bout;
mod exercise;
mod graph;
mod parts;
#[cfg(test)]
mod tests;
mod turn;

pub use bout::Bout;
pub use exercise::Exercise;
pub use turn::{Turn, Worth, first_turn};
