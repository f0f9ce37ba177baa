//! Solving a board, and writing its answers as the command line prints them.

use std::{io, sync::Arc};

use super::{
    look::short_verdict,
    rules::{BLACK, Board, RED},
};
use crate::{
    games::{Position, Solved, StateLook},
    model::{GameGraph, StateId, Value},
    playback::{Plan, Scope, search::SearchRun},
    solve::{Halt, Monitor, Searchable, Solution},
};

impl Board {
    fn verdict_of(&self, state: StateId, solution: &Solution) -> String {
        short_verdict(self.mover(state), solution.value(state).unwrap_or(Value::Draw))
    }
}

impl Position for Board {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        Ok(Solved::Search(SearchRun::solve(self.clone(), self.start(), plan.scope, monitor)?, self))
    }

    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        Ok(self.verdict_of(self.start(), &self.search(monitor)?))
    }

    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt> {
        let run = SearchRun::solve(self.clone(), self.start(), Scope::All, monitor)?;
        let solution = run.solution();
        let census = run.census(solution.queue().len() as u32);
        Ok(serde_json::json!({
            "verdict": self.verdict_of(self.start(), solution),
            "states": solution.state_count(),
            "red_wins": census.wins_of(RED),
            "black_wins": census.wins_of(BLACK),
            "draws": solution.leftovers().len(),
            "by_distance": solution.layers().map(|ranks| ranks.len()).collect::<Vec<_>>(),
        })
        .to_string())
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let solution = self.search(&Monitor::default()).map_err(io::Error::other)?;
        (0..self.code_count()).map(StateId).try_for_each(|state| {
            writeln!(out, "{} {}", self.name(state), self.verdict_of(state, &solution))
        })
    }
}
