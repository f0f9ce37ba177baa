//! What is open: its cases, their undo history, the background solve and the cursor.

mod command;
mod cursor;
mod draft;
mod history;
mod job;
mod lab;
#[cfg(test)]
mod monkey;
mod open;
mod solver;
mod stops;
#[cfg(test)]
mod tests;
mod watcher;

pub use command::Command;
pub use draft::Standing;
pub use job::{Job, Wake};
pub use lab::{Lab, Report, Rig, Rigs, States, Task};
pub use open::{Document, Origin, Source};
pub use solver::Status;
pub use stops::Stops;
