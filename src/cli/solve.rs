//! `retroscope solve`: answers, reports and whole tables.

use std::{io::Write, iter::zip, num::NonZeroUsize, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::{input::Unread, progress::watched};
use crate::{
    files,
    games::{Game, Position},
    solve::Monitor,
};

#[derive(clap::Args)]
pub struct Args {
    /// A board, graph, script or .retro file; - reads standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Print one JSON object per case, with counts
    #[arg(long, conflicts_with = "table")]
    json: bool,

    /// Print every state of one case with its value
    #[arg(long)]
    table: bool,

    /// Solve only this case [default: all of them, or 1 with --table]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
}

pub fn run(args: &Args, game: Option<&'static dyn Game>, out: &mut impl Write) -> Result<()> {
    let unread = Unread::load(&args.file, game)?;
    if !(args.json || args.table || args.case.is_some())
        && let Some(answers) = files::all_answers(&unread.text, game)
    {
        return Ok(out.write_all(answers.as_bytes())?);
    }
    let input = unread.read()?;
    if args.table {
        let case = args.case.unwrap_or(NonZeroUsize::MIN);
        return input.position(case)?.write_table(out).with_context(|| input.place(case));
    }
    let cases: Vec<_> = match args.case {
        Some(case) => vec![case],
        None => (1..=input.content.batch.cases.len()).filter_map(NonZeroUsize::new).collect(),
    };
    let answer = |case: NonZeroUsize, position: Arc<dyn Position>| {
        let answer = watched(position.bytes(false), |monitor| {
            if args.json {
                position.report(monitor)
            } else {
                position.judge_answer(case.get(), monitor)
            }
        });
        answer.with_context(|| input.place(case))
    };
    // Small boards share the cores. A large one uses them all, and their memory must not add up.
    let answer_if_small = |&case: &NonZeroUsize| {
        let position = input.position(case).ok()?;
        (position.bytes(false)? < Monitor::SMALL_BYTES).then(|| answer(case, position))
    };
    let small: Vec<_> =
        if cases.len() > 1 { cases.par_iter().map(answer_if_small).collect() } else { vec![None] };
    // A fault in the last case must not leave the earlier answers printed.
    let answers = zip(cases, small)
        .map(|(case, small)| small.unwrap_or_else(|| answer(case, input.position(case)?)))
        .collect::<Result<Vec<_>>>()?;
    Ok(answers.iter().try_for_each(|answer| writeln!(out, "{answer}"))?)
}
