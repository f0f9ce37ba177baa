//! The strip as whole positions, for the search.

use std::sync::Arc;

use egui::{Rect, Vec2, vec2};
use serde_json::json;

use super::{
    look::verdict_for,
    picture::{draw_box, draw_cell},
    row::Row,
    rules::{Gaps, Rules, placement},
};
use crate::{
    draw::{Canvas, Colour},
    games::{PartLook, unfolded::Unfold},
    model::{Outcome, Split, SplitRules},
    text::{Message, m, t},
};

/// Every position holds all of its cells.
const MOST_CELLS: u32 = 100;

#[derive(Clone)]
pub struct Whole(pub Arc<Gaps>);

/// Visits each move with the place of its gap, and the row that it leaves.
fn visit_moves(gaps: &Gaps, mut visit: impl FnMut(usize, Split, Row)) {
    for (place, (&part, start)) in gaps.parts.iter().zip(&gaps.starts).enumerate() {
        Rules.visit_splits(part, |split| {
            let ((cell, mark), mut next) = (placement(&split), gaps.row.clone());
            next.cells[(start + cell) as usize] = Some(mark);
            visit(place, split, next);
        });
    }
}

fn written_cell(from: &Row, to: &Row) -> usize {
    from.cells.iter().zip(&to.cells).take_while(|(before, after)| before == after).count()
}

impl Unfold for Whole {
    type Position = Row;

    fn start(&self) -> Result<Row, Message> {
        if self.0.length() > MOST_CELLS {
            return Err(m!("strip-size", count = MOST_CELLS));
        }
        Ok(self.0.row.clone())
    }

    fn moves(&self, row: &Row, most: usize) -> Vec<Row> {
        let mut moves = Vec::new();
        if let Ok(gaps) = Gaps::new(row) {
            visit_moves(&gaps, |_, _, next| moves.push(next));
        }
        moves.truncate(most);
        moves
    }

    fn verdict(&self, outcome: Outcome) -> &'static str {
        verdict_for(outcome, self.0.is_alices_turn())
    }

    fn judge_answer(&self, case: usize, outcome: Outcome) -> String {
        format!("Case {case}: {}", self.verdict(outcome))
    }

    fn report(&self, outcome: Outcome, is_lost: &dyn Fn(&Row) -> bool) -> serde_json::Value {
        let mut winning = Vec::new();
        visit_moves(&self.0, |place, split, next| {
            winning.extend(is_lost(&next).then(|| self.0.move_keys(Some(place), &split)));
        });
        json!({ "verdict": self.verdict(outcome), "grundy": null, "winning_moves": winning })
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
                    draw_box(canvas, cell, Colour::CellActive);
                    canvas.mark(cell, mark.symbol(), Colour::MoveMark);
                }
                None => draw_cell(canvas, cell, mark),
            }
        }
    }
}
