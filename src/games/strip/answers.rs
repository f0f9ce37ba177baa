//! Solving a strip, and writing its answers as the command line prints them.

use std::{io, sync::Arc};

use super::rules::{Gaps, PAIRS_OF_ENDS, Rules};
use crate::{
    games::{PartLook, Position, Solved},
    model::PartId,
    playback::{
        Scope,
        table::{Problem, TableRun},
    },
    solve::{Cancel, Cancelled},
};

impl Position for Gaps {
    fn solve(self: Arc<Self>, scope: Scope, cancel: &Cancel) -> Result<Solved, Cancelled> {
        let problem = Problem {
            game: Arc::new(Rules),
            table: self.table(cancel)?,
            rows: PAIRS_OF_ENDS,
            columns: self.length(),
            parts: self.parts.clone(),
        };
        Ok(Solved::Table(TableRun::new(problem, scope, cancel)?, self))
    }

    fn verdict(&self, cancel: &Cancel) -> Result<String, Cancelled> {
        Ok(self.answer(self.table(cancel)?.sum(&self.parts)).verdict)
    }

    fn report(self: Arc<Self>, cancel: &Cancel) -> Result<serde_json::Value, Cancelled> {
        let table = self.table(cancel)?;
        let total = table.sum(&self.parts);
        let winning_moves: Vec<_> = (table.winning_moves(&Rules, &self.parts).iter())
            .map(|winning| self.move_keys(Some(winning.place), &winning.split))
            .collect();
        Ok(serde_json::json!({
            "verdict": self.answer(total).verdict,
            "grundy": total,
            "winning_moves": winning_moves,
        }))
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let table = self.table(&Cancel::default()).map_err(io::Error::other)?;
        (0..self.length() * PAIRS_OF_ENDS)
            .map(PartId)
            .try_for_each(|part| writeln!(out, "{} {}", self.name(part), table.value(part)))
    }
}
