//! Inputs whose answers come from elsewhere.

use std::{env, fs, path::Path};

use crate::{fixture, json_lines, printed};

/// Checks each `.in` file of `folder` against the `.ans` and `.jsonl` files beside it.
fn check_folder(folder: &Path) {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|e| e == "in")).collect();
    assert!(!inputs.is_empty(), "no cases in {}", folder.display());
    for input in inputs {
        let name = input.to_str().unwrap();
        let answers = fs::read_to_string(input.with_extension("ans")).unwrap();
        assert_eq!(printed(&["solve", name], ""), answers, "{name}");

        let Ok(expected) = fs::read_to_string(input.with_extension("jsonl")) else { continue };
        let (expected, reports) =
            (json_lines(&expected), json_lines(&printed(&["solve", name, "--json"], "")));
        assert_eq!(reports.len(), expected.len(), "{name}");
        for (report, expected) in reports.iter().zip(&expected) {
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(&report[key], value, "{key} in {name}");
            }
        }
    }
}

#[test]
fn the_pawn_fixtures_give_their_answers_and_counts() {
    check_folder(&fixture("pawn"));
}

#[test]
fn the_strip_fixtures_give_their_answers_and_winning_moves() {
    check_folder(&fixture("strip"));
}

#[test]
#[ignore = "needs RETROSCOPE_CASES, a folder of cases that are not ours to distribute"]
fn the_outside_cases_give_their_answers_and_counts() {
    let root = env::var_os("RETROSCOPE_CASES").expect("RETROSCOPE_CASES is set");
    for folder in ["pawn", "strip", "published"] {
        check_folder(&Path::new(&root).join(folder));
    }
}
