//! `check --table`: a dump compared state by state. The values here are worked out by hand.

use std::fs;

use crate::{Scratch, fixture, printed, problem, run};

/// Red's only move lets Black capture.
const COLUMN: &str = "4 1\nO\nO\n.\nX\n";

fn compare(input: &str, dump: &str) -> (i32, String) {
    compare_with(input, dump, &[])
}

fn verdict_fixture(name: &str) -> String {
    fs::read_to_string(fixture("verdicts").join(name)).unwrap()
}

fn compare_with(input: &str, dump: &str, options: &[&str]) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, dump).unwrap();
    let check = ["check", "-", "--table", file.path().to_str().unwrap()];
    let (status, out, errors) = run(&[&check, options].concat(), input.as_bytes());
    (status, format!("{out}{errors}"))
}

#[test]
fn a_dump_may_be_partial_repeated_unordered_and_have_both_sides() {
    let dump =
        "4 1 3 1 1 1 B Black 1\n4 1 2 1 1 1 R Black 2\n4 1 1 1 2 1 B Red 9\n4 1 1 1 2 1 Black 2\n";
    let (status, out) = compare(COLUMN, dump);
    assert_eq!(
        (status, &*out),
        (
            0,
            "All 2 states in the dump are right.\nSkipped 1 line for the side that cannot be to move.\n"
        )
    );
}

#[test]
fn our_own_table_passes_in_every_game() {
    for input in [COLUMN, "X..O.", "digraph { \"a b\" -> \"win 2\" -> \"a b\"; c }", "kayles 6"] {
        assert_eq!(compare(input, &printed(&["solve", "--table"], input)).0, 0, "{input}");
    }
}

#[test]
fn the_shallowest_wrong_state_comes_first_with_its_moves() {
    let (status, out) = compare(COLUMN, "4 1 1 1 2 1 Tie\n4 1 1 1 3 1 Tie\n3 1 1 1 3 1 Black 0\n");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!((status, lines[0]), (1, "4 1 1 1 3 1 Black 1"));
    assert_eq!(lines[2], "  (4,1) → (3,1) leaves 3 1 1 1 3 1 Black 0");
    assert!(out.contains("2 of the dump's 3 states are wrong"), "{out}");

    let (status, out) = compare("....", "3 X X 0\n1 X X 0\n9 - - 1\n0 - - 0\n1 X O 0\n");
    assert!(
        status == 1 && out.starts_with("1 X X 1\n") && out.contains("Skipped 2 lines"),
        "{out}"
    );
}

/// The dump takes d for a terminal, and its value for a follows from that.
#[test]
fn a_state_that_only_inherits_a_wrong_value_is_not_blamed() {
    let (_, out) =
        compare("digraph { a -> b -> c -> e; a -> d -> d }", "a win 1\nb loss 2\nd loss 0\n");
    assert!(out.starts_with("d draw\n"), "{out}");
}

#[test]
fn a_line_that_cannot_be_meant_is_refused_by_its_number() {
    for (input, dump, message) in [
        (COLUMN, "4 1 1 1 2 1 Blue 2", "expected a verdict"),
        (COLUMN, "\n", "there is no state here to compare"),
        ("...", "1 X 1", "expected a gap and its value"),
        ("2 1\n1 2", "3 draw", "no state named \"3\""),
    ] {
        let (status, out) = compare(input, dump);
        assert!(status == 2 && out.contains(message), "{out}");
    }
}

#[test]
fn what_play_cannot_reach_is_never_blamed_and_alone_is_harmless() {
    // Red captures at once. Black can reach row 1 only by capturing, which ends the game sooner.
    let (board, unreachable) = ("4 1\nO\n.\nX\nO\n", "1 1 1 1 3 1 B Tie\n");
    let (status, out) = compare(board, &format!("{unreachable}3 1 1 1 4 1 R Black 2\n"));
    assert!(status == 1 && out.starts_with("3 1 1 1 4 1 Red 1\n"), "{out}");

    let (status, out) = compare(board, &format!("{unreachable}3 1 1 1 4 1 R Red 1\n"));
    assert!(status == 0 && out.contains("1 state that play cannot reach"), "{out}");
    // Between two marks, no gap touches the strip's edge.
    let (status, out) = compare("X..O", "1 - - 7\n1 X X 1\n");
    assert!(status == 0 && out.contains("harmless"), "{out}");
    // A graph's answer has a line for every node.
    let (status, out) = compare("digraph { a -> b -> c; d }", "d win 0\na draw\n");
    assert!(status == 1 && out.starts_with("a loss 2\n"), "{out}");
}

#[test]
fn what_is_impossible_is_evidence_and_no_syntax_error() {
    for (input, dump, finding) in [
        (COLUMN, "4 1 1 1 2 1 R Red -1", "the dump has Red -1 for it"),
        (COLUMN, "4 1 1 1 2 1 Black 99999999999", "the dump has Black 99999999999"),
        (COLUMN, "4 1 1 1 2 1 Black 2\n3 0 0 0 -1 0 Tie", "Line 2 has a state that cannot exist"),
        (COLUMN, "4 1 1 1 2 1 B Red 9", "Check who moves first"),
        ("O#\nOX", "2 2 1 2 1 1 Tie", "(1,2) is a wall"),
        ("2 1\n1 2", "1 win -1", "the dump has win -1"),
        ("...", "3 - - -1", "the dump has -1"),
        ("...", "-1 X O 0", "negative size"),
    ] {
        let (status, out) = compare(input, dump);
        assert!(status == 1 && out.contains(finding) && !out.contains("right."), "{out}");
    }
}

#[test]
fn a_dump_of_several_cases_is_judged_case_by_case() {
    let file = "0 3\n3 1\nO\nX\nO\n5 1\nO\n.\nX\n#\nO\n3 1\nO\nO\nX\n";
    let first = "2 1 1 1 3 1 R Red 1\n2 1 2 1 3 1 B Red 0\n";
    let second = |start| format!("3 1 1 1 5 1 R {start}\n3 1 2 1 5 1 B Black 1\n");
    for heading in [|case| format!("Case {case}\n"), |case: u8| format!("Case #{case}:\n")] {
        let dump = |start| format!("{}{first}{}{}", heading(1), heading(2), second(start));
        let (status, out) = compare(file, &dump("Red 3"));
        assert!(status == 1 && out.starts_with("3 1 1 1 5 1 Black 2\n"), "{out}");
        assert!(out.contains("Case 1: All 2") && out.contains("Case 2: 1 of"), "{out}");

        let (status, out) = compare(file, &dump("Black 2"));
        assert!(status == 0 && out.contains("The dump has nothing for the other case."), "{out}");
    }
    // One table serves every strip.
    let (status, out) = compare("2\n.\nX..X\n", "1 - - 1\n2 X X 0\n");
    assert!(status == 1 && out.starts_with("2 X X 1\n"), "{out}");
}

#[test]
fn our_own_tables_pass_one_after_another_and_a_stale_one_does_not() {
    let file = fs::read_to_string(fixture("pawn/small.in")).unwrap();
    let table = |case: usize| {
        let table = printed(&["solve", "--table", "--case", &case.to_string()], &file);
        format!("Case {case}\n{table}")
    };
    let (status, out) = compare(&file, &(1..=12).rev().map(table).collect::<String>());
    assert!(status == 0 && out.contains("Case 12: "), "{out}");

    // The second has a wall, but a program that clears nothing still has the first's values.
    let (open, shut) = ("3 2\n..\nOO\nX.\n", "3 2\n..\nOO\nX#\n");
    let file = format!("0 2\n{open}{shut}");
    let stale = format!("Case 1\n{0}Case 2\n{0}", printed(&["solve", "--table"], open));
    let (status, out) = compare(&file, &stale);
    assert!(status == 1 && out.contains("Case 2: "), "{out}");
    let statuses = ["1", "2"].map(|case| compare_with(&file, &stale, &["--case", case]).0);
    assert_eq!(statuses, [0, 1]);
}

#[test]
fn which_case_a_line_is_about_is_never_guessed() {
    let (boards, dump) = (verdict_fixture("two-boards.in"), verdict_fixture("two-boards.dump"));
    let (status, out) = compare_with(&boards, &dump, &["--case", "1"]);
    assert!(status == 1 && out.contains("12 of the dump's 224 states are wrong"), "{out}");

    let line = "1 1 1 1 1 2 Black 0\n";
    for (dump, options, cause) in [
        (dump, &[][..], "needs a line such as `Case 1`"),
        (format!("{line}Case 2\n{line}"), &[], "line 1, column 1: the input has 2 cases"),
        (format!("Case 1\n{line}"), &["--case", "2"], "no `Case 2`"),
        (format!("Case 3\n{line}"), &[], "no case 3"),
    ] {
        let (status, out) = compare_with(&boards, &dump, options);
        assert!(status == 2 && out.contains(cause), "{out}");
    }
}

/// Taking 1 to k, a heap's Grundy value is its size modulo k + 1.
#[test]
fn each_call_of_solve_is_a_case_unless_the_judge_calls_next_case() {
    let rules = fixture("verdicts/take.rhai");
    let options = ["--rules", rules.to_str().unwrap()];
    let (input, dump) = (verdict_fixture("take2.in"), verdict_fixture("take2-cases.dump"));
    let (status, out) = compare_with(&input, &dump, &options);
    assert!(status == 0 && out.contains("Case 2: All 4 entries"), "{out}");

    let stale = dump.replace("2 2\n", "2 0\n");
    let (status, out) = compare_with(&input, &stale, &options);
    assert!(status == 1 && out.starts_with("2 2\n") && out.contains("in case 2"), "{out}");
    assert!(!out.contains("explains"), "{out}");
    assert_eq!(compare_with(&input, &stale, &[&options[..], &["--case", "1"]].concat()).0, 0);

    let unheaded = dump.replace("Case 1\n", "").replace("Case 2\n", "");
    let (status, out) = compare_with(&input, &unheaded, &options);
    assert!(status == 2 && out.contains("needs a line such as `Case 1`"), "{out}");

    // The first graph has two queries, and its arrow leads from 0 to 1. The second's leads back.
    let graphs = "2\n1 1\n0\n1 1\n1 0\n0\n2\n0\n1 0\n1 1\n0\n";
    let options = ["--rules", &problem("poj-2425")];
    let (status, out) = compare_with(graphs, "Case 1\n0 1\n1 0\nCase 2\n0 0\n1 1\n", &options);
    assert!(status == 0 && out.contains("Case 1: All 2") && out.contains("Case 2: All 2"), "{out}");
    assert_eq!(compare_with(graphs, "Case 1\n0 1\n1 0\nCase 2\n0 1\n1 0\n", &options).0, 1);
}

#[test]
fn every_position_that_a_case_asks_about_is_compared_however_many_there_are() {
    let folder = Scratch::new();
    let rules = "fn start() { 0 } fn moves(n) { [] }
        fn judge(input) { for n in 0..input.int() { solve(n); } \"\" }";
    let options = ["--rules", &folder.write("a.rhai", rules)];
    let dump = (0..60).map(|position| format!("{position} loss\n")).collect::<Vec<_>>().concat();
    let (status, out) = compare_with("60", &dump, &options);
    assert_eq!((status, &*out), (0, "All 60 states in the dump are right.\n"));
    for position in [0, 59] {
        let (status, out) = compare_with("60", &format!("{position} win\n30 loss\n"), &options);
        assert!(status == 1 && out.starts_with(&format!("{position} loss 0")), "{out}");
    }
}

#[test]
fn a_case_that_asks_about_two_games_is_refused() {
    let folder = Scratch::new();
    let rules =
        verdict_fixture("take.rhai").replace("let text = \"\";", "next_case(); let text = \"\";");
    let options = ["--rules", &folder.write("a.rhai", &rules)];
    let (status, out) = compare_with(&verdict_fixture("take2.in"), "1 1\n", &options);
    assert!(status == 2 && out.contains("call next_case() before each game"), "{out}");
}

#[test]
fn a_move_is_blamed_only_if_it_gives_every_wrong_value() {
    let check =
        |dump: &str| compare_with("7 2\n1 4\n", dump, &["--rules", &problem("cses-1729")]).1;
    // The values of taking 1 alone.
    let dump = "0 loss\n1 win\n2 loss\n3 win\n4 loss\n5 win\n6 loss\n7 win\n";
    assert!(check(dump).contains("One move too few explains it"), "{}", check(dump));
    let with_another_fault = dump.replace("7 win", "7 draw");
    assert!(!check(&with_another_fault).contains("explains"));
}

#[test]
fn the_cases_of_a_document_are_told_apart_by_their_lines_too() {
    for (game, [first, second], dump) in [
        (
            "graph",
            ["digraph { a -> b }", "digraph { b -> a }"],
            "Case 1\na win 1\nb loss 0\nCase 2\nb win 1\na loss 0",
        ),
        (
            "heaps",
            ["nim 2", "kayles 4"],
            "Case 1\nnim 1 1\nnim 2 2\nCase 2\nkayles 3 3\nkayles 4 1",
        ),
    ] {
        let cases = [first, second].map(|board| format!("[[case]]\nboard = '{board}'\n"));
        let (status, out) =
            compare(&format!("format = 1\ngame = '{game}'\n{}", cases.concat()), dump);
        assert!(status == 0 && out.contains("Case 2: All 2"), "{out}");
    }
}

#[test]
fn a_heap_rule_may_go_by_any_of_its_names() {
    assert_eq!(compare("kayles 4", "0.77 4 1\nKayles 3 3").0, 0);
    assert_eq!(compare("treblecross-cells 3", "treblecross-cells 3 1").0, 0);
}

#[test]
fn names_that_differ_only_in_spaces_stay_apart() {
    let graph = "digraph { \"a \" -> a -> \" a\" }";
    assert_eq!(compare(graph, "a  loss 2\na win 1\n a loss 0\n").0, 0);
}

/// Judges have Python 3.8, which evaluates annotations and has no `|` between types.
#[test]
fn the_python_snippets_write_unions_as_old_pythons_do() {
    for game in ["pawn", "strip", "graph"] {
        assert!(!printed(&["snippet", "python", "--game", game], "").contains('|'), "{game}");
    }
}

#[test]
fn each_snippet_writes_only_when_asked_to() {
    for (game, language) in
        ["pawn", "strip", "graph"].into_iter().flat_map(|game| [(game, "cpp"), (game, "python")])
    {
        assert!(
            printed(&["snippet", language, "--game", game], "").contains("(\"RETROSCOPE_DUMP\")")
        );
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn the_snippets_write_case_lines_that_check_reads() {
    let folder = Scratch::new();
    let calls = "dump_case(1); dump(\"2\", \"0\"); dump_case(2); dump(\"2\", \"2\");";
    let snippet = |language| printed(&["snippet", language, "--game", "rules"], "");
    folder.write("a.cpp", &format!("{}int main() {{ {calls} }}", snippet("cpp")));
    folder.write("a.py", &format!("{}{calls}", snippet("python")));
    let rules = fixture("verdicts/take.rhai");
    for (command, dump) in [("g++ a.cpp && ./a.out", "cpp.txt"), ("python3 a.py", "python.txt")] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", command]).current_dir(folder.path("")).env("RETROSCOPE_DUMP", dump);
        assert!(shell.status().unwrap().success());
        let options = ["--rules", rules.to_str().unwrap()];
        let (status, out) =
            compare_with(&verdict_fixture("take2.in"), &folder.read(dump), &options);
        assert!(status == 0 && out.contains("Case 2: The dump's 1 entry is right"), "{out}");
    }
}
