//! Chess endings beside the pawn baseline, and long octal periods beside ogsolve.

use std::{env, fs, path::Path, time::Duration};

use anyhow::{Result, ensure};
use retroscope::Run;

use crate::{
    commands::{OURS, cases, memory, run},
    frames, median, milliseconds, timed,
};

const ROUNDS: usize = 5;

/// The medians of two that take turns.
pub fn race(
    mut ours: impl FnMut() -> Result<Duration>,
    mut theirs: impl FnMut() -> Result<Duration>,
) -> Result<String> {
    let rounds = (0..ROUNDS).map(|_| Ok((ours()?, theirs()?))).collect::<Result<(_, _)>>()?;
    let (ours, theirs) = (median(rounds.0), median(rounds.1));
    let share = ours.div_duration_f64(theirs);
    Ok(format!("{}, {share:.3} of {}", milliseconds(ours), milliseconds(theirs)))
}

pub fn chess(baseline: &Path) -> Result<()> {
    let (walls, file) = (cases().join("pawn/judge-walls-0.in"), tempfile::NamedTempFile::new()?);
    for (name, fen) in [
        ("KRK", "8/8/8/8/8/2k5/1R6/K7 w"),
        ("KQK", "8/8/8/5k2/8/8/1Q6/K7 w"),
        ("KPK", "8/8/4k3/8/4K3/4P3/8/8 w"),
        ("KQKR", "1k6/1r6/2K5/Q7/8/8/8/8 b"),
    ] {
        let ours = || {
            // Another ending comes between, or this one would be remembered.
            Run::solve("k2/3/2K w")?;
            Ok(timed(|| Ok(Run::solve(fen)?))?.1)
        };
        let times = race(ours, || Ok(run(baseline, &[], &walls)?.1))?;
        fs::write(&file, fen)?;
        let memory = memory(&["trace", "-", "--limit", "1"], file.path())?;
        println!("{name}, ready to step: {times}, {memory}");
    }
    frames::measure("KQKR", "1k6/1r6/2K5/Q7/8/8/8/8 b")
}

/// The peer is the program named by `OGSOLVE`. It prints no values, where we print them all.
pub fn periods() -> Result<()> {
    let nothing = tempfile::NamedTempFile::new()?;
    let ours = |code: &str, heaps: &str| {
        run(OURS, &["grundy", code, "--up-to", heaps, "--json"], nothing.path())
    };
    if let Some(peer) = env::var_os("OGSOLVE") {
        for (code, heaps) in [("0.127", "100000"), ("0.16", "520000"), ("0.56", "660000")] {
            let theirs = || {
                let (output, time) = run(&peer, &[code, "-m", "rc2", "-n", heaps], nothing.path())?;
                ensure!(output.contains("found period"), "ogsolve says {output}");
                Ok(time)
            };
            println!(
                "{code} to {heaps}, of ogsolve's time: {}",
                race(|| Ok(ours(code, heaps)?.1), theirs)?
            );
        }
    }
    // Grundy's game has as many splits, and goes through the table that any game can use.
    let times = race(|| Ok(ours("0.007", "50000")?.1), || Ok(ours("grundy", "50000")?.1))?;
    println!("0.007 to 50000, of Grundy's game's time: {times}");
    for (code, heaps) in [("0.376", "4600000"), ("0.354", "20200000")] {
        let (report, time) = ours(code, heaps)?;
        ensure!(!report.contains("null"), "{code} has no period");
        println!("{code} to {heaps}: {}", milliseconds(time));
    }
    frames::zoom("0.16 1000000")
}
