//! How the cost of `solve` grows from a usual input to one ten times its size.

use std::{fmt::Write, fs};

use anyhow::{Result, ensure};

use crate::{
    commands::{OURS, run},
    graphs::edge_list,
    median, milliseconds, open_board,
};

/// Its name, the usual size, by what factor the job itself grows, and the text for a size.
type Job = (&'static str, usize, u32, fn(usize) -> Result<String>);

const JOBS: [Job; 8] = [
    ("10×10 boards", 10, 10, |count| Ok(format!("0 {count}\n{}", open_board(10).repeat(count)))),
    ("strips", 10_000, 10, |count| {
        Ok(format!("{count}\n{}", format!("{}\n", "..X.O".repeat(20)).repeat(count)))
    }),
    ("cells in a strip", 500, 100, |cells| Ok(".".repeat(cells))),
    ("counters in a Kayles heap", 2000, 100, |size| Ok(format!("kayles {size}"))),
    ("moves in an edge list", 100_000, 10, |moves| edge_list(moves as u32 / 5, moves as u32)),
    ("moves in DOT", 100_000, 10, |moves| {
        let mut text = "digraph {\n".to_owned();
        (0..moves).try_for_each(|node| writeln!(text, "n{} -> n{node}", node / 2))?;
        Ok(text + "}")
    }),
    ("cases in a document", 10_000, 10, |count| {
        Ok(format!("format = 1\ngame = 'strip'\n{}", "[[case]]\nboard = '..X.O'\n".repeat(count)))
    }),
    ("positions of a script", 50_000, 10, |count| {
        Ok(format!(
            "fn start() {{ {count} }} fn moves(n) {{ if n > 1 {{ [n - 1, n - 2] }} else {{ [] }} }}"
        ))
    }),
];

pub fn measure() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    for (name, size, needed, text) in JOBS {
        let time = |size| -> Result<_> {
            fs::write(&file, text(size)?)?;
            let solve = |_| {
                let (answer, time) = run(OURS, &["solve"], file.path())?;
                ensure!(!answer.is_empty(), "{size} {name} got no answer");
                Ok(time)
            };
            Ok(median((0..5).map(solve).collect::<Result<_>>()?))
        };
        let (usual, large) = (time(size)?, time(size * 10)?);
        println!(
            "{size} {name}: {}; ten times that: {}, {:.1} times as long for {needed} times the work",
            milliseconds(usual),
            milliseconds(large),
            large.div_duration_f64(usual)
        );
    }
    Ok(())
}
