//! The strip as whole positions, for the search.

use std::sync::Arc;

use egui::{Rect, Vec2, vec2};

use super::{
    picture::{draw_box, draw_cell},
    row::Row,
    rules::{Gaps, Rules, placement},
};
use crate::{
    draw::{Canvas, Ink},
    games::{
        Solved,
        unfolded::{self, Unfold},
    },
    model::{Nimber, SplitRules},
    playback::Plan,
    solve::{GrundyTable, Halt, Monitor},
    text::t,
};

/// Every position holds all of its cells.
const MOST_CELLS: u32 = 100;

struct Whole(Arc<GrundyTable>);

pub fn solve(gaps: &Gaps, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
    if gaps.length() > MOST_CELLS {
        return Err(Halt::Refused(unfolded::too_large(&t!("strip-size", count = MOST_CELLS))));
    }
    unfolded::solve(Whole(gaps.table(monitor)?), gaps.row.clone(), plan, monitor)
}

fn written_cell(from: &Row, to: &Row) -> usize {
    from.cells.iter().zip(&to.cells).take_while(|(before, after)| before == after).count()
}

impl Unfold for Whole {
    type Position = Row;

    fn moves(&self, row: &Row) -> Vec<Row> {
        let mut moves = Vec::new();
        for (part, start) in
            Gaps::new(row).into_iter().flat_map(|gaps| gaps.parts.into_iter().zip(gaps.starts))
        {
            Rules.visit_splits(part, |split| {
                let ((cell, mark), mut next) = (placement(&split), row.clone());
                next.cells[(start + cell) as usize] = Some(mark);
                moves.push(next);
            });
        }
        moves
    }

    fn value(&self, row: &Row) -> Nimber {
        Gaps::new(row).map_or(Nimber::ZERO, |gaps| self.0.sum(&gaps.parts))
    }

    fn name(&self, row: &Row) -> String {
        row.to_string()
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
                    draw_box(canvas, cell, Ink::CellActive);
                    canvas.mark(cell, mark.symbol(), Ink::MoveMark);
                }
                None => draw_cell(canvas, cell, mark),
            }
        }
    }
}
