//! A script's positions in words, and in the pictures that its `grid` gives.

use std::sync::{Arc, OnceLock};

use emath::{Rect, Vec2};

use super::{
    cells::{cells, draw_cells, extent, folded, is_text, place},
    pictures::{Picture, Pictures},
    position::Positions,
};
use crate::{
    draw::{Canvas, Colour, draw_name},
    games::{Frame, StateLook, grid::spell_step},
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

impl Pictured {
    pub fn new(pictures: Pictures, positions: Arc<Positions>, graph: Arc<Digraph>) -> Self {
        Self { pictures, positions, graph, size: OnceLock::new(), are_names_short: OnceLock::new() }
    }

    fn picture(&self, canvas: &dyn Canvas, state: StateId) -> Picture {
        match self.pictures.at_once(state) {
            Picture::OnItsWay if !canvas.redraw_soon() => self.pictures.awaited(state),
            picture => picture,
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
            Some(_) if self.size.get().is_some() => t!("script-final").to_owned(),
            Some(outcome) => t!("script-result", position = &position, result = outcome.word()),
            None => t!("explored-no-move").to_owned(),
        }
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        self.has_short_names().then(|| format!("{} → {}", self.name(from), self.name(to)))
    }

    /// Where one mark is added, or one piece moves. Cells between walls are signs, and not squares.
    fn spell_move(&self, from: StateId, to: StateId) -> Option<String> {
        let [before, after] = [from, to].map(|state| self.pictures.at_once(state).rows());
        let on_board =
            before.zip(after).filter(|(rows, _)| !is_text(rows)).and_then(|(before, after)| {
                let changed = cells(&before, Rect::ZERO).filter_map(|(row, column, symbol, _)| {
                    let then = *after.get(row)?.get(column)?;
                    let is_sign = before[row].iter().filter(|&&own| own != '#').count() == 1
                        && before[row].len() > 1;
                    (then != symbol && !is_sign).then_some(((row, column), symbol, then))
                });
                match changed.collect::<Vec<_>>()[..] {
                    [((row, column), '.' | ' ', mark)] => Some(t!(
                        "grid-put",
                        piece = mark.to_string(),
                        row = row + 1,
                        column = column + 1
                    )),
                    [(from, piece, '.' | ' '), (to, _, same)]
                    | [(to, _, same), (from, piece, '.' | ' ')]
                        if piece == same =>
                    {
                        Some(spell_step(piece, [from, to]))
                    }
                    _ => None,
                }
            });
        on_board.or_else(|| self.describe_move(from, to))
    }

    fn frame(&self, rect: Rect, state: StateId) -> Option<Frame> {
        let rows = self.pictures.at_once(state).rows().filter(|rows| !is_text(rows))?;
        Some(Frame::of_size(place(&rows, rect).0, rows.len(), rows.first()?.len()))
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
        let picture = self.picture(canvas, state);
        if matches!(picture, Picture::OnItsWay) {
            return;
        }
        let Some(rows) = picture.rows() else {
            // Where room is short, the brackets go before anything in them does.
            let name = self.positions.name(state);
            let bare = name
                .strip_prefix('[')
                .and_then(|name| name.strip_suffix(']'))
                .filter(|bare| !bare.is_empty() && rect.width() < 48.0);
            return draw_name(canvas, rect, bare.unwrap_or(name), Colour::Text);
        };
        let after = next.and_then(|next| self.picture(canvas, next).rows());
        let (after, least) = (after.as_deref(), canvas.least_text().max(10.0) * 1.1);
        match folded(&rows, rect, least) {
            Some(rows) => draw_cells(
                canvas,
                rect,
                &rows,
                after.and_then(|after| folded(after, rect, least)).as_deref(),
            ),
            None => draw_cells(canvas, rect, &rows, after),
        }
    }
}
