//! Scripts whose moves leave `parts`.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::{json_lines, printed, refusal, shipped};

/// For each part, what each of its moves leaves.
type Options = Vec<Vec<Vec<usize>>>;

fn random_options(rng: &mut fastrand::Rng) -> Options {
    let mut of_part = |part: usize| {
        let count = if part == 0 { 0 } else { rng.usize(..4) };
        (0..count).map(|_| (0..rng.usize(..4)).map(|_| rng.usize(..part)).collect()).collect()
    };
    (0..6).map(&mut of_part).collect()
}

/// A plain search of whole positions, which knows nothing of Grundy values.
struct Search<'a> {
    options: &'a Options,
    is_misere: bool,
    known: HashMap<(Vec<usize>, u64), bool>,
}

impl Search<'_> {
    /// Whether the mover wins these parts beside a Nim heap.
    fn wins(&mut self, mut parts: Vec<usize>, heap: u64) -> bool {
        parts.retain(|&part| !self.options[part].is_empty());
        parts.sort_unstable();
        if let Some(&known) = self.known.get(&(parts.clone(), heap)) {
            return known;
        }
        let mut targets: Vec<_> = (0..heap).map(|left| (parts.clone(), left)).collect();
        for (place, &part) in parts.iter().enumerate() {
            let after =
                |left: &Vec<_>| ([&parts[..place], left, &parts[place + 1..]].concat(), heap);
            targets.extend(self.options[part].iter().map(after));
        }
        let wins = (targets.is_empty() && self.is_misere)
            || targets.into_iter().any(|(parts, heap)| !self.wins(parts, heap));
        self.known.insert((parts, heap), wins);
        wins
    }
}

fn report(args: &[&str], script: &str) -> Value {
    json_lines(&printed(&[&["solve", "--json"], args].concat(), script)).remove(0)
}

#[test]
fn random_sums_agree_with_a_search_of_the_unfolded_game() {
    let mut rng = fastrand::Rng::with_seed(15);
    for _ in 0..30 {
        let options = random_options(&mut rng);
        let start: Vec<_> = (0..rng.usize(..4)).map(|_| rng.usize(..options.len())).collect();
        let script = format!(
            "const OPTIONS = {options:?}; fn start() {{ parts({start:?}) }}
             fn moves(part) {{ OPTIONS[part].map(|left| parts(left)) }}"
        );
        let search = |is_misere| Search { options: &options, is_misere, known: HashMap::new() };
        let valued = report(&[], &script);
        assert!(valued["distance"].is_null());
        // A game beside the Nim heap of its own value is lost, and beside no other.
        assert!(!search(false).wins(start.clone(), valued["grundy"].as_u64().unwrap()), "{script}");
        for method in ["grundy", "search", "misere"] {
            let wins = search(method == "misere").wins(start.clone(), 0);
            let outcome = &report(&["--method", method], &script)["outcome"];
            assert_eq!(outcome, if wins { "win" } else { "loss" }, "{method}: {script}");
        }
    }
}

#[test]
fn a_sum_is_traced_option_by_option_and_ends_with_its_winning_moves() {
    let script = "fn start() { parts([3, parts([2])]) }
        fn moves(n) { if n == 3 { [parts([1, 1, 2]), parts([])] } else if n == 2 { [1] } else { [] } }";
    assert_eq!(printed(&["solve"], script), "win\n");
    let steps = json_lines(&printed(&["trace", "-"], script));
    let of = |event: &str, key: &str| -> Value {
        steps.iter().filter(|step| step["event"] == event).map(|step| step[key].clone()).collect()
    };
    assert_eq!(of("mex", "part"), json!(["1", "2", "3"]));
    assert_eq!(of("mex", "value"), json!([0, 1, 2]));
    assert_eq!(of("option", "xor"), json!([0, 1, 0]));
    assert_eq!(of("xor", "total"), json!([2, 3]));
    assert_eq!(of("move", "leaves"), json!([["1", "1", "2"]]));
}

#[test]
fn a_sum_that_xor_cannot_decide_is_refused_by_the_position_at_fault() {
    for (rest, cause) in [
        ("fn moves(n) { [3 - n] }", "can repeat a position, and 1 can come back"),
        ("fn moves(n) { [parts([n, 0])] }", "can repeat a position"),
        ("fn moves(n) { [] } fn result(n) { if n == 2 { \"draw\" } }", "result(2) is \"draw\""),
    ] {
        let error = refusal(&["solve"], &format!("fn start() {{ parts([1, 2]) }} {rest}"));
        assert!(error.contains(cause), "{rest}: {error}");
    }
}

/// The sample of POJ 2311, where the first to cut out a single square wins.
#[test]
fn the_cutting_game_answers_its_judges_sample() {
    let args = ["tabulate", &shipped("cutting"), "--show", "outcome", "--json"];
    let table = json_lines(&printed(&[&args[..], &["--over=2..4", "--over=2..2"]].concat(), ""));
    assert_eq!(table[0]["values"], json!([["loss"], ["loss"], ["win"]]));
}
