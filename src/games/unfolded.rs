//! A sum of parts as one graph of whole positions, so that the search can solve it too.

use std::{hash::Hash, io, sync::Arc};

use egui::{Align2, Rect};
use indexmap::IndexSet;

use super::{Position, Solved, StateLook};
use crate::{
    draw::{Canvas, Colour, Font},
    model::{Outcome, StateId, Value},
    playback::{Method, Plan},
    solve::{Expansion, Explored, Halt, Labelling, Monitor, Searchable, Solution, explore},
    text::{Message, m, t},
};

const MOST_POSITIONS: usize = 200_000;
const START: StateId = StateId(0);

/// The rules of a game, applied to whole positions.
pub trait Unfold: Clone + Send + Sync + 'static {
    type Position: Hash + Eq + Send + Sync;

    /// Or the limit that it is past, such as `100 cells`.
    fn start(&self) -> Result<Self::Position, Message>;

    /// The first `most` of the positions that a move leads to, each once.
    fn moves(&self, position: &Self::Position, most: usize) -> Vec<Self::Position>;

    /// The start's short answer.
    fn verdict(&self, outcome: Outcome) -> &'static str;

    fn judge_answer(&self, _case: usize, outcome: Outcome) -> String {
        self.verdict(outcome).to_owned()
    }

    /// What `solve --json` prints where there are no Grundy values.
    fn report(
        &self,
        outcome: Outcome,
        is_lost: &dyn Fn(&Self::Position) -> bool,
    ) -> serde_json::Value;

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
    /// `None` in misère play, which they do not decide.
    values: Option<Labelling>,
}

fn unfold<U: Unfold>(
    game: &U,
    is_misere: bool,
    monitor: &Monitor,
) -> Result<Explored<U::Position>, Halt> {
    let too_large = |limit: Message| {
        if is_misere {
            m!("unfolded-too-large-misere", limit = limit)
        } else {
            m!("unfolded-too-large", limit = limit)
        }
    };
    let expand = |position: &U::Position| {
        // With the position itself, that many are past the limit already.
        let moves = game.moves(position, MOST_POSITIONS);
        Ok(if is_misere && moves.is_empty() {
            Expansion::Over(Outcome::Win)
        } else {
            Expansion::Moves(moves)
        })
    };
    let start = game.start().map_err(|limit| Halt::Refused(too_large(limit)))?;
    explore(start, expand, MOST_POSITIONS, |limit, _| too_large(limit), monitor)
}

pub fn solve<U: Unfold>(game: U, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
    let is_misere = plan.method == Method::Misere;
    let Explored { positions, graph } = unfold(&game, is_misere, monitor)?;
    let values = (!is_misere).then(|| Labelling::new(&graph, monitor)).transpose()?;
    let look = Arc::new(Unfolded { game, positions, values });
    Solved::of_graph(Arc::new(graph), vec![START], look, plan, monitor)
}

/// A position in which whoever makes the last move loses.
pub struct Misere<U>(pub U);

struct Searched<P> {
    positions: IndexSet<P>,
    solution: Solution,
}

impl<P> Searched<P> {
    fn value(&self, place: usize) -> Value {
        self.solution.value(StateId(place as u32)).unwrap_or(Value::Draw)
    }

    fn outcome(&self) -> Outcome {
        self.value(START.index()).outcome()
    }
}

impl<U: Unfold> Misere<U> {
    fn searched(&self, monitor: &Monitor) -> Result<Searched<U::Position>, Halt> {
        let Explored { positions, graph } = unfold(&self.0, true, monitor)?;
        Ok(Searched { positions, solution: graph.search(monitor)? })
    }
}

impl<U: Unfold> Position for Misere<U> {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        solve(self.0.clone(), Plan { method: Method::Misere, ..plan }, monitor)
    }

    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        Ok(self.0.verdict(self.searched(monitor)?.outcome()).to_owned())
    }

    fn judge_answer(&self, case: usize, monitor: &Monitor) -> Result<String, Halt> {
        Ok(self.0.judge_answer(case, self.searched(monitor)?.outcome()))
    }

    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt> {
        let searched = self.searched(monitor)?;
        let is_lost = |position: &U::Position| {
            let place = searched.positions.get_index_of(position);
            place.is_some_and(|place| searched.value(place).outcome() == Outcome::Loss)
        };
        Ok(self.0.report(searched.outcome(), &is_lost).to_string())
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let searched = self.searched(&Monitor::default()).map_err(io::Error::other)?;
        searched.positions.iter().enumerate().try_for_each(|(place, position)| {
            writeln!(out, "{} {}", self.0.name(position), searched.value(place))
        })
    }
}

impl<U: Unfold> Unfolded<U> {
    fn is_misere(&self) -> bool {
        self.values.is_none()
    }
}

impl<U: Unfold> StateLook for Unfolded<U> {
    fn name(&self, state: StateId) -> String {
        self.game.name(&self.positions[state.index()])
    }

    fn explain_name(&self) -> &'static str {
        t!("unfolded-explain-name")
    }

    fn why_over(&self, _state: StateId) -> String {
        if self.is_misere() { t!("unfolded-no-move-misere") } else { t!("unfolded-no-move") }
            .to_owned()
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        Some(self.game.describe_move(&self.positions[from.index()], &self.positions[to.index()]))
    }

    fn remark(&self) -> Option<String> {
        let remark = if self.is_misere() { t!("unfolded-misere") } else { t!("unfolded-normal") };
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
        let Some(value) = self.values.as_ref().and_then(|values| values.finite(state)) else {
            return self.game.draw(canvas, rect, position, next);
        };
        let height = (rect.height() * 0.36).min(26.0);
        let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - height);
        self.game.draw(canvas, picture, position, next);
        let text = format!("G = {value}");
        canvas.fitted(
            caption,
            Align2::CENTER_CENTER,
            &text,
            Font::bold(height * 0.85),
            Colour::Text,
        );
    }
}
