//! Which call of `solve` a word of a judge's output comes from.
//!
//! Nothing in the output says. So the calls from some point on are given false answers, and the last
//! point at which that changes the word is searched for.

use crate::{contract::OutputPlace, model::partition_point};

/// In a line such as `Case 1: Yes`.
const MOST_LABEL_WORDS: usize = 4;

pub struct Origin {
    pub call: usize,
    /// Whether each letter is an answer of its own.
    pub is_of_letter: bool,
}

/// The last number below `end` for which `holds`, if it holds for all up to that one.
fn last_where(end: usize, holds: impl Fn(usize) -> bool) -> Option<usize> {
    (partition_point(0..end as u64, |own| holds(own as usize)) as usize).checked_sub(1)
}

/// How many lines, words and letters come before `place`.
fn counts_before(place: OutputPlace, output: &str) -> [usize; 3] {
    let lines = || output.lines().filter(|line| !line.trim().is_empty());
    let own = lines().nth(place.line).unwrap_or_default().split_whitespace().take(place.word);
    let words = || lines().take(place.line).flat_map(str::split_whitespace).chain(own.clone());
    let letters = words().map(|word| word.chars().count()).sum::<usize>();
    [lines().take(place.line).count(), words().count(), letters + place.letter.unwrap_or(0)]
}

impl Origin {
    /// `falsified` gives the output with false answers from a call on, unless the judge then fails.
    pub fn of(
        place: OutputPlace,
        right: &str,
        calls: usize,
        falsified: &dyn Fn(usize) -> Option<String>,
    ) -> Self {
        let changes = |place: OutputPlace, first| {
            falsified(first).is_none_or(|output| place.text_in(&output) != place.text_in(right))
        };
        // Most judges make one call for each line, word or letter, which saves the search.
        let totals =
            counts_before(OutputPlace { line: usize::MAX, ..OutputPlace::default() }, right);
        let unit = totals.iter().position(|&total| total == calls);
        let is_of_letter = unit == Some(2);
        let place = OutputPlace {
            letter: place.letter.filter(|_| unit.is_none() || is_of_letter),
            ..place
        };
        let likeliest = unit.map(|unit| counts_before(place, right)[unit]);
        let likeliest = likeliest.filter(|&call| changes(place, call) && !changes(place, call + 1));

        // A word that no call changes, such as `Case`, stands for the next that one does.
        let words = place.word..place.word + MOST_LABEL_WORDS;
        let words = words.map(|word| OutputPlace { word, letter: None, ..place });
        let mut places =
            std::iter::once(place).chain(words).filter(|place| place.text_in(right).is_some());
        let searched = || places.find_map(|place| last_where(calls, |first| changes(place, first)));
        Self { call: likeliest.or_else(searched).unwrap_or(0), is_of_letter }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn origin(
        calls: usize,
        print: fn(&[&str]) -> String,
        [line, word, letter]: [usize; 3],
    ) -> usize {
        let output = |first| {
            print(&(0..calls).map(|call| if call < first { "W" } else { "L" }).collect::<Vec<_>>())
        };
        let place = OutputPlace { line, word, letter: Some(letter) };
        Origin::of(place, &output(calls), calls, &|first| Some(output(first))).call
    }

    #[test]
    fn the_call_is_found_whatever_the_layout_and_the_order() {
        assert_eq!(origin(9, |all| all.concat(), [0, 0, 6]), 6);
        assert_eq!(origin(9, |all| all.join(" "), [0, 4, 0]), 4);
        assert_eq!(origin(3, |all| format!("{}\n\n{}\n{}", all[2], all[0], all[1]), [1, 0, 0]), 0);
        assert_eq!(
            origin(3, |all| format!("Case 1: {}\nCase 2: {}", all[0], all[2]), [1, 0, 0]),
            2
        );
    }
}
