use std::{
    io::Read,
    process::{Command, Stdio},
};

use serde_json::json;

use crate::{fixture, json_lines, printed};

#[test]
fn a_search_is_traced_step_by_step() {
    let [start, middle, capture] = ["4 1 1 1 2 1", "4 1 1 1 3 1", "3 1 1 1 3 1"];
    let expected = [
        json!({"event": "terminal", "state": capture, "outcome": "loss"}),
        json!({"event": "pop", "state": capture, "outcome": "loss", "distance": 0}),
        json!({"event": "edge", "from": middle, "to": capture, "effect": "win"}),
        json!({"event": "pop", "state": middle, "outcome": "win", "distance": 1}),
        json!({"event": "edge", "from": start, "to": middle, "effect": "loss", "counter": 0}),
        json!({"event": "pop", "state": start, "outcome": "loss", "distance": 2}),
    ];
    assert_eq!(json_lines(&printed(&["trace", "-", "--reachable"], "O\nO\n.\nX")), expected);
}

#[test]
fn a_trace_covers_all_placements_unless_it_is_limited() {
    let steps = json_lines(&printed(&["trace", "-"], "O\nO\n.\nX"));
    let settled = steps.iter().filter(|step| step["event"] == "pop" || step["event"] == "draw");
    assert_eq!(settled.count(), 24);
    assert_eq!(json_lines(&printed(&["trace", "-", "--limit", "3"], "O\nO\n.\nX")), steps[..3]);
}

#[test]
fn a_grundy_computation_is_traced_step_by_step() {
    let expected = [
        json!({"event": "option", "part": "1 X -", "cell": 1, "mark": "O",
               "leaves": [null, null], "values": [0, 0], "xor": 0}),
        json!({"event": "mex", "part": "1 X -", "value": 1}),
        json!({"event": "cut", "parts": ["1 X -"]}),
        json!({"event": "xor", "part": "1 X -", "value": 1, "total": 1}),
        json!({"event": "turn", "mover": "Bob", "outcome": "win", "verdict": "No"}),
        json!({"event": "move", "cell": 2, "mark": "O"}),
    ];
    assert_eq!(json_lines(&printed(&["trace", "-", "--reachable"], "X.")), expected);
}

#[test]
fn a_reader_that_stops_early_ends_the_trace_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retroscope"));
    command.arg("trace").arg(fixture("pawn/judge-walls-25.in"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}
