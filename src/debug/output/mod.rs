//! A program's output: laid beside the right one, and read for the bug behind it.

mod check;
mod comparison;
mod diagnosis;
mod words;

pub use check::{Behind, Checked};
pub use comparison::{Comparison, Matching, Row, Symptom};
pub use diagnosis::{Diagnosis, Evidence, smallest_witness};
pub use words::Words;
