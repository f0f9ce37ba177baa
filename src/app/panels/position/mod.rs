//! The panels about the position: its board, its cases, its text and how it is solved.

mod board;
mod cases;
mod forecast;
mod highlighting;
mod method;
mod notes;
mod sheets;
mod text_form;

pub use board::BoardPanel;
pub use sheets::Sheets;
