//! Chess endings, against published tables.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Scratch, cases::outside_rows, json_lines, printed, refusal, run};

/// A position with each ending's pieces.
const ENDINGS: [(&str, &str); 5] = [
    ("KQK", "7k/8/8/8/8/8/8/KQ6 b"),
    ("KRK", "7k/8/8/8/8/8/8/KR6 b"),
    ("KPK", "7k/8/8/8/8/8/P7/K7 b"),
    ("KBNK", "7k/8/8/8/8/8/8/KBN5 b"),
    ("KQKR", "6rk/8/8/8/8/8/8/KQ6 b"),
];

/// The longest mates with a rook and a queen are 16 and 10 moves. The rest are a textbook's.
#[test]
fn a_file_of_mixed_endings_is_answered_in_its_own_order() {
    let rows = [
        ("8/8/8/8/8/2k5/1R6/K7 w - - 0 1", "win 31"),
        ("8/8/8/5k2/8/8/1Q6/K7 w", "win 19"),
        ("R3k3/8/4K3/8/8/8/8/8 b - -", "loss 0"),
        ("8/k1P5/2K5/8/8/8/8/8 w", "win 3"),
        ("k7/2Q5/1K6/8/8/8/8/8 b", "draw"),
        ("8/8/4k3/8/4K3/4P3/8/8 w", "draw"),
        ("8/8/8/8/8/4k3/8/r3K3 w", "loss 0"),
        ("k2/3/1BK w", "draw"),
    ];
    let answers = printed(&["solve"], &rows.map(|row| row.0).join("\r\n"));
    assert_eq!(answers.lines().count(), rows.len());
    for (answer, (fen, expected)) in answers.lines().zip(rows) {
        assert!(answer.starts_with(expected), "{fen} gave {answer}");
    }
    let report = &json_lines(&printed(&["solve", "--json"], rows[0].0))[0];
    assert_eq!((&report["outcome"], &report["distance"]), (&"win".into(), &31.into()));
}

#[test]
fn positions_come_back_from_a_document_and_a_table_passes_as_a_dump() {
    let (scratch, fens) = (Scratch::new(), "k3/4/4/1K1R w - - 0 1\nk2/3/1QK b - - 0 1\n");
    let [document, plain] = ["both.retro", "both.fen"].map(|name| scratch.path(name));
    printed(&["convert", "-", "-o", &document], fens);
    printed(&["convert", &document, "-o", &plain], "");
    assert_eq!(std::fs::read_to_string(&plain).unwrap(), fens);

    let table = printed(&["solve", &plain, "--table"], "");
    let check = |dump: &str| {
        run(&["check", &plain, "--case", "1", "--table", &scratch.write("dump", dump)], b"")
    };
    assert_eq!(check(&table).0, 0);
    let (status, found, _) = check(&table.replace("R1k1/4/2K1/4 b loss 0", "R1k1/4/2K1/4 b draw"));
    assert!(status == 1 && found.contains("R1k1/4/2K1/4 b"), "{found}");
    assert!(
        refusal(&["solve"], "k2/3/2K w\nk2/3/R1K w")
            .contains("line 2, column 1: Black is in check")
    );
}

#[test]
#[ignore = "needs RETROSCOPE_CASES"]
fn positions_have_their_published_distances() {
    let rows = outside_rows("published/chess-positions.tsv");
    let fens: Vec<_> = rows.iter().map(|row| &*row[1]).collect();
    let expected = rows.iter().map(|row| format!("{} {}\n", row[2], row[3]).replace(" -", ""));
    assert_eq!(printed(&["solve"], &fens.join("\n")), expected.collect::<String>());
}

/// By ending, side, result and plies, with `total` for the sum over those.
fn add(counts: &mut BTreeMap<String, u64>, group: &str, value: &str, count: u64) {
    let (result, plies) = value.split_once(' ').unzip();
    for plies in plies.into_iter().chain(["total"]) {
        *counts.entry(format!("{group} {} {plies}", result.unwrap_or(value))).or_default() += count;
    }
}

/// The legal positions of bishop and knight that are their own mirror images in one long diagonal.
fn on_the_diagonal(mover: char) -> Vec<String> {
    let position = |code: usize| {
        let places @ [white, black, bishop, knight] = [0, 3, 6, 9].map(|shift| code >> shift & 7);
        let is_between = |own| bishop.min(black) < own && own < bishop.max(black);
        let is_legal = BTreeSet::from(places).len() == 4
            && white.abs_diff(black) > 1
            && (mover == 'b' || is_between(white) || is_between(knight));
        let rank = |rank| match places.iter().position(|&own| own == rank) {
            Some(piece) => format!("{rank}{}{}", &"KkBN"[piece..=piece], 7 - rank).replace('0', ""),
            None => "8".to_owned(),
        };
        is_legal
            .then(|| format!("{} {mover}", (0..8).rev().map(rank).collect::<Vec<_>>().join("/")))
    };
    (0..1 << 12).filter_map(position).collect()
}

#[test]
#[ignore = "needs RETROSCOPE_CASES"]
fn endings_have_their_published_counts() {
    let mut counts = BTreeMap::new();
    for (ending, fen) in ENDINGS {
        for line in printed(&["solve", "--counts"], fen).lines() {
            let (rest, count) = line.rsplit_once(' ').unwrap();
            if rest.starts_with(&format!("{ending} ")) {
                let (group, value) = rest.split_at(ending.len() + 2);
                add(&mut counts, group, value.trim(), count.parse().unwrap());
            }
        }
    }
    // KBNK is published only by classes. By Burnside's lemma, eight times their number is that of
    // all placements and of those that either diagonal mirror leaves as they are.
    let fens = ['w', 'b'].map(on_the_diagonal).concat();
    for (fen, value) in fens.iter().zip(printed(&["solve"], &fens.join("\n")).lines()) {
        add(&mut counts, &format!("KBNK {}", &fen[fen.len() - 1..]), value, 2);
    }
    let published = |row: &Vec<String>| {
        (row[..4].join(" "), row[5].parse().unwrap_or_else(|_| 8 * row[4].parse::<u64>().unwrap()))
    };
    let rows = outside_rows("published/chess-dtm.tsv");
    assert_eq!(counts, rows.iter().map(published).filter(|row| row.1 > 0).collect());
}

#[test]
fn a_position_is_read_in_the_forms_that_people_copy() {
    let fen = "8/8/8/8/8/2k5/1R6/K7";
    for text in [
        format!("1. {fen} w"),
        format!("[FEN \"{fen} w - - 0 1\"]"),
        format!("[Event \"Test\"]\n[FEN \"{fen} w\"]\n\n*"),
        format!("{fen} White KQkq"),
    ] {
        assert_eq!(printed(&["solve"], &text), "win 31\n", "{text}");
    }
    assert_eq!(
        printed(&["solve"], &format!("{fen} black")),
        printed(&["solve"], &format!("{fen} b"))
    );
}
