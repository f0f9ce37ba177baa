//! `check --table`: a dump compared state by state. The values here are worked out by hand.

use std::fs;

use crate::{fixture, printed, run};

/// Red's only move lets Black capture.
const COLUMN: &str = "4 1\nO\nO\n.\nX\n";

fn compare(input: &str, dump: &str) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, dump).unwrap();
    let (status, out, errors) =
        run(&["check", "-", "--table", file.path().to_str().unwrap()], input.as_bytes());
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
    for heading in [|_| String::new(), |case: u8| format!("Case #{case}:\n")] {
        let dump = |start| format!("{}{first}{}{}", heading(1), heading(2), second(start));
        let (status, out) = compare(file, &dump("Red 3"));
        assert!(status == 1 && out.starts_with("3 1 1 1 5 1 Black 2\n"), "{out}");
        assert!(out.contains("Case 1: All 2") && out.contains("Case 2: 1 of"), "{out}");

        let (status, out) = compare(file, &dump("Black 2"));
        assert!(status == 0 && out.contains("No lines were found for the other case."), "{out}");
    }
    // One table serves every strip.
    let (status, out) = compare("2\n.\nX..X\n", "1 - - 1\n2 X X 0\n");
    assert!(status == 1 && out.starts_with("2 X X 1\n"), "{out}");
}

#[test]
fn our_own_tables_pass_one_after_another_and_a_stale_one_does_not() {
    let file = fs::read_to_string(fixture("pawn/small.in")).unwrap();
    let table = |case: usize| printed(&["solve", "--table", "--case", &case.to_string()], &file);
    let (status, out) = compare(&file, &(1..=12).map(table).collect::<String>());
    assert!(status == 0 && out.contains("Case 12: "), "{out}");

    let (status, out) = compare(
        &format!("0 2\n{COLUMN}{COLUMN}"),
        &printed(&["solve", "--table"], COLUMN).repeat(2),
    );
    assert!(status == 0 && out.contains("Case 2: All 24"), "{out}");

    // The second has a wall, but a program that clears nothing still has the first's values.
    let (open, shut) = ("3 2\n..\nOO\nX.\n", "3 2\n..\nOO\nX#\n");
    let stale = printed(&["solve", "--table"], open).repeat(2);
    let (status, out) = compare(&format!("0 2\n{open}{shut}"), &stale);
    assert!(status == 1 && out.contains("Case 2: "), "{out}");
}

/// The program keeps the first board's value for the start, where Red has no move on the second.
#[test]
fn a_start_that_comes_again_begins_the_next_case() {
    let file = "0 2\n4 2\n#O\nO#\n.X\n#.\n4 2\n#O\nO#\n#X\n..\n";
    let start = "3 2 1 2 2 1 R Black 2\n";
    let dump = tempfile::NamedTempFile::new().unwrap();
    fs::write(&dump, format!("{start}3 2 1 2 3 1 B Black 1\n3 1 1 2 3 1 R Black 0\n{start}"))
        .unwrap();
    for case in [&[][..], &["--case", "2"]] {
        let args = [&["check", "-", "--table", dump.path().to_str().unwrap()], case].concat();
        let (status, out, _) = run(&args, file.as_bytes());
        assert!(status == 1 && out.starts_with("3 2 1 2 2 1 Black 0\n"), "{out}");
    }
}

#[test]
fn a_dump_that_is_right_for_some_of_the_cases_is_never_blamed() {
    let file = fs::read_to_string(fixture("pawn/small.in")).unwrap();
    for case in ["5", "12"] {
        let (status, out) = compare(&file, &printed(&["solve", "--table", "--case", case], &file));
        assert!(status == 0, "{out}");
    }
    for (game, [first, second], dump) in [
        (
            "graph",
            ["digraph { a -> b }", "digraph { b -> a }"],
            "a win 1\nb loss 0\nb win 1\na loss 0",
        ),
        ("heaps", ["nim 2", "kayles 4"], "nim 1 1\nnim 2 2\nkayles 3 3\nkayles 4 1"),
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
