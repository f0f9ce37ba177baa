//! What a tested program inherits: its stack, and the signals that are ignored.

#![cfg(target_os = "linux")]

use crate::{refusal, run, run_in_shell};

/// The stack in KiB that a program is told it has, after `before` has run in the shell.
fn stack_seen(before: &str, option: &str) -> String {
    let check = format!("{before} \"$0\" check - --against 'sh -c \"ulimit -s\"' {option}");
    let (_, out, _) = run_in_shell(&check, b"nim 1");
    out.lines().nth(1).unwrap().split_whitespace().nth(2).unwrap().to_owned()
}

#[test]
fn a_program_gets_a_judges_stack_as_far_as_the_system_allows() {
    let (_, most, _) = run_in_shell("ulimit -Hs", b"");
    let most = most.trim().parse().unwrap_or(u64::MAX);
    assert_eq!(stack_seen("", ""), most.min(1 << 20).to_string());
    assert_eq!(stack_seen("", "--stack 2"), "2048");
    assert_eq!(stack_seen("ulimit -s 4096;", "--stack 2G"), "4096");
    assert!(refusal(&["check", "-", "--against", "true", "--stack", "0"], "").contains("MiB"));

    let crash = ["check", "-", "--stack", "2", "--against", "sh -c 'ulimit -c 0; kill -SEGV $$'"];
    assert!(run(&crash, b"nim 1").1.contains("its stack of 2 MiB"));
}

#[test]
fn a_hang_up_ends_a_check_unless_it_is_ignored() {
    let check = "\"$0\" check - --against 'sh -c \"kill -HUP $PPID; sleep 0.5; echo win\"'";
    assert_eq!(run_in_shell(&format!("exec {check}"), b"nim 1").0, Some(130));
    assert_eq!(run_in_shell(&format!("trap '' HUP; exec {check}"), b"nim 1").0, Some(0));
}
