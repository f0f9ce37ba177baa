//! What a run looks like at one step: its stage, shelf, sentence, pseudocode and charts.
//!
//! Everything here is a pure function of a solution and a step. Each method of solving has one
//! folder, and none knows a particular game or the window.

mod caption;
mod card;
mod chart;
mod diagram;
mod fate;
mod flawed;
mod labels;
mod legend;
mod lineup;
mod listing;
mod map;
mod neighbourhood;
mod nimbers;
mod plot;
mod probe;
mod proof;
mod quiz;
mod search;
mod sheet;
mod shot;
mod slide;
mod survey;
mod table;
#[cfg(test)]
mod tests;

pub use caption::draw_caption;
pub use chart::{Chart, Form, Series};
pub use fate::draw_fate;
pub use flawed::Departure;
pub use legend::draw_legend;
pub use plot::{MARKERS, round_marks, thinned};
pub use probe::{Probe, Record};
pub use proof::{Proof, Prover};
pub use quiz::Question;
pub use slide::{Band, SLIDE, Slide};

pub use sheet::{Dispute, Flags, Focus, Item, Sheet};
pub use shot::{Fact, Listing, Shot, Words};

use crate::{
    games::{Answer, Game, Misrun, Setup, Solved},
    playback::{Plan, StageView, Timeline},
    solve::{Halt, Monitor},
};

/// A run, with whatever is worth working out once for all of its steps.
pub trait Scene: Probe + Send + Sync {
    fn timeline(&self) -> &dyn Timeline;

    fn answer(&self) -> Answer;

    fn words(&self) -> Words;

    /// How many states or entries the run covers.
    fn size(&self) -> u32;

    /// What the stage shows until something else is chosen.
    fn usual_view(&self) -> StageView {
        StageView::CloseUp
    }

    fn at(&self, step: u64) -> Box<dyn Shot + '_>;

    /// Where values have a proof by moves.
    fn prover(&self) -> Option<Prover<'_>> {
        None
    }

    /// What to ask just before `step`, if it is worth asking about.
    fn question(&self, _step: u64) -> Option<Question> {
        None
    }

    /// What solving has found amiss in the game.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// For a run with a bug switched on.
    fn departure(&self) -> Option<&Departure> {
        None
    }
}

/// Solves a case by `plan`, which may have a bug switched on.
pub fn solve(
    game: &dyn Game,
    setup: &dyn Setup,
    plan: Plan,
    monitor: &Monitor,
) -> Result<Box<dyn Scene>, Halt> {
    let position = setup.position().map_err(|fault| Halt::Refused(fault.cause))?;
    setup.prepare();
    if let Some(overview) = position.clone().overview()
        && let Some(survey) = overview.survey(monitor)?
    {
        return Ok(Box::new(survey::SurveyScene::new(survey, overview)));
    }
    match plan.bug.and_then(|id| game.bug(id)) {
        Some(bug) => bug.run(setup, plan.scope, monitor).map(stage_misrun),
        None => position.solve(plan, monitor).map(stage),
    }
}

fn stage(solved: Solved) -> Box<dyn Scene> {
    match solved {
        Solved::Search(run, look) => Box::new(search::SearchScene::new(run, look)),
        Solved::Labels(run, look) => Box::new(labels::LabelScene::new(run, look)),
        Solved::Table(run, look) => Box::new(table::TableScene::new(run, look)),
    }
}

fn stage_misrun(misrun: Misrun) -> Box<dyn Scene> {
    match misrun {
        Misrun::Search(flawed) => Box::new(flawed::FlawedScene::new(*flawed)),
        Misrun::Table(flawed) => Box::new(table::TableScene::flawed(*flawed)),
    }
}

/// The words to use before any run exists.
pub fn first_words() -> Words {
    search::words()
}
