//! A game's graph of states as DOT, which reads back as the same game.

use std::fmt::Write;

use crate::{
    games::StateLook,
    model::{Outcome, Role, StateId},
    playback::search::SearchRun,
    solve::Halt,
    text::t,
};

const MOST_STATES: u32 = 100_000;

pub fn write(run: &SearchRun, look: &dyn StateLook) -> Result<String, Halt> {
    let (graph, count) = (run.graph(), run.solution().state_count());
    if count > MOST_STATES {
        return Err(Halt::Refused(t!(
            "export-too-many-states",
            count = count,
            limit = MOST_STATES
        )));
    }
    // Doubling each backslash also keeps Graphviz from reading `\N` and its like in a name.
    let name =
        |state| format!("\"{}\"", look.name(state).replace('\\', "\\\\").replace('"', "\\\""));
    let states =
        || (0..graph.code_count()).map(StateId).filter(|&state| graph.role(state) != Role::Absent);
    let mut text = "digraph {\n  node [style=filled]\n".to_owned();
    for state in states() {
        let value = run.value(state);
        let start = if state == run.start() { ", start=true, peripheries=2" } else { "" };
        let result = if let Role::Terminal(result) = graph.role(state) {
            format!(", result={}", result.word())
        } else {
            String::new()
        };
        let fill = match value.outcome() {
            Outcome::Win => "honeydew2",
            Outcome::Loss => "bisque",
            Outcome::Draw => "lavender",
        };
        writeln!(
            text,
            "  {} [label=\"\\N\\n{value}\", fillcolor={fill}{start}{result}]",
            name(state)
        )
        .ok();
    }
    for (from, to) in
        states().flat_map(|from| run.moves(from).into_iter().map(move |to| (from, to)))
    {
        writeln!(text, "  {} -> {}", name(from), name(to)).ok();
    }
    Ok(text + "}\n")
}
