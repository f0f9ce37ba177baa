//! How much of a stress is spent outside the program under test.

use std::{env, fs, io::Write, path::Path, process::Command, time::Duration};

use anyhow::{Result, ensure};

use crate::timed;

/// Tells this executable to be a stopwatch round the baseline, and names its log.
pub const STOPWATCH: &str = "RETROSCOPE_STOPWATCH";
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
    let mut stress = Command::new(env!("CARGO_BIN_EXE_retroscope"));
    stress
        .args(["stress", "--game", "pawn", "--rounds", ROUNDS, "--against", &wrapped, "-o"])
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

/// These programs take about as long to start as a stopwatch round them would, so the share is the
/// one that `stress` prints: the time from each start of the program to its end.
pub fn with_script_judges() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (problem, program) in
        [("poj-2311", "cutting.cpp"), ("poj-2425", "tokens.cpp"), ("cses-1729", "sticks.cpp")]
    {
        let (out, source) =
            (tempfile::NamedTempFile::new()?, root.join("tests/benchmark").join(program));
        let output = Command::new(env!("CARGO_BIN_EXE_retroscope"))
            .args([
                "stress",
                "--against",
                &shell_words::quote(&source.to_string_lossy()),
                "--rules",
            ])
            .arg(root.join(format!("assets/problems/{problem}.rhai")))
            .arg("-o")
            .arg(out.path())
            .output()?;
        let [report, errors] = [output.stdout, output.stderr].map(String::from_utf8);
        ensure!(output.status.success(), "{}{}", report?, errors?);
        println!(
            "stress, {problem} against {program}: {}",
            report?.lines().next().unwrap_or_default()
        );
    }
    Ok(())
}
