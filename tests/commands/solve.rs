use crate::{fixture, printed, refusal, run};

const COLUMN: &str = "O\nO\n.\nX\n";

#[test]
fn a_pawn_table_has_every_placement_once() {
    let table = printed(&["solve", "--table"], COLUMN);
    let mut states: Vec<_> = table.lines().map(|line| &line[..11]).collect();
    states.dedup();
    assert_eq!(states.len(), 4 * (4 * 3 / 2));
    // The start, the one move from it, and the capture that follows.
    for line in ["4 1 1 1 2 1 Black 2", "4 1 1 1 3 1 Black 1", "3 1 1 1 3 1 Black 0"] {
        assert!(table.lines().any(|own| own == line), "{line}");
    }
}

#[test]
fn a_strip_table_has_nine_entries_for_each_length_of_the_chosen_case() {
    let table = printed(&["solve", "--table", "--case", "2"], "..\n..X..");
    assert_eq!(table.lines().count(), 5 * 9);
    assert!(table.starts_with("1 - - 1\n") && table.contains("\n5 X - 5\n"));
}

#[test]
fn one_case_keeps_its_number() {
    assert_eq!(printed(&["solve", "-", "--case", "2"], ".\n..\n..."), "Case 2: No\n");
    assert!(refusal(&["solve", "--case", "4"], ".\n..").contains("no case 4; it has 2 cases"));
}

#[test]
fn the_game_flag_overrides_the_guess() {
    assert_eq!(printed(&["solve"], COLUMN), "Black 2\n");
    assert_eq!(printed(&["solve", "--game", "strip"], COLUMN).lines().count(), 4);
    assert_eq!(printed(&["--game", "pawn", "solve"], "OXO"), "Black 0\n");
}

#[test]
fn a_fault_in_the_last_case_names_its_place_and_prints_no_answer() {
    let message = refusal(&["solve"], "0 2\n1 3\nOXO\n2 2\nOO\nX?\n");
    assert!(
        message.contains("standard input: line 6, column 2: unexpected character '?'"),
        "{message}"
    );
    let half_finished = fixture("format-1/pawn.retro");
    let message = refusal(&["solve", half_finished.to_str().unwrap()], "");
    assert!(message.contains("case 3: the board lacks both red pieces"), "{message}");
}

#[test]
fn missing_empty_and_foreign_files_are_refused() {
    assert!(refusal(&["solve", "no such file.in"], "").contains("no such file.in"));
    assert!(refusal(&["solve"], "").contains("there is no board"));
    assert!(refusal(&["solve"], "Dear all,").contains("line 1, column 1"));
    assert!(refusal(&["solve", "--json", "--table"], "").contains("cannot be used with"));
}

#[test]
fn a_board_as_notepad_saves_it_reads_like_a_clean_one() {
    let text = "\u{feff}Sample Input 1\r\n\r\n4 1 \r\no\r\n　Ｏ\r\n.\r\nx";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["solve"], &bytes).1, "Black 2\n");
}

#[test]
fn help_lists_the_commands_and_version_gives_the_crates() {
    let help = printed(&["--help"], "");
    assert!(["solve", "trace", "convert"].iter().all(|command| help.contains(command)));
    assert_eq!(printed(&["--version"], ""), format!("retroscope {}\n", env!("CARGO_PKG_VERSION")));
}

/// Red can only pace in a pocket of its own, so the game lasts for two plies per step of Black's.
#[test]
fn a_very_long_win_through_a_winding_maze_is_counted_exactly() {
    let row = |number: usize| match number % 4 {
        1 => format!(".{}\n", "#".repeat(23)),
        3 => format!("{}.\n", "#".repeat(23)),
        _ => format!("{}\n", ".".repeat(24)),
    };
    let maze: String = (0..36).map(row).collect();
    let board = format!("{maze}X{}\n{}\nOO{}\n", ".".repeat(23), "#".repeat(24), ".".repeat(22));
    assert_eq!(printed(&["solve"], &board), format!("Black {}\n", 2 * (18 * 23 + 36)));
}

#[test]
fn a_board_that_needs_too_much_memory_is_refused_before_any_is_taken() {
    let board = format!("OOX{}\n{}", ".".repeat(37), format!("{}\n", ".".repeat(40)).repeat(39));
    let message = refusal(&["solve"], &board);
    assert!(
        message.contains("40×40 would take") && message.contains("the limit is 512 MiB"),
        "{message}"
    );
}
