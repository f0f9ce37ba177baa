//! The real binary, driven from the command line.

#![allow(clippy::unwrap_used, reason = "a failed step of a test should panic")]

mod cases;
mod check;
#[path = "../contestant/build.rs"]
mod contestant;
mod convert;
mod dumps;
mod graphs;
mod heaps;
mod render;
mod scripts;
mod solve;
mod stress;
mod trace;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// The exit status, standard output and standard error.
fn run(args: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retroscope"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that fails early never reads its input.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn printed(args: &[&str], input: &str) -> String {
    let (status, out, errors) = run(args, input.as_bytes());
    assert_eq!((status, &*errors), (0, ""));
    out
}

/// The message of a command that must exit with 2 and print no result.
#[track_caller]
fn refusal(args: &[&str], input: &str) -> String {
    let (status, out, errors) = run(args, input.as_bytes());
    assert_eq!((status, &*out), (2, ""));
    errors
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
