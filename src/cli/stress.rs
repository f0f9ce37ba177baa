//! `retroscope stress`: the smallest input that a program gets wrong.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Finding, report};
use crate::{
    compare::{self, Program, Progress, Stack, Stress, Symptom, TestInput},
    files::{self, FileError},
    games::AnyGame,
    solve::Monitor,
    text::{counted, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// The program to test, which reads judge input on its standard input
    #[arg(long, value_name = "CMD")]
    against: String,
    /// Where to write the smallest failing input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// How many files to try [default: enough for every tiny case, or as many as fit into 45 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// A command that prints an input file. `{seed}` in it becomes a new number each round
    #[arg(long = "gen", value_name = "CMD")]
    generator: Option<String>,
    /// Stop each run of the program after this long
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = compare::seconds)]
    time_limit: Duration,
    /// The program's stack in MiB, or a size such as 2G, as far as the system allows
    #[arg(long, value_name = "SIZE", default_value_t = Stack::USUAL)]
    stack: Stack,
    /// Stop shrinking after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = compare::seconds)]
    shrink_time: Duration,
}

pub fn run(
    args: &Args,
    game: Option<&'static dyn AnyGame>,
    out: &mut impl Write,
) -> Result<Finding> {
    let program = |command: &String| {
        Program::new(command, args.time_limit, args.stack).map_err(|cause| anyhow!(cause))
    };
    let stress = Stress {
        game: game.context("stress needs --game pawn or --game strip")?,
        program: program(&args.against)?,
        generator: args.generator.as_ref().map(program).transpose()?,
        seed: args.seed,
        rounds: args.rounds,
        shrink_time: args.shrink_time,
        suspect: None,
    };
    let folder = args.output.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(
        folder.is_none_or(Path::is_dir),
        "cannot write {}: its folder does not exist",
        args.output.display()
    );
    ensure!(
        ![&stress.program]
            .into_iter()
            .chain(&stress.generator)
            .any(|program| program.uses(&args.output)),
        "{} is part of a command, and must not be replaced; give another name",
        args.output.display()
    );
    let save = |test_input: &TestInput| -> Result<()> {
        let saved = files::replace(&args.output, &test_input.input()?).map_err(FileError::from);
        saved.with_context(|| format!("cannot write {}", args.output.display()))
    };
    let (monitor, mut is_saved) = (&Monitor::default(), false);
    let bar =
        ProgressBar::new_spinner().with_style(ProgressStyle::with_template("{elapsed} {msg}")?);
    let tally = stress.run(monitor, &mut |progress| match progress {
        Progress::Round { round, of } => {
            bar.set_message(format!("round {} of {}", grouped(round), grouped(of)));
        }
        Progress::Shrinking { test_input, cells } => {
            bar.set_message(format!(
                "shrinking: {}, {}",
                counted(test_input.batch.cases.len(), "case"),
                counted(cells, "cell")
            ));
            // Someone who interrupts the shrinking still has a failing file. An error recurs below.
            is_saved = is_saved || save(test_input).is_ok();
        }
    });
    bar.finish_and_clear();
    let tally = tally?;
    writeln!(out, "{}", tally.sentence())?;
    let Some(found) = &tally.counterexample else { return Ok(Finding::Nothing) };

    let input = found.test_input.input()?;
    writeln!(out, "\n{}\n", input.lines().take(40).collect::<Vec<_>>().join("\n"))?;
    report::answers(&found.checked, 1, out)?;
    save(&found.test_input)?;
    if found.checked.comparison.symptom() == Some(Symptom::Wrong) {
        match found.test_input.ask_for_dump(&stress.program, monitor) {
            Ok(Some(dump)) => writeln!(out, "\nFrom the program's dump:")
                .and_then(|()| report::dump(&dump, out))?,
            Ok(None) => {}
            Err(error) => crate::text::warn(error),
        }
    }
    writeln!(out, "\nThe input is in {}, which the window can open.", args.output.display())?;
    Ok(Finding::Disagreement)
}
