//! Solving a strip, and writing its answers as the command line prints them.

use std::{fmt::Write as _, io, sync::Arc};

use super::{
    look::verdict_for,
    notation::{read_into, strip_lines},
    row::Row,
    rules::{Gaps, PAIRS_OF_ENDS, Rules, cut, marked_cells, table_reaching},
    unfold::Whole,
};
use crate::{
    games::{PartLook, Position, Solved, unfolded},
    model::{Nimber, PartId},
    playback::{
        Method, Plan,
        table::{Problem, TableRun},
    },
    solve::{Halt, Monitor},
    text::listed_lines,
};

/// Every strip's answer, with nothing allocated for any one of them. `None` if there is a fault.
pub fn all_answers(text: &str) -> Option<String> {
    let lines = listed_lines(text).ok()?;
    let (mut answers, mut room, row) = (String::new(), Vec::new(), &mut Row { cells: Vec::new() });
    // By the gaps' numbers, so that one of no cells needs no branch.
    let mut values = vec![Nimber::ZERO; PAIRS_OF_ENDS as usize];
    for (case, line) in (1..).zip(strip_lines(&lines).ok()?) {
        read_into(row, line).ok()?;
        row.check().ok()?;
        let length = row.cells.len() as u32;
        let known = values.len() as u32 - PAIRS_OF_ENDS;
        if known < length * PAIRS_OF_ENDS {
            let table = table_reaching(length, &Monitor::default()).ok()?;
            values.extend((known..table.part_count()).map(|part| table.value(PartId(part))));
        }
        let marks = marked_cells(row, &mut room);
        let total = Nimber::sum(cut(row, marks).map(|(_, gap)| values[gap.number() as usize]));
        let verdict = verdict_for(total.outcome(), marks.len().is_multiple_of(2));
        writeln!(answers, "Case {case}: {verdict}").ok()?;
    }
    Some(answers)
}

impl Gaps {
    pub fn problem(&self, monitor: &Monitor) -> Result<Problem, Halt> {
        Ok(Problem {
            game: Arc::new(Rules),
            table: self.table(monitor)?,
            rows: PAIRS_OF_ENDS,
            columns: self.length(),
            parts: self.parts.clone(),
        })
    }
}

impl Position for Gaps {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        if plan.method != Method::Grundy {
            return unfolded::solve(Whole(self), plan, monitor);
        }
        Ok(Solved::Table(TableRun::new(self.problem(monitor)?, plan.scope, monitor)?, self))
    }

    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        Ok(self.answer(self.table(monitor)?.sum(&self.parts)).verdict)
    }

    fn judge_answer(&self, case: usize, monitor: &Monitor) -> Result<String, Halt> {
        Ok(format!("Case {case}: {}", self.verdict(monitor)?))
    }

    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt> {
        let table = self.table(monitor)?;
        let total = table.sum(&self.parts);
        let winning_moves: Vec<_> = (table.winning_moves(&Rules, &self.parts).iter())
            .map(|winning| self.move_keys(Some(winning.place), &winning.split))
            .collect();
        Ok(serde_json::json!({
            "verdict": self.answer(total).verdict,
            "grundy": total,
            "winning_moves": winning_moves,
        })
        .to_string())
    }

    fn misere(self: Arc<Self>) -> Option<Arc<dyn Position>> {
        Some(Arc::new(unfolded::Misere(Whole(self))))
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let table = self.table(&Monitor::default()).map_err(io::Error::other)?;
        (0..self.length() * PAIRS_OF_ENDS)
            .map(PartId)
            .try_for_each(|part| writeln!(out, "{} {}", self.name(part), table.value(part)))
    }
}
