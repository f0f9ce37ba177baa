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
    boards::{Click, Diagram, Edit, Editor, GridStyle, Piece, Supply, Unfinished},
    contract::{
        Batch, Bug, CaseOutline, Derivation, Editable, Explainer, FastSolver, Game, JudgeInputs,
        LastMove, Measure, PlainFiles, Profile, RandomPositions, Setup, Shape, ShapeForm,
        ShapeKind, Snippets, shared,
    },
    draw::Canvas,
    model::{Halt, Monitor},
    playback::Topic,
    text::{Message, TextError, Written, m},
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

static PROFILE: Profile = Profile {
    id: "pawn",
    name: &m!("pawn-name"),
    rules: &[
        m!("pawn-rule-red"),
        m!("pawn-rule-black"),
        m!("pawn-rule-ending"),
        m!("pawn-rule-distance"),
    ],
    editing_help: &[m!("pawn-editing")],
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
    bugs: Some(&bugs::ALL),
    dump_snippets: Some(Snippets {
        cpp: include_str!("../../../assets/snippets/pawn.cpp"),
        python: include_str!("../../../assets/snippets/pawn.py"),
    }),
    shapes: &[ShapeKind::ComputedGraph],
    judge: Some(&judge::RULES),
    ..Profile::USUAL
};

impl Game for Pawn {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn read(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        notation::read_grid(text).map(shared)
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        notation::read_batch(text).map(Batch::shared)
    }
}

impl Setup for Grid {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn size(&self) -> Message {
        self.size()
    }

    fn shape(&self, _form: ShapeForm, _monitor: &Monitor) -> Result<Shape, Halt> {
        let board = Start::new(self)?.board()?;
        let start = board.start();
        Ok(Shape::computed(Arc::new(board), start))
    }

    fn check(&self) -> Result<(), Unfinished> {
        Start::new(self).map(drop)
    }

    fn outline(&self) -> CaseOutline {
        CaseOutline { topics: &[Topic::Encoding], ..CaseOutline::of(ShapeKind::ComputedGraph) }
    }

    fn heading(&self, _ending: LastMove) -> [Message; 2] {
        [m!("pawn-title"), m!("pawn-summary")]
    }

    fn full_rules(&self, _ending: LastMove) -> Vec<Message> {
        PROFILE.rules.to_vec()
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw(canvas, rect, self);
    }

    fn write_plain(&self, _extension: &str) -> Result<Written, Message> {
        Ok(format!("{} {}\n{self}", self.rows(), self.columns()).into())
    }

    fn shape_with(&self, bug: Bug, _monitor: &Monitor) -> Result<Shape, Halt> {
        bugs::shape(self, bug)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn random_positions(&self) -> Option<&dyn RandomPositions> {
        Some(self)
    }

    fn judge_inputs(&self) -> Option<&dyn JudgeInputs> {
        Some(self)
    }

    fn fast_solver(&self) -> Option<Arc<dyn FastSolver>> {
        Some(Arc::new(Start::new(self).ok()?))
    }

    fn explainer(&self) -> Option<&dyn Explainer> {
        Some(self)
    }
}

impl Editable for Grid {
    fn editor(&self) -> Editor<'_> {
        Editor::Grid(&EDITOR, Diagram::of(self))
    }

    fn edited(&self, edit: Edit) -> Option<Arc<dyn Setup>> {
        Pawn.read(&edit.text()).ok()
    }
}

impl RandomPositions for Grid {
    fn measure(&self) -> Vec<usize> {
        vec![self.rows(), self.columns()]
    }

    fn random(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        let walls = rng.f32() * 0.4;
        generate::scattered(rng, size[0], size[1], walls).map(shared)
    }
}

impl Explainer for Grid {
    fn derivation(&self, _topic: Topic, monitor: &Monitor) -> Result<Arc<dyn Derivation>, Halt> {
        Ok(Arc::new(encoding::Encoding::new(self, monitor)?))
    }
}
