//! The panels of the Debug workspace.

mod breakpoints;
mod bugs;
pub mod finder;
mod program;
mod watch;

pub use bugs::BugPanel;
pub use program::ProgramPanel;
pub use watch::WatchPanel;
