//! Messages for whoever started the program.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// A line on standard error. `eprintln!` would panic if that has been closed.
pub fn tell(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// The same, under the program's name.
pub fn warn(message: impl Display) {
    tell(format_args!("retroscope: {message}"));
}
