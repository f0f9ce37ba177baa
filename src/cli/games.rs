//! `retroscope games`: the built-in games, and the source of those that are scripts.

use std::io::Write;

use anyhow::{Context, Result, ensure};

use crate::{
    games,
    script::{SCRIPTS, built_in_script},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print this game's script
    name: Option<String>,
}

pub fn run(Args { name }: &Args, out: &mut impl Write) -> Result<()> {
    let Some(name) = name else { return list(out) };
    ensure!(
        games::by_id(name).is_none(),
        "{name} is written in Rust, and has no script; give it as --game {name}"
    );
    let source = built_in_script(name)
        .with_context(|| format!("there is no game `{name}`; `retroscope games` lists them"))?;
    Ok(write!(out, "{source}")?)
}

fn list(out: &mut impl Write) -> Result<()> {
    for game in games::ALL.into_iter().filter(|game| game.blank().settings().is_none()) {
        writeln!(out, "{:<18} --game  {}", game.id(), game.name())?;
    }
    for (name, source) in SCRIPTS {
        let title = source.lines().next().unwrap_or_default().trim_start_matches("// ");
        writeln!(out, "{name:<18} script  {title}")?;
    }
    Ok(())
}
