//! The strip as whole positions, for the search.

use emath::{Rect, Vec2, vec2};

use super::{
    picture::{draw_box, draw_cell},
    row::Row,
    rules::{self, Gaps},
};
use crate::{
    contract::{LastMove, NamedSides, PartLook, Shape, Summary},
    draw::{Canvas, Colour},
    methods::{PositionRules, too_large},
    model::{Halt, Monitor, Outcome, Split, SplitGame},
    text::{m, t},
};

/// Every position holds all of its cells.
const MOST_CELLS: u32 = 100;

struct Whole(Gaps);

pub fn shape(gaps: Gaps, ending: LastMove, monitor: &Monitor) -> Result<Shape, Halt> {
    if gaps.length() > MOST_CELLS {
        return Err(Halt::Refused(too_large::<Whole>(
            ending,
            m!("strip-size", count = MOST_CELLS),
        )));
    }
    let start = gaps.row.clone();
    Shape::explored(Whole(gaps), [start], ending, monitor)
}

/// Each move, with the place of its gap.
fn moves_in(gaps: &Gaps) -> impl Iterator<Item = (usize, Split)> {
    let in_gap =
        |(place, &part)| rules::Rules.splits(part).into_iter().map(move |split| (place, split));
    gaps.parts.iter().enumerate().flat_map(in_gap)
}

fn written_cell(from: &Row, to: &Row) -> usize {
    from.cells.iter().zip(&to.cells).take_while(|(before, after)| before == after).count()
}

impl PositionRules for Whole {
    type Position = Row;

    const IS_SUM: bool = true;

    fn moves(&self, row: &Row) -> Vec<Row> {
        let gaps = Gaps::new(row);
        moves_in(&gaps).map(|(place, split)| gaps.row_after(place, &split)).collect()
    }

    fn summary(&self, outcome: Outcome, is_lost: &dyn Fn(&Row) -> bool) -> Option<Summary> {
        let winning =
            moves_in(&self.0).filter(|(place, split)| is_lost(&self.0.row_after(*place, split)));
        let winning_moves =
            winning.map(|(place, split)| self.0.move_keys(Some(place), &split)).collect();
        Some(Summary { verdict: self.0.verdict(outcome), winning_moves })
    }

    fn name(&self, row: &Row) -> String {
        row.to_string().trim_end().to_owned()
    }

    fn describe_move(&self, from: &Row, to: &Row) -> String {
        let cell = written_cell(from, to);
        t!("strip-move", mark = &to.to_string()[cell..=cell], cell = (cell + 1).to_string())
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect, row: &Row, next: Option<&Row>) {
        let length = row.cells.len() as f32;
        let side = (rect.width() / length).min(rect.height()).min(40.0);
        let corner = rect.center() - vec2(length, 1.0) * side / 2.0;
        let written = next.map(|next| (written_cell(row, next), next));
        for (index, &mark) in row.cells.iter().enumerate() {
            let cell =
                Rect::from_min_size(corner + vec2(index as f32 * side, 0.0), Vec2::splat(side));
            match written.filter(|&(at, _)| at == index).and_then(|(_, next)| next.cells[index]) {
                Some(mark) => {
                    draw_box(canvas, cell, Colour::CellActive);
                    canvas.mark(cell, mark.symbol(), Colour::MoveMark);
                }
                None => draw_cell(canvas, cell, mark),
            }
        }
    }
}
