//! What is open: its cases, their undo history, the background solve and the cursor.

mod command;
mod draft;
mod history;
mod job;
mod open;
mod solver;
#[cfg(test)]
mod tests;
mod watcher;

pub use command::Command;
pub use job::{Job, Wake};
pub use open::{Document, Origin, Source};
pub use solver::Status;
