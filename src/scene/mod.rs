//! What a run looks like at one step: its stage, shelf, sentence, pseudocode and charts.
//!
//! Everything here is a pure function of a solution and a step. Each method of solving has one
//! folder, and none knows a particular game or the window.

mod card;
mod chart;
mod diagram;
mod labels;
mod neighbourhood;
mod nimbers;
mod search;
mod sheet;
mod shot;
mod table;

pub use chart::{Chart, Form, Series};
pub use sheet::{Focus, Item, Sheet};
pub use shot::{Fact, Listing, Shot, Words};

use crate::{
    games::{Answer, Solved},
    playback::Timeline,
};

/// A run, with whatever is worth working out once for all of its steps.
pub trait Scene: Send + Sync {
    fn timeline(&self) -> &dyn Timeline;

    fn answer(&self) -> Answer;

    fn words(&self) -> Words;

    /// How many states or entries the run covers.
    fn size(&self) -> u32;

    fn at(&self, step: u64) -> Box<dyn Shot + '_>;
}

pub fn stage(solved: Solved) -> Box<dyn Scene> {
    match solved {
        Solved::Search(run, look) => Box::new(search::SearchScene::new(run, look)),
        Solved::Labels(run, look) => Box::new(labels::LabelScene::new(run, look)),
        Solved::Table(run, look) => Box::new(table::TableScene::new(run, look)),
    }
}

/// The words to use before any run exists.
pub const FIRST_WORDS: Words = search::WORDS;
