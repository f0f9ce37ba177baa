//! The coordinates that a table runs over.

use serde::{Deserialize, Serialize};

use crate::text::{Message, m, plain, shortened};

/// The first and the last coordinate of each axis. With none, the game chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent([Option<[i64; 2]>; 2]);

impl Extent {
    /// Of one range or two.
    pub fn new(ranges: &[[i64; 2]]) -> Self {
        Self([0, 1].map(|axis| ranges.get(axis).copied()))
    }

    /// Each text is a range such as `0..20`, with both ends included.
    pub fn read(texts: &[String]) -> Result<Self, Message> {
        let range = |text: &String| {
            let plain: String = text.chars().map(plain).collect();
            let ends = plain.split_once("..").and_then(|(from, to)| {
                Some([from.trim().parse().ok()?, to.trim_start_matches('=').trim().parse().ok()?])
            });
            ends.filter(|[from, to]| from <= to)
                .ok_or_else(|| m!("table-bad-range", found = shortened(text, 40)))
        };
        if texts.len() > 2 {
            return Err(m!("table-two-axes"));
        }
        Ok(Self::new(&texts.iter().map(range).collect::<Result<Vec<_>, _>>()?))
    }

    pub fn ranges(self) -> impl Iterator<Item = [i64; 2]> {
        self.0.into_iter().flatten()
    }

    pub fn texts(self) -> Vec<String> {
        self.ranges().map(|[from, to]| format!("{from}..{to}")).collect()
    }
}
