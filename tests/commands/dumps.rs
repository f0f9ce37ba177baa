//! `check --table`: a dump compared state by state. The values here are worked out by hand.

use std::fs;

use crate::{printed, run};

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
        (
            COLUMN,
            "4 1 1 1 2 1 Black 2\n3 0 0 0 1 0 Tie\n",
            "line 2, column 1: (3,0) is off this 4×1 board",
        ),
        ("O#\nOX", "2 2 1 2 1 1 Tie", "(1,2) is a wall"),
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
fn each_snippet_writes_only_when_asked_to() {
    for (game, language) in
        ["pawn", "strip", "graph"].into_iter().flat_map(|game| [(game, "cpp"), (game, "python")])
    {
        assert!(
            printed(&["snippet", language, "--game", game], "").contains("(\"RETROSCOPE_DUMP\")")
        );
    }
}
