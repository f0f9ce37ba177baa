//! Opening, saving and quitting, with the questions that keep work from being lost.

mod flow;
mod native;
mod paths;
mod prompts;
mod recovery;

pub use flow::Filing;
pub use prompts::Purpose;
