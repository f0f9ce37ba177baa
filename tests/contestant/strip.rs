//! The strip problem, by the closed form of a gap's value.

use std::io::Write;

fn value(length: usize, left: char, right: char, bug: &str) -> usize {
    match (left, right) {
        _ if length == 0 => 0,
        _ if bug == "ends-ignored" => length % 2,
        ('-', '-') => length % 2,
        ('-', _) | (_, '-') => length,
        _ => usize::from(left == right && bug != "closed-gaps-are-0"),
    }
}

pub fn answers(input: &str, bug: &str, dump: Option<&mut dyn Write>) -> Vec<String> {
    if let Some(dump) = dump {
        for (length, left) in
            (1..=100).flat_map(|length| "-XO".chars().map(move |left| (length, left)))
        {
            for right in "-XO".chars() {
                writeln!(dump, "{length} {left} {right} {}", value(length, left, right, bug))
                    .unwrap();
            }
        }
    }
    let answer = |(case, strip): (usize, &str)| {
        let ends: Vec<_> =
            format!("-{strip}-").char_indices().filter(|&(_, cell)| cell != '.').collect();
        let values =
            ends.windows(2).map(|pair| value(pair[1].0 - pair[0].0 - 1, pair[0].1, pair[1].1, bug));
        let total =
            values.fold(
                0,
                |total, value| if bug == "sum-for-xor" { total + value } else { total ^ value },
            );
        let is_alices_turn = ends.len().is_multiple_of(2) || bug == "turn-ignored";
        format!("Case {case}: {}", if (total != 0) == is_alices_turn { "Yes" } else { "No" })
    };
    input.split_whitespace().enumerate().skip(1).map(answer).collect()
}
