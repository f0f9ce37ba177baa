//! Heaps too large for a stepped table: long tables, their periods, and sums valued by those.

mod heap_values;
mod large_steps;
mod large_sum;
mod long_run;
mod long_view;
mod octal;

pub use heap_values::heap_values;
pub use large_steps::LargeSteps;
pub use large_sum::LargeSum;
pub use long_run::LongRun;
pub use long_view::LongTableView;
