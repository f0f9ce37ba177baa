//! `retroscope convert`: between plain files and documents.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::input::{Input, Reading};
use crate::{
    files::{self, Format},
    text::{Message, Written, warn},
};

#[derive(clap::Args)]
pub struct Args {
    /// A board, graph, script or .retro file; - reads standard input
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The file to write: .retro for a document; .in, .dot or .rhai for the game alone
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(args: &Args, reading: &Reading) -> Result<()> {
    let name = args.output.display();
    let content = Input::read(&args.input, reading)?.content;
    let format = Format::named_by(&args.output, content.game).with_context(|| {
        format!("{name}: the {} game is saved as {}", content.game.id(), Format::list(content.game))
    })?;
    let failure = || format!("cannot write {name}");
    let Written { text, omitted, .. } = content.write(format).with_context(failure)?;
    if let Some(lost) = omitted.iter().chain(&content.unkept).next() {
        ensure!(
            !files::is_same_file(&args.input, &args.output),
            "{name} is the input, and would lose {lost}; give another name"
        );
    }
    if !omitted.is_empty() {
        warn(format_args!("{name} has no place for {}", Message::join(omitted, ", or for ")));
    }
    if !content.unkept.is_empty() {
        let unkept = Message::join(content.unkept, " and ");
        warn(format_args!("{name} has the input without {unkept}"));
    }
    files::save_text(&args.output, &text).with_context(failure)
}
