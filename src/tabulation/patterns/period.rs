//! Values that repeat with a key such as `n` or `a + b`, perhaps rising, or after a preperiod.

use std::collections::BTreeSet;

use super::{
    evidence::{Kind, Sample, Table, symbols_confirmed_by},
    formula::{Formula, Operator},
};

pub const LARGEST_KEY: usize = 4;
/// By the size of the key, from 1. The largest keys are many, so they get the fewest tries.
const LONGEST_PERIOD: [usize; LARGEST_KEY] = [96, 32, 32, 4];
const LONGEST_PREPERIOD: usize = 96;
const MOST_FITTED: usize = 512;

/// A claim that each value past the preperiod is `rise * base + offsets[key % modulus]`.
struct Period<'a> {
    key: &'a Formula,
    modulus: i64,
    base: Formula,
    rise: i64,
    offsets: Vec<i64>,
    preperiod: &'a [Sample],
}

/// The periods in `key` that fit the start of the table, and would not fit the rest by chance.
pub fn formulas(table: &Table, key: &Formula) -> Vec<Formula> {
    let near = table.near_half();
    let cells = &near[..near.len().min(MOST_FITTED)];
    let keys: Option<Vec<_>> = cells.iter().map(|cell| key.value(cell.at)).collect();
    let Some(keys) = keys else { return Vec::new() };
    // The first cell may be an exception to any formula, but more only along a single axis.
    let is_axis = table.axis_count == 1 && matches!(key, Formula::Axis(_));
    let longest_preperiod = if is_axis { LONGEST_PREPERIOD } else { 1 };
    let fit = Fit { key, cells, keys, longest_preperiod };

    (1..=LONGEST_PERIOD[key.size() - 1])
        .flat_map(|length| [fit.period(length, Base::Axis), fit.period(length, Base::Rounds)])
        .flatten()
        .filter(|period| (period.rise != 0 || !period.is_flat()) && period.is_supported(table))
        .flat_map(|period| period.spellings(table.kind))
        .collect()
}

/// What a rise is proportional to.
#[derive(Clone, Copy)]
enum Base {
    Axis,
    /// The number of whole periods in the key. It is tried second, so only for a rise.
    Rounds,
}

struct Fit<'a> {
    key: &'a Formula,
    cells: &'a [Sample],
    keys: Vec<i64>,
    longest_preperiod: usize,
}

impl<'a> Fit<'a> {
    /// Reads the cells backward, so that the first one to break the period ends the preperiod.
    fn period(&self, length: usize, base: Base) -> Option<Period<'a>> {
        let modulus = i64::try_from(length).ok()?;
        let backward = || {
            self.cells.iter().zip(&self.keys).rev().map(|(cell, key)| {
                let base = match base {
                    Base::Axis => cell.at[0],
                    Base::Rounds => key / modulus,
                };
                (key.rem_euclid(modulus) as usize, base, cell.value)
            })
        };
        let (last_residue, last_base, last_value) = backward().next()?;
        let earlier =
            backward().find(|&(residue, at, _)| residue == last_residue && at != last_base);
        let rise = earlier.map_or(Some(0), |(_, at, value)| {
            last_value.checked_sub(value)?.checked_div(last_base.checked_sub(at)?)
        })?;

        let mut offsets = vec![None; length];
        let repeating = backward().take_while(|&(residue, at, value)| {
            let offset = rise.checked_mul(at).and_then(|risen| value.checked_sub(risen));
            offset.is_some_and(|offset| *offsets[residue].get_or_insert(offset) == offset)
        });
        let preperiod = &self.cells[..self.cells.len() - repeating.count()];
        if preperiod.len() > self.longest_preperiod {
            return None;
        }
        let base = match base {
            Base::Axis => Formula::Axis(0),
            Base::Rounds if rise == 0 => return None,
            Base::Rounds if length == 1 => self.key.clone(),
            Base::Rounds => Operator::Divide.of(self.key.clone(), Formula::number(modulus)),
        };
        let offsets = offsets.into_iter().collect::<Option<_>>()?;
        Some(Period { key: self.key, modulus, base, rise, offsets, preperiod })
    }
}

impl Period<'_> {
    /// A cell is no evidence if it was copied into a list, or only repeats a key and its value.
    fn is_supported(&self, table: &Table) -> bool {
        let cells = table.cells[self.preperiod.len()..].iter().take(4 * MOST_FITTED);
        let facts: BTreeSet<_> = cells.map(|cell| (self.key.value(cell.at), cell.value)).collect();
        let copied = self.offsets.len();
        let predicted = facts.iter().skip(copied).map(|&(_, value)| value);
        let extras = usize::from(self.rise != 0) + usize::from(!self.preperiod.is_empty());
        (self.rise == 0 || table.kind == Kind::Number)
            && predicted.len() >= copied + self.preperiod.len()
            && symbols_confirmed_by(predicted) >= self.key.size() + extras
    }

    /// The shorter way to write it can be wrong for negative keys, so the plain list comes too.
    fn spellings(&self, kind: Kind) -> Vec<Formula> {
        let residue = |key| Operator::Remainder.of(key, Formula::number(self.modulus));
        let index = residue(self.key.clone());
        let shift = self.offsets[0];
        let short = match kind {
            Kind::Number if self.is_flat() => Some(Formula::number(shift)),
            Kind::Number => self.counts_up().then(|| residue(plus(self.key.clone(), shift))),
            Kind::Truth => Some(membership(index.clone(), (0..).zip(self.offsets.clone()))),
        };
        let list = Formula::Lookup { kind, list: self.offsets.clone(), index: Box::new(index) };
        let spellings = short.into_iter().chain([list]);
        spellings.filter_map(|cycle| self.after_preperiod(self.with_rise(cycle), kind)).collect()
    }

    fn is_flat(&self) -> bool {
        self.offsets.iter().all(|&offset| offset == self.offsets[0])
    }

    /// Whether the offsets are 0, 1, 2 and so on, in rotation.
    fn counts_up(&self) -> bool {
        let start = self.offsets.iter().position(|&offset| offset == 0).unwrap_or(0);
        let rotated = self.offsets[start..].iter().chain(&self.offsets[..start]);
        rotated.zip(0..).all(|(&offset, count)| offset == count)
    }

    fn with_rise(&self, cycle: Formula) -> Formula {
        let times = |factor| Operator::Multiply.of(self.base.clone(), Formula::number(factor));
        match self.rise {
            0 => cycle,
            1.. => Operator::Add.of(times(self.rise), cycle),
            _ => Operator::Subtract.of(cycle, times(self.rise.saturating_neg())),
        }
    }

    fn after_preperiod(&self, repeating: Formula, kind: Kind) -> Option<Formula> {
        // The shortlist makes an exception of the first cell by itself.
        let [first, .., last] = self.preperiod else { return Some(repeating) };
        let (axis, cells) = (Formula::Axis(0), self.preperiod.iter());
        let is_early = Operator::AtMost.of(axis.clone(), Formula::number(last.at[0]));
        let early = match kind {
            _ if cells.clone().all(|cell| cell.value == first.value) => {
                Formula::Literal(kind, first.value)
            }
            Kind::Truth => membership(axis, cells.map(|cell| (cell.at[0], cell.value))),
            Kind::Number => {
                let index = Box::new(plus(axis, first.at[0].checked_neg()?));
                Formula::Lookup { kind, list: cells.map(|cell| cell.value).collect(), index }
            }
        };
        Some(Formula::If(Box::new([is_early, early, repeating])))
    }
}

fn plus(formula: Formula, constant: i64) -> Formula {
    Operator::Add.of(formula, Formula::number(constant))
}

/// A test of `item` that names the wins or the losses, whichever are fewer.
fn membership(item: Formula, outcomes: impl Iterator<Item = (i64, i64)>) -> Formula {
    let (wins, losses): (Vec<_>, Vec<_>) = outcomes.partition(|&(_, value)| value == 1);
    let is_negated = losses.len() < wins.len();
    let named = if is_negated { losses } else { wins };
    let list: Vec<_> = named.into_iter().map(|(place, _)| place).collect();
    match list[..] {
        [only] if is_negated => Operator::Unequal.of(item, Formula::number(only)),
        [only] => Operator::Equal.of(item, Formula::number(only)),
        _ => Formula::Member { item: Box::new(item), list, is_negated },
    }
}
