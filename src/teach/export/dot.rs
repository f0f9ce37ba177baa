//! A game's graph of states as DOT, which reads back as the same game.

use std::sync::Arc;

use crate::{
    boards::graph::{DotNode, write_nodes as write_dot},
    contract::{Setup, Solved, StateLook},
    methods::{Labelling, SearchRun},
    model::{Digraph, Halt, Monitor, Move, Outcome, Role, StateId, Value, reachable_states},
    playback::{Method, Plan, Scope},
    text::m,
};

const MOST_STATES: u32 = 100_000;

pub fn write(setup: &dyn Setup, plan: Plan, monitor: &Monitor) -> Result<String, Halt> {
    let (run, look) = search(setup, plan, monitor)?;
    let start = [run.start()];
    let tokens = look.tokens().unwrap_or(&start);
    let graph = run.graph();
    let count = run.solution().state_count();
    if count > MOST_STATES {
        let cause = m!("export-too-many-states", count = count, limit = MOST_STATES);
        return Err(Halt::Refused(cause));
    }
    let mut states: Vec<_> = (0..graph.code_count())
        .map(StateId)
        .filter(|&state| graph.role(state) != Role::Absent)
        .collect();
    if plan.scope == Scope::Reachable {
        let is_reached = reachable_states(graph, tokens.to_vec(), monitor)?;
        states.retain(|state| is_reached[state.index()]);
    }
    let node_of = |state| StateId(states.partition_point(|&earlier| earlier < state) as u32);
    let moves: Vec<Move> = (states.iter())
        .flat_map(|&from| run.moves(from).into_iter().map(move |to| [from, to].map(node_of)))
        .collect();
    let result = |&state: &StateId| match graph.role(state) {
        Role::Terminal(result) => Some(result),
        _ => None,
    };
    let values = (plan.method == Method::Grundy)
        .then(|| Digraph::new(states.iter().map(result).collect(), &moves))
        .filter(|graph| graph.abnormal_terminal().is_none())
        .map(|graph| Labelling::new(&graph, monitor))
        .transpose()?;

    let nodes = states.iter().map(|&state| {
        let tokens = tokens.iter().filter(|&&token| token == state).count();
        let grundy = values.as_ref().map(|values| values.finite(node_of(state)));
        let looks = looks(
            run.value(state),
            grundy.map(|value| value.map_or("∞".to_owned(), |value| value.to_string())),
            tokens,
        );
        DotNode { name: look.name(state), tokens, result: result(&state), looks }
    });
    Ok(write_dot(nodes, &moves))
}

fn search(
    setup: &dyn Setup,
    plan: Plan,
    monitor: &Monitor,
) -> Result<(SearchRun, Arc<dyn StateLook>), Halt> {
    let method = if plan.method == Method::Misere { Method::Misere } else { Method::Search };
    match setup.solve(Plan::new(method, plan.scope), monitor)? {
        // The search follows only the first token, and the others need their nodes too.
        Solved::Search(_, look)
            if plan.scope != Scope::All && look.tokens().is_some_and(|tokens| tokens.len() > 1) =>
        {
            search(setup, Plan::new(method, Scope::All), monitor)
        }
        Solved::Search(run, look) => Ok((run, look)),
        Solved::Table(..) | Solved::Labels(..) | Solved::Reduced(_) => {
            Err(Halt::Refused(m!("export-no-graph")))
        }
    }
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
