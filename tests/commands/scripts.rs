use serde_json::{Value, json};

use crate::{json_lines, printed, refusal, run};

fn solved(game: &str, form: &str) -> String {
    let path = format!("{}/assets/rules/{game}.rhai", env!("CARGO_MANIFEST_DIR"));
    printed(&["solve", &path, form], "")
}

fn report(game: &str) -> Value {
    json_lines(&solved(game, "--json")).remove(0)
}

#[test]
fn the_classroom_games_have_their_published_results() {
    let expected = json!({
        "outcome": "draw", "distance": null,
        "states": 5478, "wins": 2836, "losses": 1574, "draws": 1068,
    });
    assert_eq!(report("tic-tac-toe"), expected);
    for (game, outcome) in
        [("hexapawn", "loss"), ("pong-hau-ki", "draw"), ("dodgem", "win"), ("thirty-one", "win")]
    {
        assert_eq!(report(game)["outcome"], outcome, "{game}");
    }
    let table = solved("wythoff", "--table");
    let mut losses: Vec<_> =
        table.lines().filter_map(|line| Some(line.split_once(" loss")?.0)).collect();
    losses.sort_unstable();
    assert_eq!(losses, ["[0,0]", "[1,2]", "[3,5]", "[4,7]", "[6,10]"]);
}

#[test]
fn the_templates_optional_parts_work_once_uncommented() {
    let template = include_str!("../../assets/rules/template.rhai");
    let uncommented =
        template.replace("// fn ", "fn ").replace("//     ", "    ").replace("// }", "}");
    // In misère play the losses are the heaps that leave 1 after dividing by 4.
    assert!(printed(&["solve", "--table"], &uncommented).contains("\n9 loss "));
    assert!(!printed(&["trace", "-"], &uncommented).is_empty());
}

#[test]
fn constants_reach_every_function_and_printing_stays_off_standard_output() {
    let script = "const N = 2; fn half() { global::N / 2 } fn start() { print(\"hi\"); N }\n\
                  fn moves(n) { if n > 0 { [n - half()] } else { [] } }";
    assert_eq!(run(&["solve"], script.as_bytes()), (0, "loss 2\n".to_owned(), "hi\n".to_owned()));
}

#[test]
fn a_fault_names_its_line_and_the_position_that_it_was_called_with() {
    for (rest, message) in [
        (
            "fn moves(p) {\n  inner(p)\n}\nfn inner(p) {\n  p[7]\n}",
            "line 6, column 5: in moves([1,\"a\"]): Array index 7",
        ),
        (
            "\nfn moves(p) { 5 }",
            "line 3, column 1: in moves([1,\"a\"]): it must return an array of positions",
        ),
        (
            "fn moves(p) { [1.5] }",
            "a position is an integer, a string or an array of those, and 1.5 is none",
        ),
        (
            "fn moves(p) { [] } fn result(p) { \"won\" }",
            "in result([1,\"a\"]): it must return \"win\"",
        ),
        ("fn moves(p) { let = }", "line 2, column 19"),
        ("fn moves(p) { [] } fn result() { \"win\" }", "must define `fn result(position)`"),
        ("fn move(p) { [] }", "must define `fn moves(position)`"),
    ] {
        let error = refusal(&["solve"], &format!("fn start() {{ [1, \"a\"] }}\n{rest}"));
        assert!(error.contains(message), "{rest:?} gave {error:?}");
    }
}

#[test]
fn a_runaway_script_is_stopped_with_the_name_of_its_limit() {
    for (rest, message) in [
        (
            "const MAX_POSITIONS = 500; fn moves(n) { [n + 1] }",
            "more than 500 positions, and play has reached 500. This is bounded by MAX_POSITIONS",
        ),
        (
            "const MAX_POSITIONS = 9; fn moves(n) { let a = []; a.pad(999, n); a }",
            "more than 180 moves",
        ),
        (
            "const MAX_OPERATIONS = 99_999; fn moves(n) { loop {} }",
            "line 2, column 1: in moves(0): the call has not returned",
        ),
        (
            "const MAX_OPERATIONS = 9999; fn moves(n) { [n + 1] }",
            "bounded by MAX_OPERATIONS = 9,999",
        ),
        ("fn moves(n) { let s = \"ab\"; loop { s += s; } }", "bounded by MAX_SIZE"),
        (
            "const MAX_SECONDS = 1; const MAX_OPERATIONS = 999_999_999_999; fn moves(n) { loop \
             {} }",
            "MAX_SECONDS = 1",
        ),
        ("fn moves(n) { [[n]] }", "nest at most 32 deep"),
        ("fn moves(n) { moves(n) }", "calls nest more than 64 deep"),
        ("fn moves(n) { sleep(9999); [] }", "may not sleep"),
    ] {
        let error = refusal(&["solve"], &format!("fn start() {{ 0 }}\n{rest}"));
        assert!(error.contains(message), "{rest:?} gave {error:?}");
    }
}

#[test]
fn a_script_cannot_read_a_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("other.rhai"), "export const N = 1;").unwrap();
    let module = json!(folder.path().join("other"));
    let script =
        format!("fn start() {{ import {module} as other; other::N }} fn moves(n) {{ [] }}");
    assert!(refusal(&["solve"], &script).contains("cannot import files"));
}
