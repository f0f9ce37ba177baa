//! A dump's lines, and the `Case N` lines that say which case each is about.

use std::collections::BTreeMap;

use crate::{
    model::Halt,
    text::{Line, all_lines, check_line_lengths, m},
};

pub struct DumpText<'text> {
    /// The lines above the first `Case` line.
    opening: Vec<Line<'text>>,
    headed: Vec<Headed<'text>>,
}

/// A `Case` line with the lines below it.
struct Headed<'text> {
    heading: Line<'text>,
    number: usize,
    lines: Vec<Line<'text>>,
}

/// The number in a line such as `Case 2` or `Case #2:`.
fn case_number(line: &Line<'_>) -> Option<usize> {
    let text = line.plain();
    let (word, number) = text.trim_matches(['#', ':', ' ']).split_at_checked(4)?;
    word.eq_ignore_ascii_case("case").then(|| number.trim_matches(['#', ' ']).parse().ok())?
}

impl<'text> DumpText<'text> {
    pub fn read(text: &'text str) -> Result<Self, Halt> {
        check_line_lengths(text)?;
        let mut dump = Self { opening: Vec::new(), headed: Vec::new() };
        for line in all_lines(text).filter(|line| !line.is_blank()) {
            match (case_number(&line), dump.headed.last_mut()) {
                (Some(number), _) => {
                    dump.headed.push(Headed { heading: line, number, lines: Vec::new() });
                }
                (None, Some(headed)) => headed.lines.push(line),
                (None, None) => dump.opening.push(line),
            }
        }
        Ok(dump)
    }

    pub fn case_line_count(&self) -> usize {
        self.headed.len()
    }

    /// Every line but the `Case` lines, for cases that share one table of values.
    pub fn all_values(self) -> Vec<Line<'text>> {
        let headed = self.headed.into_iter().flat_map(|headed| headed.lines);
        self.opening.into_iter().chain(headed).collect()
    }

    /// The lines of each case, by its index among `count` cases. If a case is `chosen`, only its
    /// lines are returned, and a dump with no `Case` line is all about it.
    pub fn by_case(
        self,
        count: usize,
        chosen: Option<usize>,
    ) -> Result<BTreeMap<usize, Vec<Line<'text>>>, Halt> {
        let needs_case_lines = || m!("dump-needs-cases", count = count);
        if self.headed.is_empty() {
            let only = chosen.or((count == 1).then_some(0));
            let only = only.ok_or_else(|| Halt::Refused(needs_case_lines()))?;
            return Ok([(only, self.opening)].into());
        }
        let mut cases = BTreeMap::<_, Vec<_>>::new();
        if count == 1 {
            cases.insert(0, self.opening);
        } else if let Some(line) = self.opening.iter().find(|line| !line.is_heading()) {
            return Err(line.error_at_start(needs_case_lines()).into());
        }
        // A dump that has a `Case 0` counts from 0.
        let first_number = usize::from(self.headed.iter().all(|headed| headed.number > 0));
        for Headed { heading, number, lines } in self.headed {
            if number - first_number >= count {
                let cause = m!("retro-no-such-case", case = number, count = count);
                return Err(heading.error_at_start(cause).into());
            }
            cases.entry(number - first_number).or_default().extend(lines);
        }
        let Some(chosen) = chosen else { return Ok(cases) };
        let lacks_case = || Halt::Refused(m!("dump-lacks-case", case = (chosen + 1).to_string()));
        Ok([cases.remove_entry(&chosen).ok_or_else(lacks_case)?].into())
    }
}
