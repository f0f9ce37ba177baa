//! An octal code, whose digit k says what taking k counters from a heap may leave.

use std::{fmt, str::FromStr, sync::Arc};

use crate::text::{Message, m};

const MOST_DIGITS: usize = 32;

// The bits of a digit.
const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

/// Each sequence of digits has one form: the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Octal {
    /// The first is 0 or 4.
    digits: Arc<[u8]>,
    /// These follow over and over. Empty where only zeros do.
    tail: Arc<[u8]>,
}

impl Octal {
    fn new(mut digits: Vec<u8>, mut tail: Vec<u8>) -> Self {
        let is_period = |&length: &usize| tail.chunks(length).all(|block| block == &tail[..length]);
        tail.truncate((1..=tail.len()).find(is_period).unwrap_or(0));
        if tail.is_empty() {
            tail.push(0);
        }
        while digits.len() > 1 && digits.last() == tail.last() {
            digits.pop();
            tail.rotate_right(1);
        }
        Self { digits: digits.into(), tail: if tail == [0] { [].into() } else { tail.into() } }
    }

    /// For each number of counters that may be taken, the fewest first: how many are left, and
    /// whether those may stay as they are, and may be split in two.
    #[inline]
    pub fn takes(&self, heap: u64) -> impl Iterator<Item = (u64, bool, bool)> {
        let digits = self.digits.iter().chain(self.tail.iter().cycle());
        digits.zip((0..=heap).rev()).map(|(digit, left)| {
            let stays = if left == 0 { LEAVES_NOTHING } else { LEAVES_ONE };
            (left, digit & stays != 0, digit & LEAVES_TWO != 0)
        })
    }

    pub fn most_taken(&self) -> Option<usize> {
        self.tail.is_empty().then(|| self.digits.len() - 1)
    }

    /// `None` if it has a tail.
    pub fn finite_takes(&self) -> Option<Takes> {
        let with =
            |bit| (0..self.digits.len()).filter(|&take| self.digits[take] & bit != 0).collect();
        self.tail.is_empty().then(|| Takes {
            clearing: with(LEAVES_NOTHING),
            shrinking: with(LEAVES_ONE),
            splitting: with(LEAVES_TWO),
        })
    }

    /// Whether there are ever larger takes that split a heap.
    pub fn always_splits(&self) -> bool {
        self.tail.iter().any(|digit| digit & LEAVES_TWO != 0)
    }
}

/// The block that the digits before an ellipsis repeat for longest, and the shortest of those.
fn repeated_end(digits: &str) -> Option<&str> {
    let stretch = |length: usize| {
        let pairs = digits.bytes().rev().zip(digits.bytes().rev().skip(length));
        pairs.take_while(|(a, b)| a == b).count()
    };
    let lengths = (1..=digits.len() / 2).rev().filter(|&length| stretch(length) >= length);
    lengths
        .max_by_key(|&length| stretch(length) + length)
        .map(|length| &digits[digits.len() - length..])
}

/// Such as `0.77`, and with a tail `4.(3)` or `4.333...`.
impl FromStr for Octal {
    type Err = Message;

    fn from_str(code: &str) -> Result<Self, Message> {
        let (first, rest) = code.split_once('.').unwrap_or((code, ""));
        let first = match first {
            "" if rest.is_empty() => return Err(m!("heaps-no-digit")),
            "" | "0" => 0,
            "4" => LEAVES_TWO,
            _ => return Err(m!("heaps-bad-first-digit")),
        };
        let unfit = || m!("heaps-most-digits", most = MOST_DIGITS.to_string());
        let (rest, tail) = match rest.strip_suffix("...").or(rest.strip_suffix('…')) {
            Some(shown) if shown.len() > 3 * MOST_DIGITS || !shown.is_ascii() => {
                return Err(unfit());
            }
            Some(shown) => (shown, repeated_end(shown).ok_or(m!("heaps-unclear-tail"))?),
            None => {
                rest.strip_suffix(')').and_then(|rest| rest.split_once('(')).unwrap_or((rest, ""))
            }
        };
        let read = |text: &str| {
            text.chars().map(|digit| Some(digit.to_digit(8)? as u8)).collect::<Option<Vec<_>>>()
        };
        let (rest, tail) = read(rest)
            .zip(read(tail))
            .filter(|own| own.1.len() <= MOST_DIGITS)
            .ok_or_else(unfit)?;
        let code = Self::new([vec![first], rest].concat(), tail);
        (code.digits.len() + code.tail.len() <= MOST_DIGITS + 1).then_some(code).ok_or_else(unfit)
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<String>();
        let (first, rest) = (self.digits[0], text(&self.digits[1..]));
        if self.tail.is_empty() {
            write!(f, "{first}.{rest:0<1}")
        } else {
            write!(f, "{first}.{rest}({})", text(&self.tail))
        }
    }
}

/// The numbers of counters that a move may take, in ascending order, if it leaves no heap, one or two.
#[derive(Clone, Debug, Default)]
pub struct Takes {
    pub clearing: Vec<usize>,
    pub shrinking: Vec<usize>,
    pub splitting: Vec<usize>,
}

impl Takes {
    pub fn most(&self) -> usize {
        let all = self.clearing.iter().chain(&self.shrinking).chain(&self.splitting);
        all.copied().max().unwrap_or(0)
    }

    pub const MOST_HEAPS: u32 = 25_000_000;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_writing_a_tail_gives_its_shortest_form() {
        for (written, shortest) in [
            ("4.333...", "4.(3)"),
            (".1777…", "0.1(7)"),
            (".700700...", "0.(700)"),
            ("0.13030...", "0.1(30)"),
            ("0.12(1212)", "0.(12)"),
            ("0.770(00)", "0.77"),
            ("0.", "0.0"),
        ] {
            assert_eq!(written.parse::<Octal>().unwrap().to_string(), shortest);
        }
        assert!(
            ["0.137...", "0.(8)", "0.(3", "0.3)"].iter().all(|text| text.parse::<Octal>().is_err())
        );
    }
}
