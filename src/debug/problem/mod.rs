//! An input of a problem, as it is put to a program.

mod test_input;

pub use test_input::TestInput;
