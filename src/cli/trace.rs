//! `retroscope trace`: one JSON object for each step that the window shows.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};

use super::input::{Input, Reading};
use crate::{
    contract::{PartLook, Solved, StateLook},
    methods::{
        cyclic_grundy::{playback as labels, playback::LabelRun},
        grundy::{TableRun, playback as table},
        retrograde::{playback as search, playback::Effect},
    },
    model::Monitor,
    playback::{Method, Plan, Scope},
};

#[derive(clap::Args)]
pub struct Args {
    /// A board, graph, script or .retro file; - reads standard input
    file: PathBuf,

    /// The case to trace
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,

    /// Stop after this many steps
    #[arg(long, value_name = "N")]
    limit: Option<usize>,

    /// Cover only what play can reach from the start
    #[arg(long)]
    reachable: bool,

    /// How to solve the game [default: misere if it was saved so, and otherwise its usual way]
    #[arg(long)]
    method: Option<Method>,
}

pub fn run(args: &Args, reading: &Reading, out: &mut impl Write) -> Result<()> {
    let scope = if args.reachable { Scope::Reachable } else { Scope::All };
    let input = Input::read(&args.file, reading)?;
    let method = input.method(args.method, args.case)?;
    let solved = input.position(args.case)?.solve(Plan::new(method, scope), &Monitor::default());
    let solved = solved.with_context(|| input.place(args.case))?;
    let labels_whole_graph = matches!(&solved, Solved::Labels(_, look) if look.whole().is_some());
    ensure!(
        !(args.reachable && labels_whole_graph),
        "--reachable is for the search: Grundy values are found for every node"
    );
    let steps: Box<dyn Iterator<Item = Json>> = match &solved {
        Solved::Search(run, look) => Box::new(run.events().map(|e| search_step(e, &**look))),
        Solved::Labels(run, look) => Box::new(run.events().map(|e| label_step(e, run, &**look))),
        Solved::Reduced(own) => Box::new((1..=own.last_step()).map(|step| own.event(step))),
        Solved::Table(run, look) => Box::new(run.events().map(|e| table_step(e, run, &**look))),
    };
    for step in steps.take(args.limit.unwrap_or(usize::MAX)) {
        writeln!(out, "{step}")?;
    }
    Ok(())
}

fn search_step(event: search::Event, look: &dyn StateLook) -> Json {
    match event {
        search::Event::Terminal { state, outcome } => {
            json!({ "event": "terminal", "state": look.name(state), "outcome": outcome })
        }
        search::Event::Pop { state, value } => json!({
            "event": "pop",
            "state": look.name(state),
            "outcome": value.outcome(),
            "distance": value.distance(),
        }),
        search::Event::Edge { edge, to } => joined([
            json!({ "event": "edge", "from": look.name(edge.from), "to": look.name(to) }),
            match edge.effect {
                Effect::Known => json!({ "effect": "known" }),
                Effect::Win => json!({ "effect": "win" }),
                Effect::Count(left) => json!({ "effect": "count", "counter": left }),
                Effect::Loss => json!({ "effect": "loss", "counter": 0 }),
            },
        ]),
        search::Event::Draw { state } => json!({ "event": "draw", "state": look.name(state) }),
    }
}

fn table_step(event: table::Event, run: &TableRun, look: &dyn PartLook) -> Json {
    let table = run.table();
    match event {
        table::Event::Option { part, split } => joined([
            json!({ "event": "option", "part": look.name(part) }),
            look.move_keys(None, &split),
            json!({
                "leaves": split.parts.iter().map(|part| Some(look.name((*part)?))).collect::<Json>(),
                "values": table.values_of(&split.parts).collect::<Vec<_>>(),
                "xor": table.value_after(&split),
            }),
        ]),
        table::Event::Mex { part } => {
            json!({ "event": "mex", "part": look.name(part), "value": table.value(part) })
        }
        table::Event::Cut => {
            let parts: Vec<_> = run.parts().iter().map(|&part| look.name(part)).collect();
            json!({ "event": "cut", "parts": parts })
        }
        table::Event::Xor { place } => json!({
            "event": "xor",
            "part": look.name(run.parts()[place]),
            "value": table.value(run.parts()[place]),
            "total": table.sum(&run.parts()[..=place]),
        }),
        table::Event::Turn => json!({
            "event": "turn",
            "mover": look.turn().map(|(mover, _)| mover),
            "outcome": run.total().outcome(),
            "verdict": look.answer(run.total()).verdict,
        }),
        table::Event::Move(winning) => joined([
            json!({ "event": "move" }),
            look.move_keys(Some(winning.place), &winning.split),
        ]),
    }
}

fn label_step(event: labels::Event, run: &LabelRun, look: &dyn StateLook) -> Json {
    let labelling = &run.labelling;
    match event {
        labels::Event::Option { state, index } => {
            let to = run.graph.targets(state)[index];
            let known = labelling.finite(to).filter(|_| labelling.rank(to) < labelling.rank(state));
            let [from, to] = [state, to].map(|state| look.name(state));
            json!({ "event": "option", "from": from, "to": to, "value": known })
        }
        labels::Event::Label { state } => json!({
            "event": "label",
            "state": look.name(state),
            "value": labelling.finite(state),
            "counter": labelling.rank(state),
        }),
        labels::Event::Xor { place } => json!({
            "event": "xor",
            "state": look.name(run.tokens[place]),
            "value": labelling.finite(run.tokens[place]),
            "total": labelling.xor(&run.tokens[..=place]),
        }),
        labels::Event::Outcome => json!({ "event": "outcome", "outcome": run.sum.outcome }),
        labels::Event::Move(step) => json!({
            "event": "move",
            "from": look.name(step.from),
            "to": look.name(step.to),
            "progress": step.makes_progress,
        }),
    }
}

/// One object with the keys of all of `objects`, in order.
fn joined(objects: impl IntoIterator<Item = Json>) -> Json {
    let keys = |object| if let Json::Object(keys) = object { Some(keys) } else { None };
    Json::Object(objects.into_iter().filter_map(keys).flatten().collect())
}
