use std::fs;

use crate::{fixture, printed, refusal, run, shipped};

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
        (&["word=123"], "win"),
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
        ("takes=[1.5]", "the parameter `takes` is an array such as [1,3,4], and not [1.5]"),
        ("doubled=1", "the parameter `doubled` is true or false, and not 1"),
        ("word=[1]", "the parameter `word` is a string, and not [1]"),
        ("takes=[[1]]", "the parameter `takes` is [[1]], whose items are not of the types"),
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
fn the_built_in_games_take_a_number_for_text_and_refuse_one_for_an_array() {
    // Turning a coin and its left neighbour, a head in row r has the value (r - 1) % 2. In Ruler, a
    // head in column c has the lowest bit of c. So the heads have 1 ⊗ 1, 1 ⊗ 2 and 0 ⊗ 4.
    let report = printed(&["solve", &shipped("tartan"), "--set", "down=1", "--json"], "");
    assert!(report.contains("\"grundy\":3"), "{report}");
    let error = refusal(&["solve", &shipped("lasker"), "--set", "heaps=5"], "");
    assert!(error.contains("the parameter `heaps` is an array such as [2,5,7]"), "{error}");
}

#[test]
fn a_stored_value_that_will_not_do_is_kept_and_nothing_is_solved_until_it_is_changed() {
    let stale = fs::read_to_string(fixture("scripts/stale-parameter.retro")).unwrap();
    let error = refusal(&["solve"], &stale);
    assert!(error.contains("n is a whole number from 0 to 3, and not 4"), "{error}");
    assert_eq!(printed(&["solve", "--set", "n=2"], &stale), "loss 2\n");

    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.retro");
    printed(&["convert", "-", "-o", copy.to_str().unwrap()], &stale);
    assert!(fs::read_to_string(copy).unwrap().contains("n = 4"));

    let misspelt = stale.replace("n = 4", "m = 2");
    assert!(refusal(&["solve"], &misspelt).contains("there is no parameter `m`"));
}

#[test]
fn a_document_keeps_its_parameters_and_a_plain_script_says_that_it_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let [document, plain] = ["game.retro", "game.rhai"].map(|name| folder.path().join(name));
    let [document, plain] = [&document, &plain].map(|path| path.to_str().unwrap());
    printed(&["convert", "-", "--set", "takes=[1,2]", "-o", document], SCRIPT);
    assert!(fs::read_to_string(document).unwrap().starts_with("format = 3\n"));
    assert!(printed(&["solve", document], "").starts_with("win"));
    assert!(printed(&["solve", document, "--set", "heap=6"], "").starts_with("loss"));
    let (status, _, said) = run(&["convert", document, "-o", plain], b"");
    assert!(status == 0 && said.contains("the parameters"), "{said}");
}
