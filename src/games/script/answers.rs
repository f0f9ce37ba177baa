//! Solving a script's game, and writing its answers as the command line prints them.

use std::{io, sync::Arc};

use super::{
    ScriptText,
    look::Pictured,
    pictures::Pictures,
    position::Positions,
    worker::{ExploredGame, Worker},
};
use crate::{
    games::{Position, Solved},
    model::{Outcome, StateId, Value},
    playback::Plan,
    solve::{Halt, Monitor, Searchable, Solution},
};

const START: StateId = StateId(0);

impl ScriptText {
    fn searched(&self, monitor: &Monitor) -> Result<(ExploredGame, Solution), Halt> {
        let (_, game) = Worker::explore(&self.0, monitor)?;
        let solution = game.graph.search(monitor)?;
        Ok((game, solution))
    }
}

fn value(solution: &Solution, state: StateId) -> Value {
    solution.value(state).unwrap_or(Value::Draw)
}

impl Position for ScriptText {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        let (worker, ExploredGame { positions, graph, has_grid }) =
            Worker::explore(&self.0, monitor)?;
        let (count, positions, graph) =
            (positions.len(), Arc::new(Positions::new(positions)), Arc::new(graph));
        let pictures = if has_grid {
            Pictures::fetched_from(worker, &positions, count, monitor)?
        } else {
            Pictures::none(worker)
        };
        let look = Pictured::new(pictures, positions, graph.clone());
        Solved::of_graph(graph, vec![START], Arc::new(look), plan, monitor)
    }

    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        Ok(value(&self.searched(monitor)?.1, START).to_string())
    }

    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt> {
        let (explored, solution) = self.searched(monitor)?;
        let count = |outcome| {
            explored
                .graph
                .states()
                .filter(|&state| solution.outcome(state) == Some(outcome))
                .count()
        };
        let start = value(&solution, START);
        let report = serde_json::json!({
            "outcome": start.outcome(),
            "distance": start.distance(),
            "states": solution.state_count(),
            "wins": count(Outcome::Win),
            "losses": count(Outcome::Loss),
            "draws": count(Outcome::Draw),
        });
        Ok(report.to_string())
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let (ExploredGame { positions, graph, .. }, solution) =
            self.searched(&Monitor::default()).map_err(io::Error::other)?;
        let positions = Positions::new(positions);
        graph.states().try_for_each(|state| {
            writeln!(out, "{} {}", positions.name(state), value(&solution, state))
        })
    }
}
