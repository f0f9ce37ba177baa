//! `retroscope check`: someone's answers, or their values state by state, beside the right ones.

use std::{
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};

use super::{
    Finding,
    input::{Input, Reading},
    report,
};
use crate::{
    compare::{self, Program, Stack, TestInput},
    files,
    solve::Monitor,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("theirs").required(true).args(["against", "answers", "table"]))]
pub struct Args {
    /// The cases; - reads standard input
    file: PathBuf,
    /// Run this command with the cases on its standard input
    #[arg(long, value_name = "CMD")]
    against: Option<String>,
    /// Compare a saved output
    #[arg(long, value_name = "ANSWERS")]
    answers: Option<PathBuf>,
    /// Compare a dump in the form that `solve --table` prints
    #[arg(long, value_name = "DUMP")]
    table: Option<PathBuf>,
    /// Check only this case [default: all of them]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Stop the command after this long
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = compare::seconds)]
    time_limit: Duration,
    /// The program's stack in MiB, or a size such as 2G, as far as the system allows
    #[arg(long, value_name = "SIZE", default_value_t = Stack::USUAL)]
    stack: Stack,
}

pub fn run(args: &Args, reading: &Reading, out: &mut impl Write) -> Result<Finding> {
    let theirs = args.table.as_deref().or(args.answers.as_deref());
    ensure!(
        args.file != Path::new("-") || theirs != Some(Path::new("-")),
        "only one file can come from standard input"
    );
    let (input, monitor) = (Input::read(&args.file, reading)?, &Monitor::default());
    let test_input = TestInput::new(&input.content, input.format);
    args.case.map(|case| input.position(case)).transpose()?;
    let chosen = args.case.map(|case| case.get() - 1);
    let text = |path: &Path| files::load_text(path).with_context(|| path.display().to_string());

    if let Some(path) = &args.table {
        let dump = test_input
            .compare_dump(&text(path)?, chosen, monitor)
            .with_context(|| path.display().to_string())?;
        report::dump(&dump, out)?;
        return Ok(Finding::disagreement_if(dump.is_faulty()));
    }
    let test_input = chosen.map(|case| test_input.only(case)).unwrap_or(test_input);
    let checked = match (&args.against, theirs) {
        (Some(command), _) => {
            let program = Program::new(command, args.time_limit, args.stack)
                .map_err(|cause| anyhow!(cause))?;
            test_input.check(&program, monitor)?
        }
        (None, path) => test_input
            .check_saved(&text(path.context("give --against, --answers or --table")?)?, monitor)?,
    };
    let first_case = args.case.map_or(1, NonZeroUsize::get);
    report::answers(&checked, first_case, out)?;
    Ok(Finding::disagreement_if(checked.comparison.symptom().is_some()))
}
