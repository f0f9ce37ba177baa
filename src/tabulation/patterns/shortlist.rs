//! The simplest formulas so far that fit every cell.

use super::{
    evidence::{Kind, Sample, Table, spread},
    formula::{Formula, Operator},
};

const MOST_KEPT: usize = 3;
/// A rival is of interest only while it is nearly as simple as the best.
const SLACK: usize = 1;

pub struct Shortlist<'a> {
    table: &'a Table,
    /// Formulas that fit agree on the table, so only places beyond it can tell them apart.
    beyond: Vec<[i64; 2]>,
    /// A cell that refuted one formula tends to refute the next, which saves a pass over the table.
    counterexamples: Vec<Sample>,
    /// Simplest first.
    kept: Vec<Formula>,
}

impl<'a> Shortlist<'a> {
    pub fn new(table: &'a Table) -> Self {
        let stretched = |Sample { at: [a, b], .. }| {
            [(2, 0), (3, 1)].map(|(factor, shift)| {
                [a, b].map(|x| x.saturating_mul(factor).saturating_add(shift))
            })
        };
        let beyond = spread(&table.cells[1..], 128).flat_map(stretched).collect();
        Self { table, beyond, counterexamples: Vec::new(), kept: Vec::new() }
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.kept.iter()
    }

    /// No more complex formula would be kept.
    pub fn complexity_limit(&self) -> usize {
        let nearly_best = self.kept.first().map_or(usize::MAX, |best| best.complexity() + SLACK);
        self.kept.get(MOST_KEPT - 1).map_or(nearly_best, |worst| worst.complexity() - 1)
    }

    pub fn consider(&mut self, formulas: impl IntoIterator<Item = Formula>) {
        for formula in formulas {
            self.keep_if_better(self.corrected_at_first_cell(formula));
        }
    }

    fn keep_if_better(&mut self, formula: Formula) {
        let complexity = formula.complexity();
        let is_wrong = |cell: &&Sample| formula.value(cell.at) != Some(cell.value);
        let is_restated =
            |other: &Formula| self.beyond.iter().all(|&at| other.value(at) == formula.value(at));
        if complexity > self.complexity_limit()
            || self.counterexamples.iter().any(|cell| is_wrong(&cell))
            || self.kept.iter().any(|other| other.complexity() <= complexity && is_restated(other))
        {
            return;
        }
        if let Some(&cell) = self.table.cells.iter().find(is_wrong) {
            self.counterexamples.push(cell);
            return;
        }
        self.kept.retain(|other| other.complexity() <= complexity + SLACK && !is_restated(other));
        self.kept.push(formula);
        self.kept.sort_by_key(Formula::complexity);
        self.kept.truncate(MOST_KEPT);
    }

    fn corrected_at_first_cell(&self, formula: Formula) -> Formula {
        let Sample { at, value } = self.table.first();
        if formula.value(at) == Some(value) {
            return formula;
        }
        let compare = |comparison: Operator, joint: Operator| {
            let on = |axis| comparison.of(Formula::Axis(axis), Formula::number(at[axis]));
            (1..self.table.axis_count).map(on).fold(on(0), |left, right| joint.of(left, right))
        };
        let is_first = compare(Operator::Equal, Operator::And);
        match (self.table.kind, value) {
            (Kind::Truth, 1) => Operator::Or.of(is_first, formula),
            (Kind::Truth, _) => Operator::And.of(compare(Operator::Unequal, Operator::Or), formula),
            (Kind::Number, _) => Formula::If(Box::new([is_first, Formula::number(value), formula])),
        }
    }
}
