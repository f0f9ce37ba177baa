//! What a game provides: its profile, its cases, and the shapes that they give to be solved.

mod bug;
mod derivation;
mod fast_solver;
mod game;
mod judge;
mod look;
mod own_judge;
mod plain_files;
mod profile;
mod settings;
mod setup;
mod shape;
mod turn;

pub use bug::{Bug, BugKind, TableBug};
pub use derivation::{Derivation, Reduction};
pub use fast_solver::{CellVerdict, CellVerdicts, FastSolver, Survey};
pub use game::Game;
pub use judge::{Judge, JudgeInputs, JudgeLimits, Specimens, TINY_CELLS};
pub use look::{
    Answer, Claim, Notation, PartLook, Playable, Sides, StateLook, Summary, sentence_for,
};
pub use own_judge::{
    Asked, Choice, Draw, Generated, JudgeCases, Judged, LARGEST_SIZE, OutputPlace, OwnJudge,
    PositionValue,
};
pub use plain_files::{Batch, PlainFiles, Written};
pub use profile::{Measure, Profile, SnippetLanguage, Snippets};
pub use settings::{JudgeInput, Offer, Parameter, Settings, Start};
pub use setup::{AnyGame, Cases, Setup, erased};
pub use shape::{GraphProblem, Problem, Solved};
pub use turn::{RatedMove, Turn, Worth};
