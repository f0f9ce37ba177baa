//! No dependency's licence conflicts with the MIT licence of the whole.

#![allow(clippy::unwrap_used, reason = "a failed step of a test should panic")]

use std::process::Command;

use spdx::{Expression, ParseMode};

/// The MPL binds only its own files, which are used unchanged. The others ask only for a notice.
const COMPATIBLE: [&str; 14] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "MPL-2.0",
    "OFL-1.1",
    "Ubuntu-font-1.0",
    "Unicode-3.0",
    "Zlib",
];

fn is_compatible(terms: &str) -> bool {
    Expression::parse_mode(terms, ParseMode::LAX).is_ok_and(|terms| {
        terms.evaluate(|term| term.license.id().is_some_and(|id| COMPATIBLE.contains(&id.name)))
    })
}

#[test]
fn a_choice_of_licences_needs_one_good_one_and_a_sum_needs_all() {
    let terms = ["MIT OR GPL-3.0-only", "MIT/Apache-2.0", "MIT AND GPL-3.0-only", ""];
    assert_eq!(terms.map(is_compatible), [true, true, false, false]);
}

#[test]
#[ignore = "downloads the dependencies of every system"]
fn every_dependency_is_compatible() {
    let arguments = "tree --locked --target all --edges normal --prefix none --format {p}|{l}|";
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let listed = String::from_utf8(output.stdout).unwrap();
    let packages: std::collections::BTreeSet<_> = listed.lines().collect();
    assert!(packages.len() > 100);
    let others: Vec<_> =
        packages.iter().filter(|line| !is_compatible(line.split('|').nth(1).unwrap())).collect();
    assert!(others.is_empty(), "{others:#?}");
}
