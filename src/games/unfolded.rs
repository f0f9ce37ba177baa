//! A sum of parts as one graph of whole positions, so that the search can solve it too.

use std::{hash::Hash, sync::Arc};

use egui::{Align2, Rect};
use indexmap::IndexSet;

use super::{Solved, StateLook};
use crate::{
    draw::{Canvas, Font, Ink},
    model::{Nimber, Outcome, StateId},
    playback::{Method, Plan},
    solve::{Expansion, Explored, Halt, Monitor, explore},
    text::t,
};

const MOST_POSITIONS: usize = 200_000;

/// The rules of a game, applied to whole positions.
pub trait Unfold: Send + Sync + 'static {
    type Position: Hash + Eq + Send + Sync;

    fn moves(&self, position: &Self::Position) -> Vec<Self::Position>;

    /// The xor of the position's parts, from the Grundy table.
    fn value(&self, position: &Self::Position) -> Nimber;

    fn name(&self, position: &Self::Position) -> String;

    fn describe_move(&self, from: &Self::Position, to: &Self::Position) -> String;

    fn draw(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        position: &Self::Position,
        next: Option<&Self::Position>,
    );
}

struct Unfolded<U: Unfold> {
    game: U,
    positions: IndexSet<U::Position>,
    is_misere: bool,
}

pub fn solve<U: Unfold>(
    game: U,
    start: U::Position,
    plan: Plan,
    monitor: &Monitor,
) -> Result<Solved, Halt> {
    let is_misere = plan.method == Method::Misere;
    let expand = |position: &U::Position| {
        let moves = game.moves(position);
        Ok(if is_misere && moves.is_empty() {
            Expansion::Over(Outcome::Win)
        } else {
            Expansion::Moves(moves)
        })
    };
    let too_many = |bound: &str, _: &U::Position| too_large(bound);
    let Explored { positions, graph } = explore(start, expand, MOST_POSITIONS, too_many, monitor)?;
    let look = Arc::new(Unfolded { game, positions, is_misere });
    Solved::of_graph(Arc::new(graph), vec![StateId(0)], look, plan, monitor)
}

/// Why a position with more than `limit` of something is refused.
pub fn too_large(limit: &str) -> String {
    t!("unfolded-too-large", limit = limit)
}

impl<U: Unfold> StateLook for Unfolded<U> {
    fn name(&self, state: StateId) -> String {
        self.game.name(&self.positions[state.index()])
    }

    fn explain_name(&self) -> &'static str {
        t!("unfolded-explain-name")
    }

    fn why_over(&self, _state: StateId) -> String {
        if self.is_misere { t!("unfolded-no-move-misere") } else { t!("unfolded-no-move") }
            .to_owned()
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        Some(self.game.describe_move(&self.positions[from.index()], &self.positions[to.index()]))
    }

    fn remark(&self) -> Option<String> {
        let remark = if self.is_misere { t!("unfolded-misere") } else { t!("unfolded-normal") };
        Some(remark.to_owned())
    }

    fn aspect(&self) -> f32 {
        1.3
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        state: StateId,
        next: Option<StateId>,
    ) {
        let (position, next) =
            (&self.positions[state.index()], next.map(|next| &self.positions[next.index()]));
        if self.is_misere {
            return self.game.draw(canvas, rect, position, next);
        }
        let height = (rect.height() * 0.36).min(26.0);
        let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - height);
        self.game.draw(canvas, picture, position, next);
        let text = format!("G = {}", self.game.value(position));
        canvas.fitted(caption, Align2::CENTER_CENTER, &text, Font::bold(height * 0.85), Ink::Text);
    }
}
