//! `retroscope snippet`: code with which someone's solver writes a dump.

use std::io::Write;

use anyhow::{Context, Result};

use crate::contract::{Game, SnippetLanguage};

#[derive(clap::Args)]
pub struct Args {
    language: SnippetLanguage,
}

pub fn run(args: &Args, game: Option<&'static dyn Game>, out: &mut impl Write) -> Result<()> {
    let snippets = game
        .and_then(|game| game.profile().dump_snippets)
        .context("snippet needs --game pawn, strip, graph or rules")?;
    Ok(out.write_all(snippets.code(args.language).as_bytes())?)
}
