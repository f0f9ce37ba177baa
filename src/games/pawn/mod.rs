//! The pawn game (过河卒, Luogu P9169): two red pieces try to stop a black pawn from crossing.

mod bugs;
mod encoding;
mod fast_solver;
mod generate;
mod grid;
mod judge;
#[cfg(any(test, feature = "long-wins"))]
pub mod long_wins;
mod look;
mod misread;
mod naming;
mod notation;
mod picture;
mod rules;
mod simplify;
mod start;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use emath::Rect;

use crate::{
    boards::{Click, Diagram, Editor, GridStyle, Piece, Supply, Unfinished},
    contract::{
        Batch, Bug, Derivation, FastSolver, Game, JudgeInputs, Measure, PlainFiles, Problem,
        Profile, Snippets, Written,
    },
    draw::Canvas,
    model::{Halt, Monitor},
    playback::{Method, Topic},
    text::{Message, TextError, m},
};
use grid::{Cell, Grid, MAX_SIDE};
use start::Start;

pub struct Pawn;

static EDITOR: GridStyle = GridStyle {
    sides: 1..=MAX_SIDE,
    is_lettered: false,
    movers: &[],
    is_strip: false,
    click: Click::PaintsWalls,
    pieces: &[
        Piece {
            symbol: 'X',
            name: m!("editor-black-pawn"),
            supply: Supply::Exactly(1),
            starts_low: true,
            draw: |canvas, rect| picture::draw_loose_piece(canvas, rect, Cell::Black),
        },
        Piece {
            symbol: 'O',
            name: m!("editor-red-piece"),
            supply: Supply::Exactly(2),
            starts_low: false,
            draw: |canvas, rect| picture::draw_loose_piece(canvas, rect, Cell::Red),
        },
    ],
    random: Some(|rows, columns, rng| Grid::random(rows, columns, rng).to_string()),
};

impl Game for Pawn {
    type Setup = Grid;

    const PROFILE: Profile = Profile {
        id: "pawn",
        name: &m!("pawn-name"),
        rules: &[
            m!("pawn-rule-red"),
            m!("pawn-rule-black"),
            m!("pawn-rule-ending"),
            m!("pawn-rule-distance"),
        ],
        editing_help: &[m!("pawn-editing")],
        methods: &[Method::Search],
        blank: "O..O\n....\n....\n.X..",
        examples: &[
            include_str!("../../../assets/examples/pawn/cornered.retro"),
            include_str!("../../../assets/examples/pawn/forced.retro"),
            include_str!("../../../assets/examples/pawn/squeeze.retro"),
            include_str!("../../../assets/examples/pawn/counter.retro"),
            include_str!("../../../assets/examples/pawn/stand-off.retro"),
            include_str!("../../../assets/examples/pawn/trap.retro"),
            include_str!("../../../assets/examples/pawn/open-3x3.retro"),
            include_str!("../../../assets/examples/pawn/ring.retro"),
            include_str!("../../../assets/examples/pawn/pillars.retro"),
            include_str!("../../../assets/examples/pawn/open-10x10.retro"),
            include_str!("../../../assets/examples/pawn/maze.retro"),
        ],
        files: PlainFiles {
            recognises: |_, lines| notation::recognises(lines),
            is_rival_for: notation::is_rival_for,
            header: Some(|judge_id, count| format!("{judge_id} {count}")),
            ..PlainFiles::USUAL
        },
        measures: &[
            Measure { name: m!("measure-rows"), usual: 4, range: 2..=10 },
            Measure { name: m!("measure-columns"), usual: 4, range: 1..=10 },
        ],
        bugs: &bugs::ALL,
        dump_snippets: Some(Snippets {
            cpp: include_str!("../../../assets/snippets/pawn.cpp"),
            python: include_str!("../../../assets/snippets/pawn.py"),
        }),
        ..Profile::USUAL
    };

    const JUDGE: Option<&'static dyn JudgeInputs<Grid>> = Some(&judge::PawnJudge);

    fn read(text: &str) -> Result<Grid, TextError> {
        notation::read_grid(text)
    }

    fn size(grid: &Grid) -> Message {
        grid.size()
    }

    fn problem(grid: &Grid, _method: Method, _monitor: &Monitor) -> Result<Problem, Halt> {
        let board = Start::new(grid)?.board()?;
        let start = board.start();
        Ok(Problem::computed(Arc::new(board), start))
    }

    fn heading(_grid: &Grid, _method: Method) -> [Message; 2] {
        [m!("pawn-title"), m!("pawn-summary")]
    }

    fn full_rules(_grid: &Grid, _method: Method) -> Vec<Message> {
        Self::PROFILE.rules.to_vec()
    }

    fn check(grid: &Grid) -> Result<(), Unfinished> {
        Start::new(grid).map(drop)
    }

    fn editor(grid: &Grid) -> Editor<'_> {
        Editor::Grid(&EDITOR, Diagram::of(grid))
    }

    fn draw(grid: &Grid, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw(canvas, rect, grid);
    }

    fn measure(grid: &Grid) -> Vec<usize> {
        vec![grid.rows(), grid.columns()]
    }

    fn random(_like: &Grid, size: &[usize], rng: &mut fastrand::Rng) -> Option<Grid> {
        let walls = rng.f32() * 0.4;
        generate::scattered(rng, size[0], size[1], walls)
    }

    fn fast_solver(grid: &Grid) -> Option<Arc<dyn FastSolver>> {
        Some(Arc::new(Start::new(grid).ok()?))
    }

    fn topics(_grid: &Grid) -> &'static [Topic] {
        &[Topic::Encoding]
    }

    fn derivation(
        grid: &Grid,
        topic: Topic,
        monitor: &Monitor,
    ) -> Option<Result<Arc<dyn Derivation>, Halt>> {
        (topic == Topic::Encoding)
            .then(|| Ok(Arc::new(encoding::Encoding::new(grid, monitor)?) as _))
    }

    fn read_batch(text: &str) -> Result<Batch<Grid>, TextError> {
        notation::read_batch(text)
    }

    fn write_plain(grid: &Grid, _extension: &str) -> Result<Written, Message> {
        Ok(format!("{} {}\n{grid}", grid.rows(), grid.columns()).into())
    }

    fn problem_with(grid: &Grid, bug: Bug, _monitor: &Monitor) -> Result<Problem, Halt> {
        bugs::problem(grid, bug)
    }
}
