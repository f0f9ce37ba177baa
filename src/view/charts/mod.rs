//! Charts of a run: their data, and their drawing on a canvas.

pub mod chart;
mod plot;

pub use chart::{Chart, Form, Series, sample_steps};
pub use plot::{MARKERS, round_marks, thinned};
