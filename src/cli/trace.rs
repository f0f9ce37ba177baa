//! `retroscope trace`: one JSON object for each step that the window shows.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::input::Input;
use crate::{
    games::{Game, PartLook, Solved, StateLook},
    playback::{
        Scope,
        search::{self, Effect},
        table::{self, TableRun},
    },
    solve::Cancel,
};

#[derive(clap::Args)]
pub struct Args {
    /// Judge input or a .retro document; - reads standard input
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
}

pub fn run(args: &Args, game: Option<&'static dyn Game>, out: &mut impl Write) -> Result<()> {
    let scope = if args.reachable { Scope::Reachable } else { Scope::All };
    let position = Input::read(&args.file, game)?.position(args.case)?;
    let solved = position.solve(scope, &Cancel::default())?;
    let steps: Box<dyn Iterator<Item = Json>> = match &solved {
        Solved::Search(run, look) => Box::new(run.events().map(|e| search_step(e, &**look))),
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
                "leaves": split.parts.map(|part| part.map(|part| look.name(part))),
                "values": table.sides(&split),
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
            "mover": look.turn().0,
            "outcome": run.total().outcome(),
            "verdict": look.answer(run.total()).verdict,
        }),
        table::Event::Move(winning) => joined([
            json!({ "event": "move" }),
            look.move_keys(Some(winning.place), &winning.split),
        ]),
    }
}

/// One object with the keys of all of `objects`, in order.
fn joined(objects: impl IntoIterator<Item = Json>) -> Json {
    let keys = |object| if let Json::Object(keys) = object { Some(keys) } else { None };
    Json::Object(objects.into_iter().filter_map(keys).flatten().collect())
}
