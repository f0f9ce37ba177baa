//! The files that an olympiad program reads and writes in place of its standard streams.

use std::{collections::BTreeSet, str::FromStr};

use crate::text::{Message, m};

/// How judges pair the name of an output with that of its input.
const PAIRS: [[&str; 2]; 6] = [
    ["output", "input"],
    ["out", "in"],
    ["out", "inp"],
    ["ans", "in"],
    ["sol", "dat"],
    ["res", "dat"],
];
const INPUT_EXTENSIONS: [&str; 4] = [".in", ".inp", ".txt", ".dat"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedFiles {
    /// The input is put under each of these names.
    pub(super) inputs: BTreeSet<String>,
    /// Only the user gives this. Otherwise the output is found among the files that a run leaves.
    output: Option<String>,
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "._-".contains(letter)
}

fn is_bare_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && name.chars().all(is_name_letter)
}

/// The names that the input may have if the output has this one.
fn inputs_paired_with(output: &str) -> impl Iterator<Item = String> {
    let pairs =
        PAIRS.into_iter().flat_map(|pair| [pair.map(str::to_owned), pair.map(str::to_uppercase)]);
    pairs.filter_map(|[from, to]| {
        let (before, after) = output.rsplit_once(&from)?;
        Some(format!("{before}{to}{after}"))
    })
}

/// The data files that a program says it cannot find.
fn missed_in(stderr: &str) -> impl Iterator<Item = String> {
    let complaints = stderr.lines().filter(|line| {
        let line = line.to_lowercase();
        line.contains("no such file") || line.contains("notfound")
    });
    let words =
        complaints.flat_map(|line| line.split(|letter| !is_name_letter(letter) && letter != '/'));
    let is_data = |name: &&str| {
        is_bare_name(name) && INPUT_EXTENSIONS.iter().any(|end| name.to_lowercase().ends_with(end))
    };
    words.map(|word| word.trim_start_matches("./")).filter(is_data).map(str::to_owned)
}

impl NamedFiles {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn reading(inputs: BTreeSet<String>) -> Self {
        Self { inputs, output: None }
    }

    /// The names worth offering to a program that has not read its standard input. It has `written`
    /// these files, and `stem` is its own name.
    pub(super) fn to_offer(written: &[(String, u64)], stderr: &str, stem: &str) -> Self {
        let paired = written.iter().flat_map(|(name, _)| inputs_paired_with(name));
        let usual = [format!("{stem}.in"), "input.txt".to_owned(), "in.txt".to_owned()];
        let mut inputs: BTreeSet<_> = paired.chain(missed_in(stderr)).chain(usual).collect();
        inputs.retain(|input| written.iter().all(|(name, _)| name != input));
        Self::reading(inputs)
    }

    /// Which of the `written` files holds the answers. `None` stands for the standard output.
    pub(super) fn output_among<'a>(
        &self,
        written: &'a [(String, u64)],
        has_printed: bool,
    ) -> Result<Option<&'a str>, Message> {
        let filled = written.iter().filter(|(_, bytes)| *bytes > 0);
        let filled: Vec<_> = filled.map(|(name, _)| name.as_str()).collect();
        if let Some(output) = &self.output {
            return Ok(filled.into_iter().find(|name| name.eq_ignore_ascii_case(output)));
        }
        let is_paired =
            |name: &&str| inputs_paired_with(name).any(|input| self.inputs.contains(&input));
        let paired: Vec<_> = filled.iter().copied().filter(is_paired).collect();
        match (&paired[..], &filled[..]) {
            ([only], _) => Ok(Some(only)),
            ([], _) if has_printed => Ok(None),
            (_, []) => Ok(None),
            (_, [only]) => Ok(Some(only)),
            _ => Err(m!("files-which-output", names = filled.join(", "))),
        }
    }
}

/// `zu` for `zu.in` and `zu.out`, the two names with a comma, or nothing.
impl FromStr for NamedFiles {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let names: Vec<_> = text.split([',', '，', ' ']).filter(|name| !name.is_empty()).collect();
        let (input, output) = match names[..] {
            [] => return Ok(Self::default()),
            _ if !names.iter().all(|name| is_bare_name(name)) => return Err(m!("files-unread")),
            [name] => {
                let stem = name.strip_suffix(".in").unwrap_or(name);
                (format!("{stem}.in"), format!("{stem}.out"))
            }
            [input, output] if input != output => (input.to_owned(), output.to_owned()),
            _ => return Err(m!("files-unread")),
        };
        Ok(Self { inputs: [input].into(), output: Some(output) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_offered_under_the_name_that_an_output_or_a_complaint_points_to() {
        for (written, stderr, input) in [
            ("stick.out", "", "stick.in"),
            ("route.out", "", "route.in"),
            ("GAME.OUT", "", "GAME.INP"),
            ("OUTPUT.TXT", "", "INPUT.TXT"),
            ("log", "FileNotFoundError: [Errno 2] No such file or directory: 'a1.txt'", "a1.txt"),
            ("log", "java.io.FileNotFoundException: ./zu.in (No such file)", "zu.in"),
        ] {
            let offered = NamedFiles::to_offer(&[(written.to_owned(), 0)], stderr, "a");
            assert!(offered.inputs.contains(input), "{offered:?}");
        }
    }
}
