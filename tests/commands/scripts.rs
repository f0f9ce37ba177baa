use serde_json::{Value, json};

use crate::{json_lines, printed, refusal, run, shipped};

fn solved(game: &str, form: &str) -> String {
    printed(&["solve", &shipped(game), form], "")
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

/// Taking 1, 3 or 4, the lost heaps are those that leave 0 or 2 after dividing by 7.
#[test]
fn a_top_level_value_is_seen_from_closures_and_from_functions_that_the_top_level_calls() {
    let moves = "fn moves(n) { TAKES.map(|take| n - take).filter(|left| left >= FLOOR) }";
    for (top, outcome) in [
        ("const TAKES = [1, 3, 4]; const FLOOR = 0; fn start() { 10 }", "win"),
        (
            "const FLOOR = 0; const ONE = 1; fn takes() { [ONE, global::ONE + 2, 4] }
             const TAKES = takes(); fn start() { 9 }",
            "loss",
        ),
        (
            "let TAKES = [1]; let FLOOR = 5; let FLOOR = 0; fn next() { TAKES[-1] / 2 + 3 }
             for i in 0..2 { TAKES.push(next()); } fn start() { 14 }",
            "loss",
        ),
        (
            "const TAKES = [1, 3, 4]; const FLOOR = 0;
             fn start() { [7].map(|n| n * TAKES.filter(|t| TAKES.contains(t + 1)).len())[0] }",
            "loss",
        ),
        (
            "const TAKES = [1, 3, 4]; const FLOOR = 0;
             fn start() { let FLOOR = 7; [0].map(|n| n + FLOOR + 1)[0] }",
            "win",
        ),
    ] {
        assert!(printed(&["solve"], &format!("{top}\n{moves}")).starts_with(outcome), "{top}");
    }
}

#[test]
fn a_computed_limit_is_raised() {
    let script = "fn twice(n) { 2 * n } const MAX_SIZE = twice(100_000);
                  fn start() { let s = \"\"; s.pad(150_000, 'a'); s } fn moves(s) { [] }";
    assert_eq!(printed(&["solve"], script), "loss 0\n");
}

#[test]
fn each_change_to_a_top_level_value_is_warned_of_by_its_line_and_the_game_still_solves() {
    let changes = [
        "takes.push(2)",
        "cache[`${n}`] = 1",
        "cache.last = n",
        "ROWS[ONE].push(3)",
        "push(takes, 1)",
        "takes.grow_twice()",
        "[1].map(|x| takes.push(x))",
        "takes.for_each(|| this += 1)",
        "takes.split(0)",
        "tally.inc()",
        "takes.call(add, 2)",
        "let own = |x| this.push(x); takes.call(own, 2)",
    ];
    let others = [
        "let own = [[], []]; own[ONE].push(1); own[ROWS[0][0]].push(1)",
        "let takes = [1]; [1].map(|x| takes.push(x))",
        "let copy = takes; copy.push(5)",
        "let own = []; takes.for_each(|| own.push(this))",
        "takes.map(|x| x).push(1)",
        "tally.read()",
        "TEXT.split(\",\")",
    ];
    for statement in changes.into_iter().chain(others) {
        let script = format!(
            "let takes = [1]; let cache = #{{}}; const ROWS = [[1], [2]]; const ONE = 1; const TEXT = \"a,b\";
             fn grow() {{ this.push(2) }} fn grow_twice() {{ this.grow(); this.grow() }} \
             let tally = #{{ n: 0, inc: || this.n += 1, read: || this.n }}; let add = |x| this.push(x);
             fn meddle(n) {{ {statement}; }}
             fn start() {{ 4 }}
             fn moves(n) {{ meddle(n); takes.filter(|take| take <= n).map(|take| n - take) }}"
        );
        let (status, out, errors) = run(&["solve"], script.as_bytes());
        assert_eq!((status, &*out), (0, "loss 4\n"), "{statement}: {errors}");
        let is_warning = |line: &str| line.contains("line 3, ") && line.contains("is not kept");
        let expected = vec![true; changes.contains(&statement).into()];
        assert_eq!(
            errors.lines().map(is_warning).collect::<Vec<_>>(),
            expected,
            "{statement}: {errors}"
        );
    }
}

#[test]
fn a_comparison_sorts_or_is_said_to_have_failed() {
    let solve = |statement: &str| {
        let script =
            format!("fn moves(p) {{ [] }}\nfn start() {{ let a = [2, 3, 3, 1]; {statement}; a }}");
        let (_, out, errors) = run(&["solve", "--table"], script.as_bytes());
        (out.replace(" loss 0\n", ""), errors)
    };
    for (statement, position) in [
        ("a.sort(|x, y| y - x)", "[3,3,2,1]"),
        ("a = a.order_by(|x, y| x < y)", "[1,2,3,3]"),
        ("a.dedup(|x, y| x <= y)", "[2,1]"),
    ] {
        assert_eq!(solve(statement), (position.to_owned(), String::new()));
    }
    for statement in ["a.sort(|x, y| x.size - y)", "a.sort(|x, y| 0.5)", "a.dedup(|x, y| typo(x))"]
    {
        let (position, errors) = solve(statement);
        assert_eq!(position, "[2,3,3,1]");
        assert!(errors.contains("line 2, ") && errors.contains("comparison failed"), "{errors}");
    }
}

#[test]
fn a_number_and_the_string_of_it_have_different_names() {
    let script = "fn start() { 1 } fn moves(p) { if p == 1 { [\"1\", \"2\"] } else { [] } }";
    assert_eq!(printed(&["solve", "--table"], script), "1 win 1\n\"1\" loss 0\n2 loss 0\n");
}

#[test]
fn a_faulty_grid_costs_only_the_pictures() {
    let script = "fn start() { 0 } fn moves(n) { [] }\nfn grid(n) { [n] }";
    let (status, out, errors) = run(&["trace", "-"], script.as_bytes());
    assert_eq!((status, json_lines(&out).len()), (0, 2));
    assert!(
        errors.contains("line 2, column 1: in grid(0): it must return an array of strings"),
        "{errors}"
    );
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
        (
            "fn moves(n) { let s = \"\"; s.pad(100_001, 'a'); [s] }",
            "too large. This is bounded by MAX_SIZE",
        ),
        (
            "fn moves(n) { let a = []; a.pad(100_001, 0); a }",
            "100,001 moves. This is bounded by MAX_SIZE",
        ),
        (
            "fn ten() { 10 } const MAX_POSITIONS = ten(); fn moves(n) { [n + 1] }",
            "MAX_POSITIONS = 10.",
        ),
        ("const MAX_SECONDS = [1].len() - 1; fn moves(n) { [] }", "MAX_SECONDS is a number from 1"),
        (
            "const MAX_SECONDS = 1; const MAX_OPERATIONS = 999_999_999_999; fn moves(n) { loop \
             {} }",
            "MAX_SECONDS = 1",
        ),
        (
            "fn moves(n) { let a = parts([]); for i in 0..31 { a = parts([a, a, a]); } [a] }",
            "too large. This is bounded by MAX_SIZE",
        ),
        (
            "const MAX_OPERATIONS = 1_000_000_000; const MAX_SECONDS = 1; fn moves(n) {
                 let a = parts([]); for i in 0..10 { a = parts([a, a, a]); }
                 let all = []; for i in 0..99_999 { all.push(a); } all }",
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

#[test]
fn a_scripts_own_helpers_win_over_the_built_ins_and_are_no_hooks() {
    let script = "fn parts(n) { [n - 1] } fn parameter(a, b) { b + 1 } fn gcd(a, b) { 7 }
        fn board(cells) { cells } fn picture(n) { board(n) } fn side_to_move(n) { n % 2 }
        fn position_at(text) { text.len() } fn move_name(from, to) { from.missing }
        fn start() { parameter(\"n\", 1) + gcd(2, 4) }
        fn moves(n) { if n > 0 { parts(n) } else { [] } }";
    assert_eq!(printed(&["solve"], script), "win 9\n");
    let (status, out, _) = run(&["trace", "-"], script.as_bytes());
    assert_eq!((status, &json_lines(&out)[0]["event"]), (0, &json!("terminal")));
}

/// A `print`, even one that is never reached, keeps a script on one thread.
#[test]
fn positions_are_numbered_alike_on_one_thread_and_on_all() {
    let script = std::fs::read_to_string(shipped("connect-four")).unwrap();
    let alone = format!("{script}\nfn unused() {{ print(1) }}");
    let [together, alone] = [script, alone].map(|script| printed(&["solve", "--table"], &script));
    assert!(together.lines().count() == 12_031 && together == alone);
}

#[test]
fn misere_play_swaps_the_results_of_a_script() {
    for heap in 0..10 {
        let set = format!("heap={heap}");
        let out =
            printed(&["solve", &shipped("template"), "--method", "misere", "--set", &set], "");
        assert_eq!(out.starts_with("loss"), heap % 4 == 1, "{heap}: {out}");
    }
}

#[test]
fn an_edited_start_is_never_lost_by_the_side_that_has_already_won() {
    let document = |game, rows: &[&str]| {
        let script = std::fs::read_to_string(shipped(game)).unwrap();
        format!(
            "format = 2\ngame = 'rules'\n[[case]]\nboard = '''\n{script}'''\n\
             start.picture.board = {rows:?}"
        )
    };
    for (game, rows, outcome) in [
        ("tic-tac-toe", ["XXX", "OO.", "..."], "loss"),
        ("tic-tac-toe", ["XXX", "OO.", "O.."], "win"),
        ("hexapawn", ["♙..", "..♟", "..."], "win"),
        ("hexapawn", ["...", "..♙", "♟.."], "loss"),
    ] {
        let report = json_lines(&printed(&["solve", "-", "--json"], &document(game, &rows)));
        assert_eq!(report[0]["outcome"], outcome, "{rows:?}");
    }
    let [yellow_to_move, red_to_move] =
        ["YYY.", "YYYY"].map(|row| document("connect-four", &["....", row, "RRRR"]));
    assert_eq!(
        json_lines(&printed(&["solve", "-", "--json"], &yellow_to_move))[0]["outcome"],
        "loss"
    );
    assert!(refusal(&["solve", "-"], &red_to_move).contains("no position for the start"));
}
