//! Chess endings of up to four pieces, on boards up to 8×8.

mod ending;
mod fen;
mod look;
mod man;
mod picture;
mod position;
mod squares;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use emath::Rect;

use crate::{
    boards::{Click, Diagram, Edit, Editor, Grid, GridStyle, Piece, Supply, Unfinished},
    contract::{
        Batch, CaseOutline, Editable, Game, GraphShape, LastMove, Measure, PlainFiles, Profile,
        RandomPositions, Setup, Shape, ShapeForm, ShapeKind, shared,
    },
    draw::Canvas,
    model::{Halt, Monitor},
    text::{Message, TextError, Written, m},
};
use ending::Ending;
use fen::Fen;
use man::WHITE;

pub struct Chess;

const fn piece<const SYMBOL: char>() -> Piece {
    Piece {
        symbol: SYMBOL,
        name: man::piece_name(SYMBOL),
        supply: if SYMBOL.eq_ignore_ascii_case(&'k') { Supply::Exactly(1) } else { Supply::Any },
        starts_low: SYMBOL.is_ascii_uppercase(),
        draw: |canvas, rect| picture::draw_loose(canvas, rect, SYMBOL),
    }
}

static EDITOR: GridStyle = GridStyle {
    sides: squares::LEAST_SIDE..=squares::MOST_SIDE,
    is_strip: false,
    is_lettered: true,
    click: Click::Nothing,
    pieces: &[
        piece::<'K'>(),
        piece::<'Q'>(),
        piece::<'R'>(),
        piece::<'B'>(),
        piece::<'N'>(),
        piece::<'P'>(),
        piece::<'k'>(),
        piece::<'q'>(),
        piece::<'r'>(),
        piece::<'b'>(),
        piece::<'n'>(),
        piece::<'p'>(),
    ],
    movers: &[m!("chess-white-to-move"), m!("chess-black-to-move")],
    random: None,
};

static PROFILE: Profile = Profile {
    id: "chess",
    name: &m!("chess-name"),
    rules: &[m!("chess-rule-pieces"), m!("chess-rule-draws"), m!("chess-rule-distance")],
    editing_help: &[m!("chess-editing")],
    blank: "k3/4/4/1K1R w",
    examples: &[
        include_str!("../../../assets/examples/chess/rook-4x4.retro"),
        include_str!("../../../assets/examples/chess/rook.retro"),
        include_str!("../../../assets/examples/chess/queen.retro"),
        include_str!("../../../assets/examples/chess/opposition.retro"),
        include_str!("../../../assets/examples/chess/underpromotion.retro"),
        include_str!("../../../assets/examples/chess/bishop-knight.retro"),
        include_str!("../../../assets/examples/chess/knights.retro"),
        include_str!("../../../assets/examples/chess/queen-rook.retro"),
    ],
    files: PlainFiles {
        extensions: &["fen", "epd"],
        recognises: |_, lines| fen::recognises(lines),
        has_comments: fen::has_labels,
        is_case_per_line: true,
        ..PlainFiles::USUAL
    },
    measures: &[Measure { name: m!("measure-side"), usual: 5, range: 4..=8 }],
    shapes: &[ShapeKind::ComputedGraph],
    ..Profile::USUAL
};

impl Game for Chess {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn read(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        Fen::read(text).map(shared)
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        Fen::read_all(text).map(Batch::shared)
    }
}

impl Setup for Fen {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn size(&self) -> Message {
        self.grid.size()
    }

    fn shape(&self, _form: ShapeForm, _monitor: &Monitor) -> Result<Shape, Halt> {
        let position = self.position()?;
        let ending = Arc::new(Ending::new(self.board(), &position));
        let start = ending.sets[self.mover as usize].encode(&position);
        let look = Arc::new(look::Look { ending: ending.clone(), start });
        Ok(Shape::Graph(GraphShape {
            shared_name: self.ending_name(),
            ..GraphShape::computed(ending, start, look)
        }))
    }

    fn check(&self) -> Result<(), Unfinished> {
        self.position().map(drop)
    }

    fn outline(&self) -> CaseOutline {
        CaseOutline {
            shared_graph: self.ending_name(),
            ..CaseOutline::of(ShapeKind::ComputedGraph)
        }
    }

    fn heading(&self, _ending: LastMove) -> [Message; 2] {
        [m!("chess-name"), m!("chess-summary")]
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw(canvas, self.board(), rect, self.men(), None);
    }

    /// Other programs need the fields that we do not.
    fn write_plain(&self, extension: &str) -> Result<Written, Message> {
        let missing = match extension {
            _ if !self.fields.is_empty() => "",
            "epd" => " - -",
            _ => " - - 0 1",
        };
        Ok(format!("{self}{missing}\n").into())
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn random_positions(&self) -> Option<&dyn RandomPositions> {
        Some(self)
    }
}

impl Editable for Fen {
    fn editor(&self) -> Editor<'_> {
        Editor::Grid(&EDITOR, Diagram { grid: self.grid.clone(), mover: self.mover })
    }

    fn edited(&self, edit: Edit) -> Option<Arc<dyn Setup>> {
        let Edit::Grid(Diagram { grid, mover }) = edit else { return None };
        Some(shared(Self { grid, mover, fields: self.fields.clone() }))
    }
}

impl RandomPositions for Fen {
    fn measure(&self) -> Vec<usize> {
        vec![self.grid.rows()]
    }

    fn random(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        let is_playable = |fen: &Fen| fen.position().is_ok_and(|position| !position.is_dead());
        let (symbols, mover) = if is_playable(self) {
            let all = self.grid.places().map(|at| self.grid[at]);
            (all.filter(char::is_ascii_alphabetic).collect(), self.mover)
        } else {
            (vec!['K', 'k', rng.choice(['Q', 'R', 'P'])?], WHITE)
        };
        let mut grid = Grid::empty(size[0], size[0]);
        for &symbol in &symbols {
            grid[(rng.usize(..size[0]), rng.usize(..size[0]))] = symbol;
        }
        let fen = Fen { grid, mover, fields: String::new() };
        (fen.men().count() == symbols.len() && is_playable(&fen)).then(|| shared(fen))
    }
}

impl Fen {
    /// All positions with the same pieces on the same board have one graph.
    fn ending_name(&self) -> Option<String> {
        Some(format!("{} {}", look::material_name(&self.position().ok()?), self.grid.size()))
    }
}
