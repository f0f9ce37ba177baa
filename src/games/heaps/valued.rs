//! Solving a sum of heaps, and writing its answers as the command line prints them.

use std::{io, sync::Arc};

use super::{
    rule::{Rule, Rules},
    sum::{Heap, Sum},
    unfold::Whole,
};
use crate::{
    games::{PartLook, Position, Solved, unfolded},
    model::{Nimber, PartId},
    playback::{
        Method, Plan,
        table::{Problem, TableRun},
    },
    solve::{Cancelled, GrundyTable, Halt, Monitor, Period},
};

/// A sum with its table.
pub struct Valued {
    pub sum: Sum,
    pub rules: Arc<Rules>,
    pub table: Arc<GrundyTable>,
    /// One for each heap that is not empty.
    pub parts: Vec<PartId>,
    /// Which heap each part is.
    pub heap_of_part: Vec<usize>,
    /// Of each rule but Nim, where one is proved.
    pub periods: Vec<(Rule, Option<Period>)>,
}

impl Sum {
    /// The place of each heap that is not empty, and the part that it is.
    pub fn parts(&self, rules: &Rules) -> (Vec<usize>, Vec<PartId>) {
        let part = |(index, Heap { rule, size }): (usize, &Heap)| {
            let row = rules.0.iter().position(|own| own == rule)?;
            Some((index, rules.part(row as u32, *size)?))
        };
        self.heaps.iter().enumerate().filter_map(part).unzip()
    }
}

impl Valued {
    fn new(sum: &Sum, monitor: &Monitor) -> Result<Self, Cancelled> {
        let (rules, columns) = (sum.rules(), sum.columns());
        let mut table = GrundyTable::default();
        table.extend(&rules, rules.rows() * columns, monitor)?;

        let (heap_of_part, parts) = sum.parts(&rules);
        let period = |(row, rule): (u32, &Rule)| {
            let value = |size| rules.part(row, size).map_or(Nimber::ZERO, |part| table.value(part));
            (rule.clone(), rule.period(&(0..=columns).map(value).collect::<Vec<_>>()))
        };
        let periods =
            (0..).zip(&rules.0).filter(|(_, rule)| **rule != Rule::Nim).map(period).collect();
        Ok(Self {
            sum: sum.clone(),
            rules: Arc::new(rules),
            table: Arc::new(table),
            parts,
            heap_of_part,
            periods,
        })
    }

    fn total(&self) -> Nimber {
        self.table.sum(&self.parts)
    }
}

impl Position for Sum {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        if plan.method != Method::Grundy {
            return unfolded::solve(Whole::new(self), plan, monitor);
        }
        let valued = Valued::new(&self, monitor)?;
        let problem = Problem {
            game: valued.rules.clone(),
            table: valued.table.clone(),
            rows: valued.rules.rows(),
            columns: self.columns(),
            parts: valued.parts.clone(),
        };
        Ok(Solved::Table(TableRun::new(problem, plan.scope, monitor)?, Arc::new(valued)))
    }

    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        let valued = Valued::new(self, monitor)?;
        Ok(valued.answer(valued.total()).verdict)
    }

    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt> {
        let valued = Valued::new(&self, monitor)?;
        let winning = valued.table.winning_moves(&*valued.rules, &valued.parts);
        let winning: Vec<_> =
            winning.iter().map(|step| valued.move_keys(Some(step.place), &step.split)).collect();
        let total = valued.total();
        let report = serde_json::json!({
            "outcome": total.outcome(),
            "grundy": total,
            "winning_moves": winning,
        });
        Ok(report.to_string())
    }

    fn misere(self: Arc<Self>) -> Option<Arc<dyn Position>> {
        Some(Arc::new(unfolded::Misere(Whole::new(self))))
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let valued = Valued::new(self, &Monitor::default()).map_err(io::Error::other)?;
        (0..valued.table.part_count()).map(PartId).try_for_each(|part| {
            writeln!(out, "{} {}", valued.name(part), valued.table.value(part))
        })
    }
}
