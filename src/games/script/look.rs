//! A script's positions in words, and in the pictures that its `grid` gives.

use std::sync::{Arc, OnceLock};

use emath::{Align2, Rect, Vec2, vec2};

use super::{
    pictures::{Picture, Pictures, Rows},
    position::Positions,
};
use crate::{
    draw::{Canvas, Colour, Font, Pen, draw_name},
    games::StateLook,
    model::{Digraph, GameGraph, StateId},
    solve::{Cancelled, Monitor},
    text::{Message, shortened, t},
};

/// Names up to this long are said in a sentence.
const SHORT_NAME: usize = 12;

pub struct Pictured {
    pictures: Pictures,
    positions: Arc<Positions>,
    graph: Arc<Digraph>,
    /// The size of the start's picture, once that is known to have one.
    size: OnceLock<Vec2>,
    are_names_short: OnceLock<bool>,
}

/// Whether rows are words to be read, rather than the cells of a board.
fn is_text(rows: &[Vec<char>]) -> bool {
    rows.iter().any(|row| {
        row.len() != rows[0].len()
            || row.windows(2).any(|pair| pair[0] == ' ' && pair[1].is_ascii_digit())
    })
}

/// In cells. A letter of text is narrower than its line is tall.
fn extent(rows: &[Vec<char>]) -> Vec2 {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0) as f32;
    vec2(if is_text(rows) { columns * 0.5 } else { columns }, rows.len() as f32)
        .max(Vec2::splat(1.0))
}

/// The area of a picture in the middle of `rect`, and the side of one cell.
fn place(rows: &[Vec<char>], rect: Rect) -> (Rect, f32) {
    let side = (rect.size() / extent(rows)).min_elem().min(120.0);
    (Rect::from_center_size(rect.center(), extent(rows) * side), side)
}

/// Each cell's row, column, symbol and square.
fn cells(rows: &[Vec<char>], rect: Rect) -> impl Iterator<Item = (usize, usize, char, Rect)> {
    let (area, side) = place(rows, rect);
    rows.iter().enumerate().flat_map(move |(row, symbols)| {
        symbols.iter().enumerate().map(move |(column, &symbol)| {
            (
                row,
                column,
                symbol,
                Rect::from_min_size(
                    area.min + vec2(column as f32, row as f32) * side,
                    Vec2::splat(side),
                ),
            )
        })
    })
}

impl Pictured {
    pub fn new(pictures: Pictures, positions: Arc<Positions>, graph: Arc<Digraph>) -> Self {
        Self { pictures, positions, graph, size: OnceLock::new(), are_names_short: OnceLock::new() }
    }

    fn picture(&self, canvas: &dyn Canvas, state: StateId) -> Option<Rows> {
        match self.pictures.at_once(state) {
            Picture::OnItsWay if !canvas.redraw_soon() => self.pictures.awaited(state).rows(),
            picture => picture.rows(),
        }
    }
}

impl StateLook for Pictured {
    fn name(&self, state: StateId) -> String {
        self.positions.name(state).to_owned()
    }

    fn explain_name(&self) -> &'static str {
        t!("script-explain-name")
    }

    fn has_short_names(&self) -> bool {
        let is_short = |state| self.positions.name(state).len() <= SHORT_NAME;
        // A picture says more than the string behind it.
        self.size.get().is_none()
            && *self.are_names_short.get_or_init(|| self.graph.states().all(is_short))
    }

    fn why_over(&self, state: StateId) -> String {
        let position = shortened(self.positions.position(state).json(), 24);
        match self.graph.result(state) {
            Some(outcome) => t!("script-result", position = &position, result = outcome.word()),
            None => t!("explored-no-move").to_owned(),
        }
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        self.has_short_names().then(|| format!("{} → {}", self.name(from), self.name(to)))
    }

    /// The cells that change, those that are emptied first.
    fn move_areas(&self, rect: Rect, from: StateId, to: StateId) -> Vec<Rect> {
        let [before, after] = [from, to].map(|state| self.pictures.at_once(state).rows());
        let Some((before, after)) = before.zip(after).filter(|(rows, _)| !is_text(rows)) else {
            return Vec::new();
        };
        let changed = cells(&before, rect).filter_map(|(row, column, symbol, cell)| {
            Some((*after.get(row)?.get(column).filter(|&&then| then != symbol)?, cell))
        });
        let mut changed: Vec<_> = changed.collect();
        changed.sort_by_key(|&(symbol, _)| !". ".contains(symbol));
        changed.into_iter().map(|(_, cell)| cell).collect()
    }

    fn prepare(&self, monitor: &Monitor) -> Result<(), Cancelled> {
        self.pictures.begin_fetching(&self.positions, self.graph.code_count(), monitor)?;
        if let Some(rows) = self.pictures.at_once(StateId(0)).rows() {
            self.size.get_or_init(|| extent(&rows));
        }
        Ok(())
    }

    fn warnings(&self) -> Vec<Message> {
        self.pictures.warnings()
    }

    fn aspect(&self) -> f32 {
        self.size.get().map_or(1.5, |size| size.x / size.y)
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        state: StateId,
        next: Option<StateId>,
    ) {
        let Some(rows) = self.picture(canvas, state) else {
            return draw_name(canvas, rect, &self.name(state), Colour::Text);
        };
        let (area, side) = place(&rows, rect);
        if is_text(&rows) {
            for (index, row) in rows.iter().enumerate() {
                let at = area.left_top() + vec2(0.0, (index as f32 + 0.5) * side);
                canvas.text(
                    at,
                    Align2::LEFT_CENTER,
                    &String::from_iter(row),
                    Font::mono((side * 0.82).floor()),
                    Colour::Text,
                );
            }
            return;
        }
        let after = next.and_then(|next| self.picture(canvas, next));
        canvas.fill(area, 0.0, Colour::Cell);
        for (row, column, symbol, cell) in cells(&rows, rect) {
            let is_changing = after
                .as_ref()
                .and_then(|after| after.get(row)?.get(column))
                .is_some_and(|&then| then != symbol);
            if symbol == '#' || is_changing {
                canvas.fill(cell, 0.0, if is_changing { Colour::CellActive } else { Colour::Wall });
            }
            if side >= 6.0 {
                canvas.outline(cell.expand(0.5), 0.0, Pen::new(1.0, Colour::CellLine));
            }
            if !". #".contains(symbol) {
                canvas.mark(
                    cell,
                    symbol,
                    if symbol == 'O' { Colour::RedPiece } else { Colour::BlackPiece },
                );
            }
        }
    }
}
