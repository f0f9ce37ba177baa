//! Holding someone's own solver against ours: its answers, its values state by state, and a search
//! for the smallest input that it gets wrong.

mod answers;
mod check;
mod child;
mod diagnosis;
mod dump;
mod program;
mod shrink;
mod stack;
mod stress;
mod tester;

pub use answers::{Comparison, Row, Symptom};
pub use check::{Checked, TestInput};
pub use child::end_children_on_interrupt;
pub use diagnosis::{Diagnosis, smallest_witness};
pub use dump::{CaseDump, Culprit, Dump};
pub use program::{Program, seconds};
pub use stack::Stack;
pub use stress::{Progress, Stress};
