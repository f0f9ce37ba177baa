//! No script can abort, hang or exhaust the program.

#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::{printed, run_in_shell};

/// For each process: 1 GiB of address space, and 20 s of work.
const CAPPED: &str = "ulimit -v 1048576; ulimit -t 20; exec \"$0\" solve";

#[test]
fn under_a_memory_cap_each_runaway_is_refused_with_its_limit() {
    for (body, limit) in [
        (
            "let t = []; t.pad(20000, 0); for i in 0..20000 { let r = []; r.pad(20000, 0); t[i] = r; }",
            "MAX_SIZE",
        ),
        ("let a = \"\"; a.pad(90000, \"x\"); let b = a; a.replace(\"x\", b);", "MAX_SIZE"),
        ("let a = []; a.pad(1 << 40, 0);", "MAX_SIZE"),
        ("let a = []; a.pad(1 << 60, 0);", "640 MiB"),
        ("let s = \"ab\"; loop { s += s; }", "MAX_SIZE"),
        (
            "let f = || 0; for i in 0..1_500_000 { let g = f; f = || g.call(); }",
            "limit of 64 MiB of stack",
        ),
        ("[3, 1, 2].sort(|a, b| { loop {} });", "MAX_OPERATIONS"),
        ("[3, 1, 2].dedup(|a, b| { loop {} });", "MAX_OPERATIONS"),
        ("loop { try { loop {} } catch {} }", "MAX_OPERATIONS"),
    ] {
        let script = format!("fn start() {{ 0 }}\nfn moves(p) {{ {body} [] }}");
        let (status, out, errors) = run_in_shell(CAPPED, script.as_bytes());
        assert!((status, &*out) == (Some(2), "") && errors.contains(limit), "{body}: {errors}");
    }
}

#[test]
fn a_built_in_function_that_spins_runs_out_of_time() {
    let script = "const MAX_SECONDS = 1; fn start() { 0 }\nfn moves(p) { \"\".pad(5, \"\"); [] }";
    let (status, _, errors) = run_in_shell(CAPPED, script.as_bytes());
    assert_eq!(status, Some(2));
    assert!(
        errors.contains("line 2, column 1: in moves(0)") && errors.contains("MAX_SECONDS = 1"),
        "{errors}"
    );
}

#[test]
fn printing_stops_at_its_limit_and_the_game_still_solves() {
    let script =
        "fn start() { let s = \"x\"; for i in 0..20 { s += s } for i in 0..80 { print(s) } 0 }
                  fn moves(p) { [] }";
    let (_, out, errors) = run_in_shell(CAPPED, script.as_bytes());
    assert_eq!((&*out, errors.len() >> 20), ("loss 0\n", 64));
    assert!(errors.ends_with("the rest is left out\n"));
}

#[test]
fn the_memory_that_a_script_may_take_grows_with_its_limits() {
    let script =
        "fn moves(p) { [] }\nfn start() { let a = blob(800 << 20, 1); for i in 0..999_999 {} 0 }";
    let (_, _, errors) = run_in_shell("exec \"$0\" solve", script.as_bytes());
    assert!(errors.contains("in start(): the script has passed its limit of 640 MiB"), "{errors}");
    assert_eq!(printed(&["solve"], &format!("const MAX_SIZE = 500_000; {script}")), "loss 0\n");
}

#[test]
fn a_worker_does_not_outlive_a_program_that_is_killed() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_retroscope"));
    let mut program =
        program.arg("solve").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let script =
        "const MAX_SECONDS = 60; fn moves(p) { [] } fn start() { print(1); \"\".pad(5, \"\") }";
    program.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    BufReader::new(program.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();

    let parent = format!("PPid:\t{}\n", program.id());
    let mut statuses =
        fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path().join("status"));
    let worker = statuses
        .find(|path| fs::read_to_string(path).is_ok_and(|own| own.contains(&parent)))
        .unwrap();
    program.kill().unwrap();
    program.wait().unwrap();
    let has_ended = |_| {
        thread::sleep(Duration::from_millis(10));
        !fs::read_to_string(&worker).is_ok_and(|status| !status.contains("zombie"))
    };
    assert!((0..2000).any(has_ended));
}
