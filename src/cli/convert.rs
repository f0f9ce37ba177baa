//! `retroscope convert`: between judge input and documents.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::input::Input;
use crate::{
    files::{self, Format},
    games::Game,
};

#[derive(clap::Args)]
pub struct Args {
    /// Judge input or a .retro document; - reads standard input
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The file to write: .retro for a document, .in for judge input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(args: &Args, game: Option<&'static dyn Game>) -> Result<()> {
    let name = args.output.display();
    let format = Format::named_by(&args.output)
        .with_context(|| format!("{name}: the extension must be .retro or .in"))?;
    let content = Input::read(&args.input, game)?.content;
    files::save(&content, &args.output, format).with_context(|| format!("cannot write {name}"))?;
    if content.loses_words_in(format) {
        eprintln!("retroscope: {name} is judge input, which has no place for the title and notes");
    }
    Ok(())
}
