//! Exploring a script's game, and writing its answers as the command line prints them.

use std::{io, sync::Arc};

use super::{Source, engine::Script, look::Pictured, position::Spot};
use crate::{
    games::{Position, Solved},
    model::{Outcome, StateId, Value},
    playback::Plan,
    solve::{Expansion, Explored, Halt, Monitor, Searchable, Solution, explore},
    text::t,
};

const START: StateId = StateId(0);

impl Source {
    fn explore(&self, monitor: &Monitor) -> Result<(Script, Explored<Spot>), Halt> {
        let script = Script::compile(&self.0, monitor)?;
        let (limits, has_result) = (script.limits, script.defines("result", 1));
        let (mut operations, mut bytes) = (0, 0);
        let expand = |spot: &Spot| {
            let result = if has_result { script.result(spot)? } else { None };
            operations += if has_result && result.is_none() { script.operations() } else { 0 };
            let expansion = result
                .map_or_else(|| script.moves(spot), |outcome| Ok(Expansion::Over(outcome)))?;
            (operations, bytes) = (operations + script.operations(), bytes + spot.bytes());
            if operations > limits.operations.value {
                let what = t!("script-out-of-operations", spot = spot.to_string());
                Err(Halt::Refused(limits.operations.passed(&what)))
            } else if bytes > limits.bytes() {
                let what = t!(
                    "script-out-of-memory",
                    most = (limits.bytes() >> 20).to_string(),
                    spot = spot.to_string()
                );
                Err(Halt::Refused(limits.positions.passed(&what)))
            } else {
                Ok(expansion)
            }
        };
        let too_many = |bound: &str, latest: &Spot| {
            limits.positions.passed(&t!(
                "script-too-many",
                bound = bound,
                latest = latest.to_string()
            ))
        };
        let explored =
            explore(script.start()?, expand, limits.positions.value as usize, too_many, monitor)?;
        Ok((script, explored))
    }

    fn searched(&self, monitor: &Monitor) -> Result<(Explored<Spot>, Solution), Halt> {
        let (_, explored) = self.explore(monitor)?;
        let solution = explored.graph.search(monitor)?;
        Ok((explored, solution))
    }
}

fn value(solution: &Solution, state: StateId) -> Value {
    solution.value(state).unwrap_or(Value::Draw)
}

impl Position for Source {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        let (script, Explored { positions, graph }) = self.explore(monitor)?;
        let graph = Arc::new(graph);
        let look = Pictured::new(script, positions, graph.clone())?;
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
        let (Explored { positions, graph }, solution) =
            self.searched(&Monitor::default()).map_err(io::Error::other)?;
        graph.states().zip(&positions).try_for_each(|(state, spot)| {
            writeln!(out, "{} {}", spot.name(), value(&solution, state))
        })
    }
}
