//! The strip game (No More Tic-tac-toe, LightOJ 1401): equal marks may not touch.

mod bugs;
mod judge;
mod look;
mod notation;
mod picture;
mod play;
mod row;
mod rules;
#[cfg(test)]
mod tests;
mod unfold;

use std::sync::Arc;

use emath::Rect;

use crate::{
    boards::{Click, Diagram, Editor, GridStyle, Unfinished},
    contract::{Batch, Bug, Game, JudgeInputs, Measure, PlainFiles, Problem, Profile, Snippets},
    draw::Canvas,
    methods::whole_positions::with_ending,
    model::{Halt, Monitor},
    playback::{Method, Topic},
    text::{Message, TextError, m},
};
use row::{MAX_CELLS, Row};
use rules::Gaps;

pub struct Strip;

static EDITOR: GridStyle = GridStyle {
    sides: 1..=MAX_CELLS,
    is_lettered: false,
    movers: &[],
    is_strip: true,
    click: Click::Cycles(&['.', 'X', 'O']),
    pieces: &[],
    random: Some(|_, cells, rng| Row::random(cells, 4, rng).to_string()),
};

impl Game for Strip {
    type Setup = Row;

    const PROFILE: Profile = Profile {
        id: "strip",
        name: &m!("strip-name"),
        rules: &[
            m!("strip-rule-turns"),
            m!("strip-rule-touch"),
            m!("strip-rule-mover"),
            m!("strip-rule-gap"),
        ],
        editing_help: &[m!("strip-editing")],
        methods: &[Method::Grundy, Method::Search, Method::Misere],
        blank: ".......",
        examples: &[
            include_str!("../../../assets/examples/strip/one-cell.retro"),
            include_str!("../../../assets/examples/strip/three-cells.retro"),
            include_str!("../../../assets/examples/strip/equal-ends.retro"),
            include_str!("../../../assets/examples/strip/different-ends.retro"),
            include_str!("../../../assets/examples/strip/open-end.retro"),
            include_str!("../../../assets/examples/strip/bobs-turn.retro"),
            include_str!("../../../assets/examples/strip/mirror.retro"),
            include_str!("../../../assets/examples/strip/three-gaps.retro"),
            include_str!("../../../assets/examples/strip/one-way.retro"),
            include_str!("../../../assets/examples/strip/judge.retro"),
        ],
        files: PlainFiles {
            recognises: |_, lines| notation::recognises(lines),
            is_rival_for: notation::is_rival_for,
            header: Some(|_, count| count.to_string()),
            ..PlainFiles::USUAL
        },
        measures: &[Measure { name: m!("measure-cells"), usual: 9, range: 1..=100 }],
        bugs: &bugs::ALL,
        dump_snippets: Some(Snippets {
            cpp: include_str!("../../../assets/snippets/strip.cpp"),
            python: include_str!("../../../assets/snippets/strip.py"),
        }),
        ..Profile::USUAL
    };

    const JUDGE: Option<&'static dyn JudgeInputs<Row>> = Some(&judge::StripJudge);

    fn read(text: &str) -> Result<Row, TextError> {
        notation::read_only_row(text)
    }

    fn size(row: &Row) -> Message {
        m!("strip-size", count = row.cells.len())
    }

    fn problem(row: &Row, method: Method, monitor: &Monitor) -> Result<Problem, Halt> {
        let gaps = Gaps::new(row);
        if method != Method::Grundy {
            return unfold::problem(gaps, method, monitor);
        }
        Ok(Problem::Parts(gaps.sum(monitor)?, Arc::new(gaps)))
    }

    fn heading(_row: &Row, method: Method) -> [Message; 2] {
        [m!("strip-title"), with_ending(m!("strip-summary"), method)]
    }

    fn full_rules(row: &Row, method: Method) -> Vec<Message> {
        let [_, summary] = Self::heading(row, method);
        vec![summary, m!("strip-rule-gap")]
    }

    fn check(row: &Row) -> Result<(), Unfinished> {
        row.check()
    }

    fn topics(_row: &Row) -> &'static [Topic] {
        &[Topic::SumTheorem]
    }

    fn editor(row: &Row) -> Editor<'_> {
        Editor::Grid(&EDITOR, Diagram::of(row))
    }

    fn draw(row: &Row, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw_row(canvas, rect, row);
    }

    fn measure(row: &Row) -> Vec<usize> {
        vec![row.cells.len()]
    }

    fn random(_like: &Row, size: &[usize], rng: &mut fastrand::Rng) -> Option<Row> {
        Some(Row::random(size[0], 4, rng))
    }

    fn read_batch(text: &str) -> Result<Batch<Row>, TextError> {
        notation::read_batch(text)
    }

    fn problem_with(row: &Row, bug: Bug, monitor: &Monitor) -> Result<Problem, Halt> {
        bugs::problem(Gaps::new(row), bug, monitor)
    }
}
