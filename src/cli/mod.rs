//! The command line. docs/command-line.md is its contract.

mod convert;
mod grundy;
mod input;
mod solve;
mod trace;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::games::{self, Game};

const BAD_INPUT: u8 = 2;

#[derive(Parser)]
#[command(
    version,
    about,
    override_usage = "retroscope [OPTIONS] [FILE]\n       retroscope [OPTIONS] <COMMAND>"
)]
struct Cli {
    /// A file to open in the window
    file: Option<PathBuf>,

    /// Read a file as this game instead of guessing (rules is a script)
    #[arg(long, global = true, value_parser = game_parser())]
    game: Option<&'static dyn Game>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print each case's answer as its judge expects it
    Solve(solve::Args),
    /// Print the steps that the window shows, as JSON lines
    Trace(trace::Args),
    /// Save a file in the format that the new name's extension gives
    Convert(convert::Args),
    /// Print the Grundy values of a heap game
    Grundy(grundy::Args),
}

fn game_parser() -> impl TypedValueParser<Value = &'static dyn Game> {
    PossibleValuesParser::new(games::ALL.map(Game::id))
        .try_map(|id| games::by_id(&id).ok_or("unknown game"))
}

/// Runs the program with the process's arguments, and returns its exit status.
#[must_use]
pub fn run() -> ExitCode {
    let Err(error) = dispatch(Cli::parse()) else { return ExitCode::SUCCESS };
    // The reader has had enough, as in `retroscope trace FILE | head`.
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("retroscope: {error:#}");
    ExitCode::from(BAD_INPUT)
}

fn dispatch(Cli { file, game, command }: Cli) -> anyhow::Result<()> {
    let Some(command) = command else { return crate::app::open_window(file, game) };
    if let Some(file) = file {
        anyhow::bail!("put {} after the command", file.display());
    }
    let out = &mut BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve(args) => solve::run(&args, game, out)?,
        Command::Trace(args) => trace::run(&args, game, out)?,
        Command::Grundy(args) => grundy::run(&args, out)?,
        Command::Convert(args) => convert::run(&args, game)?,
    }
    Ok(out.flush()?)
}
