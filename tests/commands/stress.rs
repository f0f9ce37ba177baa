//! `stress` on a real child program, with each bug planted in it in turn.

use std::fs;

use crate::{Scratch, contestant::contestant, printed, refusal, run};

struct Found {
    report: String,
    /// The rows of each case, joined by `/`.
    cases: Vec<String>,
}

impl Found {
    fn cells(&self) -> Vec<usize> {
        self.cases.iter().map(|case| case.replace('/', "").len()).collect()
    }
}

/// Also checks that the file written fails again, and that the program without its bug passes it.
fn find(game: &str, bug: &str, options: &[&str]) -> Found {
    let folder = tempfile::tempdir().unwrap();
    let (path, program) = (folder.path().join("out.in"), contestant(&format!("{game} {bug}")));
    let out = path.to_str().unwrap();
    let fixed = [
        "stress",
        "--game",
        game,
        "--against",
        &program,
        "-o",
        out,
        "--rounds",
        "40",
        "--shrink-time",
        "600",
    ];
    let time_limit = ["--time-limit", if bug == "hang" { "0.5" } else { "60" }];
    let (status, report, errors) = run(&[&fixed[..], &time_limit, options].concat(), b"");
    assert_eq!(status, 1, "{bug}: {report}{errors}");
    for (program, status) in [(program, 1), (contestant(game), 0)] {
        assert_eq!(
            run(&[&["check", out, "--against", &program][..], &time_limit].concat(), b"").0,
            status,
            "{bug}"
        );
    }
    let text = fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.lines().skip(1).collect();
    let cases = match game {
        "pawn" => {
            lines.split(|line| line.contains(' ')).skip(1).map(|rows| rows.join("/")).collect()
        }
        _ => lines.into_iter().map(str::to_owned).collect(),
    };
    Found { report, cases }
}

#[test]
fn each_usual_bug_is_found_shrunk_and_named() {
    for (game, bug, most_cells, habit) in [
        ("pawn", "shared-cell", 4, "the reds may share a cell"),
        ("pawn", "step-down", 5, "Black may step down"),
        ("pawn", "stuck-plays-on", 5, "a stuck side is not terminal"),
        ("pawn", "capture-for-red", 4, "a capture always counts for Red"),
        ("pawn", "loser-hurries", 6, "the loser takes the shortest line"),
        ("pawn", "queued-twice", 8, "a state is queued twice"),
        ("pawn", "cycle-is-draw", 8, "it is a memoised DFS"),
        ("strip", "turn-ignored", 1, "it is always Alice's turn"),
        ("strip", "sum-for-xor", 3, "it adds Grundy values"),
        ("strip", "ends-ignored", 3, "the ends of a gap are ignored"),
    ] {
        let found = find(game, bug, &[]);
        assert!(
            matches!(found.cells()[..], [cells] if cells <= most_cells),
            "{bug}: {:?}",
            found.cases
        );
        assert!(found.report.contains(&format!("behaves as if {habit}")), "{}", found.report);
        assert!(!found.report.contains(", or as if"), "{}", found.report);
    }
}

/// The contestant takes its moves in another order than the usual bug with a stack does.
#[test]
fn a_bug_that_depends_on_the_order_of_moves_is_shrunk_and_not_blamed_on_something_else() {
    let found = find("pawn", "stack", &[]);
    assert!(matches!(found.cells()[..], [..=8]), "{:?}", found.cases);
    let report = found.report.replace("behaves as if it uses a stack", "");
    assert!(!report.contains("as if") && !report.contains("explains"), "{}", found.report);
}

#[test]
fn a_bug_that_needs_a_long_game_ends_at_25_cells() {
    let found = find("pawn", "cut-off-40", &[]);
    assert!(
        found.cells()[0] <= 25 && found.report.contains("a cut-off on the number of turns"),
        "{}",
        found.report
    );
}

#[test]
fn a_tiny_board_that_no_cut_leads_to_is_still_the_result() {
    assert_eq!(find("pawn", "large-or-one-tiny", &[]).cases, ["#O.#/OX.#"]);
}

#[test]
fn state_left_over_between_cases_keeps_two_of_them() {
    let found = find("pawn", "leftovers", &[]);
    assert!(
        matches!(found.cells()[..], [..=8, ..=8]) && found.report.contains("left over"),
        "{}",
        found.report
    );
}

#[test]
fn closed_gaps_worth_0_shrink_to_three_cells_and_the_dump_names_the_entry() {
    let found = find("strip", "closed-gaps-are-0", &[]);
    assert_eq!(found.cases, ["X.X"]);
    assert!(
        found.report.contains("dump:\n1 X X 1\n") && !found.report.contains("behaves as if"),
        "{}",
        found.report
    );
}

/// Both need a wall, and so a fourth cell.
#[test]
fn a_crash_and_a_hang_are_shrunk_too() {
    assert_eq!(find("pawn", "crash", &[]).cells(), [4]);
    assert_eq!(find("pawn", "hang", &[]).cells(), [4]);
}

#[test]
fn a_right_program_raises_no_alarm_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.in");
    for game in ["pawn", "strip"] {
        let arguments = [
            "stress",
            "--game",
            game,
            "--against",
            &contestant(game),
            "--rounds",
            "20",
            "--time-limit",
            "60",
            "-o",
            out.to_str().unwrap(),
        ];
        let (status, report, _) = run(&arguments, b"");
        assert!(
            status == 0 && report.starts_with("No disagreement in 20 rounds") && !out.exists(),
            "{report}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_same_seed_gives_the_same_inputs() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = [("a", "1"), ("b", "1"), ("c", "2")].map(|(name, seed)| {
        let log = folder.path().join(name);
        let logging = shell_words::join([
            "sh",
            "-c",
            &format!("tee -a '{}' | {}", log.display(), contestant("strip")),
        ]);
        assert_eq!(
            run(
                &[
                    "stress",
                    "--game",
                    "strip",
                    "--against",
                    &logging,
                    "--rounds",
                    "5",
                    "--seed",
                    seed,
                    "-o",
                    "unused"
                ],
                b""
            )
            .0,
            0
        );
        fs::read_to_string(log).unwrap()
    });
    assert!(inputs[0] == inputs[1] && inputs[0] != inputs[2]);
}

#[cfg(unix)]
#[test]
fn the_users_generator_gets_a_seed_each_round_and_its_faults_are_its_own() {
    let generator = "sh -c 'if [ {seed} = 9 ]; then echo ....X......; else echo ..; fi'";
    let found = find("strip", "ends-ignored", &["--gen", generator, "--seed", "7"]);
    assert!(
        found.report.starts_with("Found in round 3") && found.cells() == [3],
        "{}",
        found.report
    );
    for (generator, cause) in [
        ("echo XX", "the generator's output for seed 1: line 1"),
        ("false", "the generator crashed"),
    ] {
        let message = refusal(
            &[
                "stress",
                "--game",
                "strip",
                "--against",
                &contestant("strip"),
                "--gen",
                generator,
                "-o",
                "unused",
            ],
            "",
        );
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn stress_needs_a_game_with_a_judge() {
    for game in [&[][..], &["--game", "rules"]] {
        let message = refusal(&[&["stress", "--against", "x", "-o", "unused"], game].concat(), "");
        assert!(message.contains("--game pawn, strip, graph or heaps, or --rules"), "{message}");
    }
}

#[test]
fn an_array_that_only_ten_open_boards_overflow_is_found_within_twenty_rounds() {
    let options = ["--game", "pawn", "--rounds", "20", "--shrink-time", "0.001"];
    let (status, report) =
        Scratch::new().stress("out.in", &contestant("pawn edges-not-reset"), &options);
    assert!(status == 1 && report.contains("the edges overflow"), "{report}");
}

#[test]
fn a_graph_programs_bugs_are_found_shrunk_and_named() {
    let folder = Scratch::new();
    for (bug, most_lines, habit) in [
        ("skips-loops", 2, ""),
        ("stack", 8, "it uses a stack"),
        ("loser-hurries", 7, "the loser takes the shortest line"),
        ("queued-twice", 7, "a state is queued twice"),
        ("cycle-is-draw", 4, "it is a memoised DFS"),
        ("cut-off-50", 52, "it has a cut-off"),
    ] {
        let (status, report) =
            folder.stress("out.in", &contestant(&format!("graph {bug}")), &["--game", "graph"]);
        assert!(
            status == 1 && folder.read("out.in").lines().count() <= most_lines,
            "{bug}: {report}"
        );
        assert_eq!(
            report.contains(&format!("behaves as if {habit}")),
            !habit.is_empty(),
            "{report}"
        );
    }
}

#[test]
fn heaps_are_tried_under_the_rules_of_a_file_and_right_programs_pass() {
    let folder = Scratch::new();
    let like = folder.write("like.in", "subtract:1,2,3 9\n");
    let (_, report) = folder.stress("out.in", &contestant("heaps sum-for-xor"), &["--like", &like]);
    assert!(report.contains("it adds Grundy values"), "{report}");
    assert_eq!(folder.read("out.in"), "subtract:1,2,3 1 1\n");
    for game in ["graph", "heaps"] {
        let (status, report) =
            folder.stress("out.in", &contestant(game), &["--game", game, "--rounds", "60"]);
        assert_eq!(status, 0, "{report}");
    }
}

#[test]
fn a_name_that_ends_in_retro_gets_a_document() {
    let folder = Scratch::new();
    assert_eq!(
        folder.stress("out.retro", &contestant("pawn capture-for-red"), &["--game", "pawn"]).0,
        1
    );
    assert!(folder.read("out.retro").starts_with("format = 3"));
    assert_eq!(printed(&["solve", &folder.path("out.retro")], ""), "Black 2\n");
}

#[test]
fn a_step_that_wraps_round_the_edge_is_named_on_boards_of_either_parity() {
    let folder = Scratch::new();
    for (board, step) in [("...\nO.O\n.#.\n..X", ",3) → ("), ("....\nO..O\n.#..\n...X", ",4) → (")]
    {
        let (status, report) = {
            let dump = folder.path("dump.txt");
            let rows: Vec<_> = board.lines().collect();
            let input = folder
                .write("board.in", &format!("0 1\n{} {}\n{board}\n", rows.len(), rows[0].len()));
            let words = shell_words::split(&contestant("pawn wraps")).unwrap();
            let mut program = std::process::Command::new(&words[0]);
            program
                .args(&words[1..])
                .env("RETROSCOPE_DUMP", &dump)
                .stdin(fs::File::open(&input).unwrap());
            assert!(program.output().unwrap().status.success());
            let (status, report, _) = run(&["check", &input, "--table", &dump], b"");
            (status, report)
        };
        let named =
            report.lines().find(|line| line.starts_with("One move too many")).unwrap_or_default();
        assert!(status == 1 && named.contains(step) && named.contains(",1), which"), "{report}");
    }
}
