//! Another judge's words for the same answers, such as `Possible.` for `Yes`.

use std::str::FromStr;

use crate::text::{Message, m};

/// Each of our words, and what is said in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Vec<[String; 2]>);

impl Words {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn theirs(&self, line: &str) -> String {
        self.replaced(line, 0)
    }

    pub fn ours(&self, line: &str) -> String {
        self.replaced(line, 1)
    }

    /// Replaces whole words, each at most once. `from` is the side of the pairs to look for.
    fn replaced(&self, line: &str, from: usize) -> String {
        if self.is_empty() {
            return line.to_owned();
        }
        let words: Vec<_> = line.split_whitespace().collect();
        let (mut rest, mut replaced) = (&words[..], Vec::new());
        while let [first, ..] = rest {
            let found = self.0.iter().filter_map(|pair| {
                let phrase: Vec<_> = pair[from].split_whitespace().collect();
                rest.starts_with(&phrase).then_some((phrase.len(), &*pair[1 - from]))
            });
            let (count, said) = found.max().unwrap_or((1, first));
            replaced.push(said);
            rest = &rest[count..];
        }
        replaced.join(" ")
    }
}

/// Such as `Yes=Possible., No=Impossible.`
impl FromStr for Words {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let pair = |text: &str| {
            let pair = text.split_once('=').map(|pair| <[_; 2]>::from(pair).map(str::trim));
            let pair = pair.filter(|pair| !pair.contains(&"") && !pair[1].contains('='));
            Ok(pair.ok_or_else(|| m!("words-unread", found = text.trim()))?.map(str::to_owned))
        };
        let pairs = text.split([',', '，']).filter(|piece| !piece.trim().is_empty());
        pairs.map(pair).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_and_phrases_are_replaced_once_in_both_directions() {
        let words: Words = "Red=Black, Black=Second player, Tie=Second".parse().unwrap();
        for (ours, theirs) in [
            ("Red 7", "Black 7"),
            ("Black 4", "Second player 4"),
            ("Tie", "Second"),
            ("Ties", "Ties"),
        ] {
            assert_eq!((&*words.theirs(ours), &*words.ours(theirs)), (theirs, ours));
        }
        assert!(["Yes", "Yes=", "Yes=A No=B"].iter().all(|text| text.parse::<Words>().is_err()));
    }
}
