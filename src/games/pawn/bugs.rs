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
    games::{About, Bug, FlawedSearch, Misrun, Setup, StateLook, judge::own},
    playback::{Scope, search::SearchRun},
    solve::{Halt, Monitor, Searchable},
};

/// A flawed run keeps every step, so it goes only as far as the judge's boards do.
const MOST_FREE_CELLS: u16 = 100;

#[derive(Clone, Copy)]
struct PawnBug {
    about: About,
    rule: Option<Misreading>,
    flaw: Flaw,
}

const fn about([id, name, habit, rule]: [&'static str; 4]) -> About {
    About { id, name, habit: if habit.is_empty() { None } else { Some(habit) }, rule }
}

const fn misread(rule: Misreading, words: [&'static str; 4]) -> PawnBug {
    PawnBug { about: about(words), rule: Some(rule), flaw: Flaw::None }
}

const fn flawed(flaw: Flaw, words: [&'static str; 4]) -> PawnBug {
    PawnBug { about: about(words), rule: None, flaw }
}

pub const ALL: [&dyn Bug; 10] = [
    &misread(
        Misreading::SharedCell,
        [
            "shared-cell",
            "Reds may share a cell",
            "the reds may share a cell",
            "A red may not step onto the other red.",
        ],
    ),
    &misread(
        Misreading::StepDown,
        [
            "step-down",
            "Black may step down",
            "Black may step down",
            "Black steps only up, left or right.",
        ],
    ),
    &misread(
        Misreading::StuckPlaysOn,
        [
            "stuck-plays-on",
            "A stuck side is not terminal",
            "a stuck side is not terminal",
            "A side with no move has lost, so that state starts in the queue.",
        ],
    ),
    &misread(
        Misreading::CaptureForRed,
        [
            "capture-for-red",
            "A capture always counts for Red",
            "a capture always counts for Red",
            "A capture wins for the side that made it, which may be Black.",
        ],
    ),
    &flawed(
        Flaw::Stack,
        [
            "stack",
            "A stack instead of a queue",
            "it uses a stack instead of a queue",
            "Only a queue hands out states in order of distance.",
        ],
    ),
    &flawed(
        Flaw::LoserHurries,
        [
            "loser-hurries",
            "The loser takes the shortest line",
            "the loser takes the shortest line",
            "The loser delays, so a lost state's distance comes from its longest move.",
        ],
    ),
    &flawed(
        Flaw::QueuedTwice,
        [
            "queued-twice",
            "A state is queued twice",
            "a state is queued twice",
            "Mark a state when it is pushed: popped twice, it lowers each counter twice.",
        ],
    ),
    &flawed(
        Flaw::CycleIsDraw,
        [
            "cycle-is-draw",
            "Memoised DFS calls a cycle a draw",
            "it is a memoised DFS that calls a cycle a draw",
            "A state on the call stack may yet be won or lost. Search backward from the terminals.",
        ],
    ),
    &flawed(
        Flaw::CutOff(10),
        [
            "cut-off",
            "A cut-off after 10 turns",
            "it has a cut-off on the number of turns",
            "A win can take any number of turns. Only an empty queue proves a tie.",
        ],
    ),
    &flawed(
        Flaw::TwoPass,
        [
            "two-pass",
            "Two passes (right, but slower)",
            "",
            "One search finds the winners, and a second their distances. One can do both.",
        ],
    ),
];

type Game = (Arc<dyn Searchable>, Arc<dyn StateLook>);

impl PawnBug {
    /// The real game, and the game as this bug has it.
    fn games(&self, case: &dyn Setup) -> Result<(Arc<Board>, Game), Halt> {
        let board = Board::new(own::<Grid>(case)).map_err(|fault| Halt::Refused(fault.cause))?;
        if board.square_count() > MOST_FREE_CELLS {
            return Err(Halt::Refused(format!(
                "a bug can be watched on at most {MOST_FREE_CELLS} free cells, and this board has {}",
                board.square_count()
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
        self.about
    }

    fn verdict(&self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt> {
        let (board, (graph, _)) = self.games(case)?;
        let tape = self.flaw.record(&*graph, board.start(), monitor)?;
        Ok(short_verdict(RED, tape.verdict(board.start())))
    }

    fn run(&self, case: &dyn Setup, scope: Scope, monitor: &Monitor) -> Result<Misrun, Halt> {
        let (board, (graph, look)) = self.games(case)?;
        let layout = SearchRun::solve(graph, board.start(), scope, monitor)?;
        Ok(Misrun::Search(Box::new(FlawedSearch {
            flaw: self.flaw,
            tape: self.flaw.record(layout.graph(), board.start(), monitor)?,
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
