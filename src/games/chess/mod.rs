//! Chess endings of up to four pieces, on boards up to 8×8.

mod board;
mod ending;
mod fen;
mod look;
mod man;
mod picture;
mod position;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use emath::Rect;

use crate::{
    boards::{Click, Diagram, Edit, Editor, Grid, GridStyle, Piece, Supply, Unfinished},
    contract::{Batch, Game, GraphProblem, Measure, PlainFiles, Problem, Profile, Written},
    draw::Canvas,
    model::{Halt, Monitor},
    playback::Method,
    text::{Message, TextError, m},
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
    sides: board::LEAST_SIDE..=board::MOST_SIDE,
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

impl Game for Chess {
    type Setup = Fen;

    const PROFILE: Profile = Profile {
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
        ..Profile::USUAL
    };

    fn read(text: &str) -> Result<Fen, TextError> {
        Fen::read(text)
    }

    fn size(fen: &Fen) -> Message {
        fen.grid.size()
    }

    fn problem(fen: &Fen, _method: Method, _monitor: &Monitor) -> Result<Problem, Halt> {
        let position = fen.position()?;
        let ending = Arc::new(Ending::new(fen.board(), &position));
        let start = ending.sets[fen.mover as usize].encode(&position);
        let look = Arc::new(look::Look { ending: ending.clone(), start });
        Ok(Problem::Graph(GraphProblem::computed(ending, start, look)))
    }

    fn shared_graph(fen: &Fen) -> Option<String> {
        Some(format!("{} {}", look::material_name(&fen.position().ok()?), fen.grid.size()))
    }

    fn heading(_fen: &Fen, _method: Method) -> [Message; 2] {
        [m!("chess-name"), m!("chess-summary")]
    }

    fn check(fen: &Fen) -> Result<(), Unfinished> {
        fen.position().map(drop)
    }

    fn editor(fen: &Fen) -> Editor<'_> {
        Editor::Grid(&EDITOR, Diagram { grid: fen.grid.clone(), mover: fen.mover })
    }

    fn edited(fen: &Fen, edit: Edit) -> Option<Fen> {
        let Edit::Grid(Diagram { grid, mover }) = edit else { return None };
        Some(Fen { grid, mover, fields: fen.fields.clone() })
    }

    fn draw(fen: &Fen, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw(canvas, fen.board(), rect, fen.men(), None);
    }

    fn measure(fen: &Fen) -> Vec<usize> {
        vec![fen.grid.rows()]
    }

    fn random(like: &Fen, size: &[usize], rng: &mut fastrand::Rng) -> Option<Fen> {
        let is_playable = |fen: &Fen| fen.position().is_ok_and(|position| !position.is_dead());
        let (symbols, mover) = if is_playable(like) {
            let all = like.grid.places().map(|at| like.grid[at]);
            (all.filter(char::is_ascii_alphabetic).collect(), like.mover)
        } else {
            (vec!['K', 'k', rng.choice(['Q', 'R', 'P'])?], WHITE)
        };
        let mut grid = Grid::empty(size[0], size[0]);
        for &symbol in &symbols {
            grid[(rng.usize(..size[0]), rng.usize(..size[0]))] = symbol;
        }
        let fen = Fen { grid, mover, fields: String::new() };
        (fen.men().count() == symbols.len() && is_playable(&fen)).then_some(fen)
    }

    fn read_batch(text: &str) -> Result<Batch<Fen>, TextError> {
        Fen::read_all(text)
    }

    /// Other programs need the fields that we do not.
    fn write_plain(fen: &Fen, extension: &str) -> Result<Written, Message> {
        let missing = match extension {
            _ if !fen.fields.is_empty() => "",
            "epd" => " - -",
            _ => " - - 0 1",
        };
        Ok(format!("{fen}{missing}\n").into())
    }
}
