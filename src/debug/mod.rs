//! Holding someone's own solver against ours: its answers, its values state by state, and a search
//! for the smallest input that it gets wrong.

mod check;
mod check_dump;
mod comparison;
mod diagnosis;
mod dump;
mod program;
mod stress;
mod test_input;
mod words;

pub use check::{Behind, Checked};
pub use comparison::{Comparison, Row, Symptom};
pub use diagnosis::{Diagnosis, smallest_witness};
pub use dump::{CaseDump, Culprit, Dump, WrongMove};
pub use program::{Builds, NamedFiles, Program, Stack, end_children_on_interrupt, seconds};
pub use stress::{Counterexample, Progress, Stress, Suspect};
pub use test_input::TestInput;
pub use words::Words;
