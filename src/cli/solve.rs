//! `retroscope solve`: answers, reports and whole tables.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use anyhow::Result;

use super::input::Input;
use crate::{games::Game, solve::Cancel};

#[derive(clap::Args)]
pub struct Args {
    /// Judge input or a .retro document; - reads standard input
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
    let input = Input::read(&args.file, game)?;
    if args.table {
        return Ok(input.position(args.case.unwrap_or(NonZeroUsize::MIN))?.write_table(out)?);
    }
    let cases: Vec<_> = match args.case {
        Some(case) => vec![case],
        None => (1..=input.content.batch.cases.len()).filter_map(NonZeroUsize::new).collect(),
    };
    // A fault in the last case must not leave the earlier answers printed.
    cases.iter().try_for_each(|&case| input.position(case).map(drop))?;

    let never = Cancel::default();
    for case in cases {
        let position = input.position(case)?;
        let line = if args.json {
            position.report(&never)?.to_string()
        } else {
            input.content.game.judge_line(case.get(), &position.verdict(&never)?)
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}
