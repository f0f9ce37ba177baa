use std::fs;

use crate::{printed, refusal, run};

/// Lost where the heap leaves 0 or 2 after dividing by 7, or under the other set by 3 leaves 0.
const SCRIPT: &str = r#"
const HEAP = parameter("heap", 7, 0..=20);
const TAKES = parameter("takes", [1, 3, 4]);
const WORD = parameter("word", "ab");
const DOUBLED = parameter("doubled", false);
fn start() { (HEAP + WORD.len() - 2) * if DOUBLED { 2 } else { 1 } }
fn moves(n) { TAKES.map(|take| n - take).filter(|left| left >= 0) }
"#;

fn solve<'a>(set: &[&'a str]) -> Vec<&'a str> {
    ["solve"].into_iter().chain(set.iter().flat_map(|&one| ["--set", one])).collect()
}

#[test]
fn each_kind_of_value_replaces_its_default() {
    for (set, outcome) in [
        (&[][..], "loss"),
        (&["heap=8"], "win"),
        (&["takes=[1, 2]"], "win"),
        (&["takes=[1,2]", "heap=6"], "loss"),
        (&["word=abc"], "win"),
        (&["word=\"1234\""], "loss"),
        (&["word=a=b"], "win"),
        (&["heap=1", "doubled=true"], "loss"),
    ] {
        assert!(printed(&solve(set), SCRIPT).starts_with(outcome), "{set:?}");
    }
}

#[test]
fn a_name_or_a_value_that_will_not_do_is_refused() {
    for (set, cause) in [
        ("heep=3", "no parameter `heep`; the script has `heap`, `takes`, `word`, `doubled`"),
        ("heap=21", "heap is a whole number from 0 to 20, and not 21"),
        ("heap=many", "and not \"many\""),
        ("takes=[1.5]", "takes is an integer, a string, an array of those"),
        ("heap", "expected NAME=VALUE"),
    ] {
        let error = refusal(&solve(&[set]), SCRIPT);
        assert!(error.contains(cause), "{set}: {error}");
    }
    assert!(refusal(&solve(&["n=1"]), "nim 1 2").contains("no parameter `n`"));
    let late = "fn start() { parameter(\"n\", 1) } fn moves(n) { [] }";
    assert!(refusal(&["solve"], late).contains("belongs at the top level"));
}

#[test]
fn a_document_keeps_its_parameters_and_a_plain_script_says_that_it_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let [document, plain] = ["game.retro", "game.rhai"].map(|name| folder.path().join(name));
    let [document, plain] = [&document, &plain].map(|path| path.to_str().unwrap());
    printed(&["convert", "-", "--set", "takes=[1,2]", "-o", document], SCRIPT);
    assert!(fs::read_to_string(document).unwrap().starts_with("format = 2\n"));
    assert!(printed(&["solve", document], "").starts_with("win"));
    assert!(printed(&["solve", document, "--set", "heap=6"], "").starts_with("loss"));
    let (status, _, said) = run(&["convert", document, "-o", plain], b"");
    assert!(status == 0 && said.contains("the parameters"), "{said}");

    printed(&["convert", "-", "-o", document], "fn start() { 0 } fn moves(n) { [] }");
    assert!(fs::read_to_string(document).unwrap().starts_with("format = 1\n"));
}
