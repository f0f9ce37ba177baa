//! The games. Each has a folder with its rules, notation and picture, and a line in [`ALL`]; no
//! view names one.

mod answers;
mod bug;
mod chess;
mod derivation;
mod editor;
mod erased;
mod explored;
mod fast_solver;
mod figure;
mod flawed_run;
mod game;
mod graph;
mod grid;
mod guess;
mod hackenbush;
mod heaps;
mod judge;
mod look;
mod own_judge;
mod pawn;
mod plain;
mod problem;
mod profile;
mod script;
mod settings;
mod strip;
mod tabulation;
mod turn;
mod unfinished;

pub use bug::{Bug, BugKind, TableBug};
pub use derivation::{BinaryTable, Derivation, Reduction};
pub use editor::{Click, Diagram, Edit, Editor, GridStyle, Piece, Stroke, Strokes, Supply};
pub use erased::{AnyGame, Batch, Cases, Setup};
pub use fast_solver::{CellVerdict, CellVerdicts, FastSolver, Survey};
pub use figure::{CoinBoard, Figure, Rows, Scale};
pub use flawed_run::{FlawedRun, FlawedSearch, FlawedTable};
pub use game::Game;
pub use graph::{DotNode, Drawing, Sketch, write_dot};
pub use grid::{At, Frame, Gesture, Grid, Way};
pub use guess::Guess;
pub use heaps::{Heap, Rule as HeapRule, Sum as HeapSum, draw_counter};
pub use judge::{Judge, JudgeInputs, JudgeLimits, Specimens, TINY_CELLS};
pub use look::{Answer, Claim, Notation, PartLook, Playable, Sides, StateLook, Summary};
pub use own_judge::{
    Asked, Choice, Draw, Generated, JudgeCases, Judged, LARGEST_SIZE, OutputPlace, OwnJudge,
    PositionValue,
};
#[cfg(feature = "long-wins")]
pub use pawn::long_wins::long_wins;
pub use plain::{PlainFiles, Written};
pub use problem::{Problem, Solved};
pub use profile::{Measure, Profile, SnippetLanguage, Snippets};
pub use script::{RHAI, SCRIPTS, built_in_script, wait_for_scripts};
pub use settings::{JudgeInput, Offer, Parameter, Settings, Start};
pub use tabulation::{
    Axis, Codes, Coordinates, Formulas, Guessed, Layout, Shown, Tabulation, coordinates,
};
pub use turn::{RatedMove, Turn, Worth};
pub use unfinished::Unfinished;

/// In the order in which a file's game is guessed.
pub const ALL: [&dyn AnyGame; 7] = [
    &pawn::Pawn,
    &strip::Strip,
    &chess::Chess,
    &graph::Graph,
    &heaps::Heaps,
    &hackenbush::Hackenbush,
    &script::Script,
];

pub fn by_id(id: &str) -> Option<&'static dyn AnyGame> {
    ALL.into_iter().find(|game| game.id() == id)
}
