//! `retroscope solve`: answers, reports and whole tables.

use std::{io::Write, iter::zip, num::NonZeroUsize, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::{input::Unread, progress::watched};
use crate::{
    files,
    games::{Game, Position},
    playback::Method,
    solve::{Halt, Monitor},
    text::warn,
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

    /// How to solve the game [default: misere if it was saved so, and otherwise its usual way]
    #[arg(long)]
    method: Option<Method>,
}

pub fn run(args: &Args, game: Option<&'static dyn Game>, out: &mut impl Write) -> Result<()> {
    let unread = Unread::load(&args.file, game)?;
    if !(args.json || args.table || args.case.is_some() || args.method.is_some())
        && let Some(answers) = files::all_answers(&unread.text, game)
    {
        return Ok(out.write_all(answers.as_bytes())?);
    }
    let input = unread.read()?;
    let method = input.method(args.method)?;
    let position = |case| input.position(case).map(|position| position.played_by(method));
    if args.table {
        let case = args.case.unwrap_or(NonZeroUsize::MIN);
        return position(case)?.write_table(out).with_context(|| input.place(case));
    }
    let cases: Vec<_> = match args.case {
        Some(case) => vec![case],
        None => input.numbers().collect(),
    };
    let answer = |case: NonZeroUsize, position: Arc<dyn Position>| {
        let answer = watched(position.bytes(false), |monitor| {
            if args.json {
                return Ok((position.report(monitor)?, None));
            }
            let aside =
                position.aside(monitor)?.map(|aside| format!("{}: {aside}", input.place(case)));
            Ok::<_, Halt>((position.judge_answer(case.get(), monitor)?, aside))
        });
        answer.with_context(|| input.place(case))
    };
    // Small boards share the cores. A large one uses them all, and their memory must not add up.
    let answer_if_small = |&case: &NonZeroUsize| {
        let position = position(case).ok()?;
        (position.bytes(false)? < Monitor::SMALL_BYTES).then(|| answer(case, position))
    };
    let small: Vec<_> =
        if cases.len() > 1 { cases.par_iter().map(answer_if_small).collect() } else { vec![None] };
    // A fault in the last case must not leave the earlier answers printed.
    let answers = zip(cases, small)
        .map(|(case, small)| small.unwrap_or_else(|| answer(case, position(case)?)))
        .collect::<Result<Vec<_>>>()?;
    for (answer, aside) in answers {
        writeln!(out, "{answer}")?;
        if let Some(aside) = aside {
            // In a terminal it comes after the answer, however long that is.
            out.flush()?;
            warn(aside);
        }
    }
    Ok(())
}
