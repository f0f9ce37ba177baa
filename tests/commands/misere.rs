//! Misère play, held against Bouton's rule for Nim and a strip worked out by hand.

use serde_json::json;

use crate::{json_lines, printed, refusal, run};

const SAVED: &str =
    "format = 1\ngame = 'heaps'\n[view]\nmethod = 'misere'\n[[case]]\nboard = 'nim 1 1 1'";

#[test]
fn a_document_saved_as_misere_is_played_that_way_unless_told_otherwise() {
    assert_eq!(printed(&["solve"], SAVED), "loss\n");
    assert_eq!(printed(&["solve", "--method", "grundy"], SAVED), "win\n");
    assert_eq!(
        printed(&["solve", "--table"], SAVED),
        "1 + 1 + 1 loss 3\n1 + 1 win 2\n1 loss 1\n0 win 0\n"
    );
    assert_eq!(json_lines(&printed(&["trace", "-"], SAVED))[0]["outcome"], "win");

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    std::fs::write(path("answer"), "loss").unwrap();
    assert_eq!(run(&["check", "-", "--answers", &path("answer")], SAVED.as_bytes()).0, 0);
    let (_, _, errors) = run(&["convert", "-", "-o", &path("plain.in")], SAVED.as_bytes());
    assert!(errors.contains("no place for misère play"), "{errors}");
}

#[test]
fn any_other_saved_method_changes_nothing() {
    let searched = SAVED.replace("misere", "search");
    for command in [&["solve", "--json"][..], &["solve", "--table"], &["trace", "-"]] {
        assert_eq!(printed(command, &searched), printed(command, "nim 1 1 1"));
    }
}

#[test]
fn misere_nim_follows_boutons_rule() {
    let is_lost = |heaps: [u32; 3]| {
        heaps[0] ^ heaps[1] ^ heaps[2] == u32::from(heaps.iter().all(|&heap| heap < 2))
    };
    for heaps @ [a, b, c] in [[1, 1, 0], [1, 1, 1], [2, 1, 1], [2, 2, 0], [3, 0, 3], [3, 3, 5]] {
        let moves = (0..3).flat_map(|heap| (1..=heaps[heap]).map(move |take| (heap, take)));
        let winning = moves.filter_map(|(heap, take)| {
            let mut after = heaps;
            after[heap] -= take;
            let leaves = Vec::from_iter(Some(after[heap]).filter(|&left| left > 0));
            is_lost(after).then(|| json!({ "heap": heap + 1, "take": take, "leaves": leaves }))
        });
        let outcome = if is_lost(heaps) { "loss" } else { "win" };
        assert_eq!(
            json_lines(&printed(
                &["solve", "--json", "--method", "misere"],
                &format!("nim {a} {b} {c}")
            )),
            [
                json!({ "outcome": outcome, "grundy": null, "winning_moves": winning.collect::<Vec<_>>() })
            ]
        );
    }
}

/// One cell is one move, and two cells are always two.
#[test]
fn a_strip_keeps_the_judges_form() {
    let misere = ["solve", "--method", "misere"];
    assert_eq!(printed(&misere, "2\n.\n..\n"), "Case 1: No\nCase 2: Yes\n");
    assert!(refusal(&misere, "O\nO\n#\nX").contains("not solved by that method"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_position_is_refused_in_little_memory_and_not_sent_to_grundy_values() {
    let sizes: Vec<_> = (19_961..=20_000).map(|size| size.to_string()).collect();
    let heaps = format!("0.{} {}", "7".repeat(32), sizes.join(" "));
    for input in [heaps, ".".repeat(101)] {
        let capped = "ulimit -d 500000; exec \"$0\" trace - --method misere";
        let (status, _, errors) = crate::run_in_shell(capped, input.as_bytes());
        assert!(status == Some(2) && errors.contains("the limit is"), "{errors}");
        assert!(!errors.contains("Grundy"), "{errors}");
    }
}
