//! A game's graph of states as DOT, which reads back as the same game.

use std::sync::Arc;

use crate::{
    boards::graph::{DotNode, write_nodes as write_dot},
    contract::{Ratings, Setup, Shape, ShapeForm},
    methods::{Plan, solve_for_nimbers, solve_shape},
    model::{Digraph, GameGraph, Halt, Monitor, Outcome, Reachable, Role, StateId, Value},
    playback::Scope,
    text::m,
};

const MOST_STATES: usize = 100_000;

pub fn write(setup: &dyn Setup, plan: Plan, monitor: &Monitor) -> Result<String, Halt> {
    setup.check()?;
    let Shape::Graph(whole) = setup.shape(ShapeForm::Whole(plan.method.ending), monitor)? else {
        return Err(Halt::Refused(m!("export-no-graph")));
    };
    let (look, tokens) = (&whole.look, whole.tokens());
    let graph: Arc<dyn GameGraph> = match plan.scope {
        Scope::All => whole.graph.clone(),
        Scope::Reachable => Arc::new(Reachable::explore(whole.graph.clone(), tokens, monitor)?),
    };
    let present = || whole.states().filter(|&state| graph.role(state) != Role::Absent);
    let count = present().count();
    if count > MOST_STATES {
        let cause = m!("export-too-many-states", count = count, limit = MOST_STATES);
        return Err(Halt::Refused(cause));
    }
    let states: Vec<_> = present().collect();
    let node_of = |state| StateId(states.partition_point(|&earlier| earlier < state) as u32);
    let mut moves = Vec::new();
    let mut targets = Vec::new();
    for &from in &states {
        graph.moves(from, &mut targets);
        moves.extend(targets.iter().map(|&to| [from, to].map(node_of)));
    }
    let result = |&state: &StateId| match graph.role(state) {
        Role::Terminal(result) => Some(result),
        _ => None,
    };
    // The states that are written are solved as a graph of their own, in which they count from 0.
    let written = Arc::new(Digraph::new(states.iter().map(result).collect(), &moves));
    let written = Shape::stored(written, node_of(whole.start), look.clone());
    let distances: Arc<dyn Ratings> = solve_shape(&written, monitor)?;
    let nimbers =
        if plan.method.finds_nimbers() { solve_for_nimbers(&written, monitor)? } else { None };

    let nodes = states.iter().map(|&state| {
        let tokens = tokens.iter().filter(|&&token| token == state).count();
        let grundy = nimbers.as_ref().map(|run| run.rating(&[node_of(state).0])?.grundy);
        let looks = looks(
            distances.value(node_of(state)).unwrap_or(Value::Draw),
            grundy.map(|value| value.map_or("∞".to_owned(), |value| value.to_string())),
            tokens,
        );
        DotNode { name: look.name(state), tokens, result: result(&state), looks }
    });
    Ok(write_dot(nodes, &moves))
}

/// How Graphviz is to draw a state.
fn looks(value: Value, grundy: Option<String>, tokens: usize) -> Vec<String> {
    let fill = match value.outcome() {
        Outcome::Win => "honeydew2",
        Outcome::Loss => "bisque",
        Outcome::Draw => "lavender",
    };
    let second_line = grundy.as_ref().map(|grundy| format!("\\nG = {grundy}")).unwrap_or_default();
    let label = format!("label=\"\\N\\n{value}{second_line}\"");
    let looks = [
        Some(label),
        grundy.map(|grundy| format!("grundy={grundy}")),
        Some(format!("style=filled, fillcolor={fill}")),
        (tokens > 0).then(|| "peripheries=2".to_owned()),
    ];
    looks.into_iter().flatten().collect()
}
