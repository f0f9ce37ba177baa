//! No dependency asks more of those who pass the program on than the MIT licence does: a notice.

#![allow(clippy::unwrap_used, reason = "a failed step of a test should panic")]

use std::process::Command;

use spdx::{Expression, ParseMode};

const PERMISSIVE: [&str; 13] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "OFL-1.1",
    "Ubuntu-font-1.0",
    "Unicode-3.0",
    "Zlib",
];

fn is_permissive(terms: &str) -> bool {
    Expression::parse_mode(terms, ParseMode::LAX).is_ok_and(|terms| {
        terms.evaluate(|term| term.license.id().is_some_and(|id| PERMISSIVE.contains(&id.name)))
    })
}

#[test]
fn a_choice_of_licences_needs_one_good_one_and_a_sum_needs_all() {
    let terms = ["MIT OR GPL-3.0-only", "MIT/Apache-2.0", "MIT AND GPL-3.0-only", ""];
    assert_eq!(terms.map(is_permissive), [true, true, false, false]);
}

#[test]
#[ignore = "downloads the dependencies of every system"]
fn every_dependency_is_permissive() {
    let arguments = "tree --locked --target all --edges normal --prefix none --format {p}|{l}|";
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let listed = String::from_utf8(output.stdout).unwrap();
    let packages: std::collections::BTreeSet<_> = listed.lines().collect();
    assert!(packages.len() > 100);
    let others: Vec<_> =
        packages.iter().filter(|line| !is_permissive(line.split('|').nth(1).unwrap())).collect();
    assert!(others.is_empty(), "{others:#?}");
}
