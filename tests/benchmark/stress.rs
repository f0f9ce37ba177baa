//! How much of a stress is spent outside the program under test.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Result, ensure};

use crate::{commands::OURS, in_project, specialists::race, timed};

/// Tells this executable to be a stopwatch round the baseline, and names its log.
pub const STOPWATCH: &str = "RETROSCOPE_STOPWATCH";
/// Tells it to record the inputs of a program, and names their folder.
pub const RECORDER: &str = "RETROSCOPE_RECORDER";
const ROUNDS: &str = "60";

/// The time is taken apart from `stress`, which the stopwatch's own start-up counts against.
pub fn be_stopwatch(baseline: &Path, log: &Path) -> Result<()> {
    let (status, time) = timed(|| Ok(Command::new(baseline).status()?))?;
    ensure!(status.success(), "the baseline failed");
    Ok(writeln!(fs::File::options().append(true).open(log)?, "{}", time.as_secs_f64())?)
}

pub fn measure(baseline: &Path) -> Result<()> {
    let (log, out) = (tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?);
    let wrapped =
        shell_words::join([env::current_exe()?.to_string_lossy(), baseline.to_string_lossy()]);
    let mut stress = Command::new(OURS);
    stress
        .args(["stress", "--game", "pawn", "--rounds", ROUNDS, "--time-limit", "60"])
        .args(["--against", &wrapped, "-o"])
        .arg(out.path());
    let (output, whole) = timed(|| Ok(stress.env(STOPWATCH, log.path()).output()?))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let inside = fs::read_to_string(log)?.lines().map(str::parse::<f64>).sum::<Result<f64, _>>()?;
    let outside = whole.saturating_sub(Duration::from_secs_f64(inside));
    println!(
        "stress, {ROUNDS} rounds against the baseline: {:.1} s, {:.1}% of it outside the program",
        whole.as_secs_f64(),
        100.0 * outside.div_duration_f64(whole)
    );
    Ok(())
}

/// Keeps its input in `folder`, and passes it on to the program.
pub fn be_recorder(program: &Path, folder: &Path) -> Result<()> {
    let (mut file, path) = tempfile::NamedTempFile::new_in(folder)?.keep()?;
    io::copy(&mut io::stdin(), &mut file)?;
    let status = Command::new(program).stdin(fs::File::open(path)?).status()?;
    ensure!(status.success(), "the program failed");
    Ok(())
}

/// These programs take about as long to start as a stopwatch round them would. So their time is
/// that of a bare loop over the same inputs, which a first stress records.
pub fn with_script_judges() -> Result<()> {
    for (problem, source) in
        [("poj-2311", "cutting.cpp"), ("poj-2425", "tokens.cpp"), ("cses-1729", "sticks.cpp")]
    {
        let (folder, inputs) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let (program, source) =
            (folder.path().join("program"), in_project("tests/benchmark").join(source));
        succeed(Command::new("g++").args(["-O2", "-o"]).args([&program, &source]))?;
        let stress = |against: &[&Path]| {
            let against = shell_words::join(against.iter().map(|word| word.to_string_lossy()));
            let mut stress = Command::new(OURS);
            stress.args(["stress", "--rounds", "1000", "--against", &against, "--rules"]);
            stress.arg(in_project(&format!("assets/problems/{problem}.rhai")));
            stress.arg("-o").arg(folder.path().join("failing.in"));
            stress
        };
        succeed(stress(&[&env::current_exe()?, &program]).env(RECORDER, inputs.path()))?;
        let replay = || {
            fs::read_dir(&inputs)?.try_for_each(|input| {
                succeed(Command::new(&program).stdin(fs::File::open(input?.path())?))
            })
        };
        let whole = || succeed(&mut stress(&[&program]));
        let times = race(|| Ok(timed(replay)?.1), || Ok(timed(whole)?.1))?;
        println!("{problem}, the program alone, of the stress's time: {times}");
    }
    Ok(())
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
