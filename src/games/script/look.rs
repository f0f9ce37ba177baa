//! A script's positions in words, and in the pictures that its `grid` gives.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use egui::{Align2, Rect, Vec2, vec2};
use indexmap::IndexSet;

use super::{
    engine::{Script, locked},
    position::Spot,
};
use crate::{
    draw::{Canvas, Font, Ink, Pen, draw_name},
    games::StateLook,
    model::{Digraph, StateId},
    solve::Halt,
    text::{shortened, t},
};

/// The first pictures are made during the solve, so that a faulty `grid` is reported.
const PICTURES_AHEAD: usize = 500;
const MOST_PICTURES_KEPT: usize = 20_000;
const MOST_CELLS_ACROSS: usize = 40;
/// Names up to this long are said in a sentence.
const SHORT_NAME: usize = 12;

type Rows = Arc<[Vec<char>]>;

pub struct Pictured {
    script: Script,
    positions: IndexSet<Spot>,
    graph: Arc<Digraph>,
    gallery: Mutex<Gallery>,
    aspect: f32,
    has_short_names: bool,
}

#[derive(Default)]
struct Gallery {
    pictures: HashMap<StateId, Rows>,
    /// Why `grid` is no longer asked, once it has failed in the window.
    fault: Option<String>,
}

fn clipped(rows: &[String]) -> Rows {
    rows.iter()
        .take(MOST_CELLS_ACROSS)
        .map(|row| row.chars().take(MOST_CELLS_ACROSS).collect())
        .collect()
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
    pub fn new(
        mut script: Script,
        positions: IndexSet<Spot>,
        graph: Arc<Digraph>,
    ) -> Result<Self, Halt> {
        let mut gallery = Gallery::default();
        if script.defines("grid", 1) {
            for (state, spot) in graph.states().zip(&positions).take(PICTURES_AHEAD) {
                gallery.pictures.insert(state, clipped(&script.grid(spot)?));
            }
        }
        script.hand_to_window();
        let aspect = gallery
            .pictures
            .get(&StateId(0))
            .map(|rows| extent(rows))
            .map_or(1.5, |size| size.x / size.y);
        // A picture says more than the string behind it.
        let has_short_names = gallery.pictures.is_empty()
            && positions.iter().all(|spot| spot.name().len() <= SHORT_NAME);
        Ok(Self { script, positions, graph, gallery: Mutex::new(gallery), aspect, has_short_names })
    }

    fn picture(&self, state: StateId) -> Option<Rows> {
        let mut gallery = locked(&self.gallery);
        if !gallery.pictures.contains_key(&state)
            && gallery.fault.is_none()
            && self.script.defines("grid", 1)
        {
            if gallery.pictures.len() > MOST_PICTURES_KEPT {
                gallery.pictures.clear();
            }
            match self.script.grid(&self.positions[state.index()]) {
                Ok(rows) => drop(gallery.pictures.insert(state, clipped(&rows))),
                Err(halt) => gallery.fault = Some(t!("script-not-drawn", halt = halt.to_string())),
            }
        }
        gallery.pictures.get(&state).cloned()
    }
}

impl StateLook for Pictured {
    fn name(&self, state: StateId) -> String {
        self.positions[state.index()].name().to_owned()
    }

    fn explain_name(&self) -> &'static str {
        t!("script-explain-name")
    }

    fn has_short_names(&self) -> bool {
        self.has_short_names
    }

    fn why_over(&self, state: StateId) -> String {
        let spot = shortened(&self.positions[state.index()].to_string(), 24);
        match self.graph.result(state) {
            Some(outcome) => t!("script-result", spot = &spot, result = outcome.word()),
            None => t!("unfolded-no-move").to_owned(),
        }
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        self.has_short_names.then(|| format!("{} → {}", self.name(from), self.name(to)))
    }

    /// The cells that change, those that are emptied first.
    fn move_areas(&self, rect: Rect, from: StateId, to: StateId) -> Vec<Rect> {
        let Some((before, after)) =
            self.picture(from).zip(self.picture(to)).filter(|(rows, _)| !is_text(rows))
        else {
            return Vec::new();
        };
        let changed = cells(&before, rect).filter_map(|(row, column, symbol, cell)| {
            Some((*after.get(row)?.get(column).filter(|&&then| then != symbol)?, cell))
        });
        let mut changed: Vec<_> = changed.collect();
        changed.sort_by_key(|&(symbol, _)| !". ".contains(symbol));
        changed.into_iter().map(|(_, cell)| cell).collect()
    }

    fn remark(&self) -> Option<String> {
        locked(&self.gallery).fault.clone()
    }

    fn aspect(&self) -> f32 {
        self.aspect
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        state: StateId,
        next: Option<StateId>,
    ) {
        let Some(rows) = self.picture(state) else {
            return draw_name(canvas, rect, &self.name(state), Ink::Text);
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
                    Ink::Text,
                );
            }
            return;
        }
        let after = next.and_then(|next| self.picture(next));
        canvas.fill(area, 0.0, Ink::Cell);
        for (row, column, symbol, cell) in cells(&rows, rect) {
            let is_changing = after
                .as_ref()
                .and_then(|after| after.get(row)?.get(column))
                .is_some_and(|&then| then != symbol);
            if symbol == '#' || is_changing {
                canvas.fill(cell, 0.0, if is_changing { Ink::CellActive } else { Ink::Wall });
            }
            if side >= 6.0 {
                canvas.outline(cell.expand(0.5), 0.0, Pen::new(1.0, Ink::CellLine));
            }
            if !". #".contains(symbol) {
                canvas.mark(
                    cell,
                    symbol,
                    if symbol == 'O' { Ink::RedPiece } else { Ink::BlackPiece },
                );
            }
        }
    }
}
