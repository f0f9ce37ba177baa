//! The usual bugs of a pawn solver: four misread rules, and five flawed searches.

use std::sync::Arc;

use super::{
    grid::Grid,
    look::short_verdict,
    misread::{Misread, Misreading},
    naming::read_verdict,
    rules::{Board, RED},
};
use crate::{
    flawed::Flaw,
    games::{About, Bug, FlawedRun, FlawedSearch, Setup, StateLook, judge::own},
    playback::{Scope, search::SearchRun},
    solve::{Halt, Monitor, Searchable},
    text::m,
};

/// A flawed run keeps every step, so it goes only as far as the judge's boards do.
const MOST_FREE_CELLS: u16 = 100;

#[derive(Clone, Copy)]
struct PawnBug {
    id: &'static str,
    rule: Option<Misreading>,
    flaw: Flaw,
}

const fn misread(rule: Misreading, id: &'static str) -> PawnBug {
    PawnBug { id, rule: Some(rule), flaw: Flaw::None }
}

const fn flawed(flaw: Flaw, id: &'static str) -> PawnBug {
    PawnBug { id, rule: None, flaw }
}

pub const ALL: [&dyn Bug; 10] = [
    &misread(Misreading::SharedCell, "shared-cell"),
    &misread(Misreading::StepDown, "step-down"),
    &misread(Misreading::StuckPlaysOn, "stuck-plays-on"),
    &misread(Misreading::CaptureForRed, "capture-for-red"),
    &flawed(Flaw::Stack, "stack"),
    &flawed(Flaw::LoserHurries, "loser-hurries"),
    &flawed(Flaw::QueuedTwice, "queued-twice"),
    &flawed(Flaw::CycleIsDraw, "cycle-is-draw"),
    &flawed(Flaw::CutOff(10), "cut-off"),
    &flawed(Flaw::TwoPass, "two-pass"),
];

type Game = (Arc<dyn Searchable>, Arc<dyn StateLook>);

impl PawnBug {
    /// The real game, and the game as this bug has it.
    fn games(&self, case: &dyn Setup) -> Result<(Arc<Board>, Game), Halt> {
        let board = Board::new(own::<Grid>(case))?;
        if board.square_count() > MOST_FREE_CELLS {
            return Err(Halt::Refused(m!(
                "pawn-bug-limit",
                most = MOST_FREE_CELLS.to_string(),
                count = board.square_count().to_string()
            )));
        }
        let board = Arc::new(board);
        let game: Game = match self.rule.map(|rule| Arc::new(Misread::new(board.clone(), rule))) {
            Some(misread) => (misread.clone(), misread),
            None => (board.clone(), board.clone()),
        };
        Ok((board, game))
    }
}

impl Bug for PawnBug {
    fn about(&self) -> About {
        About::of(self.id)
    }

    fn verdict(&self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt> {
        let (board, (graph, _)) = self.games(case)?;
        let recording = self.flaw.record(&*graph, board.start(), monitor)?;
        Ok(short_verdict(RED, recording.verdict(board.start())))
    }

    fn run(&self, case: &dyn Setup, scope: Scope, monitor: &Monitor) -> Result<FlawedRun, Halt> {
        let (board, (graph, look)) = self.games(case)?;
        let layout = SearchRun::solve(graph, board.start(), scope, monitor)?;
        Ok(FlawedRun::Search(Box::new(FlawedSearch {
            flaw: self.flaw,
            recording: self.flaw.record(layout.graph(), board.start(), monitor)?,
            layout,
            look,
            truth: board.search(monitor)?,
            right: (SearchRun::solve(board.clone(), board.start(), scope, monitor)?, board),
        })))
    }

    fn fitted_to(&self, verdicts: &[&str]) -> Option<Box<dyn Bug>> {
        let Flaw::CutOff(_) = self.flaw else { return None };
        let plies =
            |verdict: &&str| Some(read_verdict(&verdict.split(' ').collect::<Vec<_>>())??.1);
        // Nobody cuts a search off before each side has had a few turns.
        let limit = verdicts.iter().filter_map(plies).min().filter(|&shortest| shortest > 4)? - 1;
        Some(Box::new(Self { flaw: Flaw::CutOff(limit), ..*self }))
    }
}
