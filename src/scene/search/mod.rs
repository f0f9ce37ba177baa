//! The retrograde search on show.

mod charts;
mod close_up;
mod inspector;
mod label;
mod layer;
mod map;
mod marks;
mod narration;
mod queue;

use std::sync::Arc;

use egui::{Rangef, Rect, Vec2};

use super::{Chart, Fact, Item, Listing, Scene, Sheet, Shot, Words, card::Deck, diagram::Diagram};
use crate::{
    draw::Tone,
    games::{Answer, Sides, StateLook},
    model::{Player, StateId, Value},
    playback::{
        Stride, Timeline,
        search::{Moment, SearchRun},
    },
};

/// The most states that are drawn as one graph.
const MAP_LIMIT: u32 = 500;

pub const WORDS: Words = Words {
    strides: ["Edge", "State", "Layer"],
    whole: None,
    item: "State",
    legend: &[
        ("W 3", Tone::Won, "won in 3"),
        ("L 2", Tone::Lost, "lost in 2"),
        ("D", Tone::Drawn, "draw"),
        ("2/5", Tone::Unknown, "unknown, 2 of 5 moves left"),
    ],
    shelf_share: 0.19,
};

pub struct SearchScene {
    run: SearchRun,
    look: Arc<dyn StateLook>,
    history: charts::History,
}

impl SearchScene {
    pub fn new(run: SearchRun, look: Arc<dyn StateLook>) -> Self {
        Self { history: charts::History::new(&run), run, look }
    }
}

impl Scene for SearchScene {
    fn timeline(&self) -> &dyn Timeline {
        &self.run
    }

    fn answer(&self) -> Answer {
        self.look.answer(self.run.start(), self.run.start_value())
    }

    fn words(&self) -> Words {
        Words { whole: self.look.whole(), ..WORDS }
    }

    fn size(&self) -> u32 {
        self.run.solution().state_count()
    }

    fn at(&self, step: u64) -> Box<dyn Shot + '_> {
        let (run, look, history) = (&self.run, &*self.look, &self.history);
        Box::new(SearchShot {
            run,
            look,
            deck: Deck { look, graph: run.graph() },
            history,
            now: run.at(step),
        })
    }
}

struct SearchShot<'scene> {
    run: &'scene SearchRun,
    look: &'scene dyn StateLook,
    deck: Deck<'scene>,
    history: &'scene charts::History,
    now: Moment<'scene>,
}

impl SearchShot<'_> {
    /// The names of the side to move and of the other, where the game has names for them.
    fn players(&self, state: StateId) -> Option<[&'static str; 2]> {
        let (sides, mover) = (self.look.sides()?, self.run.graph().mover(state));
        Some([mover, mover.opponent()].map(|player| sides.player_name(player)))
    }

    /// `stride` if this step ends one, and is not the step that decides the start.
    fn stride_ended(&self, stride: Stride) -> Stride {
        let step = self.now.step;
        let is_summed_up =
            step > 0 && step != self.run.answer_step() && self.run.is_stop(stride, step);
        if is_summed_up { stride } else { Stride::Fine }
    }

    fn tone(&self, state: StateId) -> Tone {
        self.now.value(state).map(Value::outcome).into()
    }
}

impl Shot for SearchShot<'_> {
    fn sentence(&self, stride: Stride) -> (String, Tone) {
        narration::sentence(self, stride)
    }

    fn listing(&self) -> Listing {
        narration::listing(self.now.event)
    }

    fn remarks(&self, piece: Option<usize>) -> Vec<String> {
        let key = self.look.sides().zip(piece).map(|(sides, piece)| {
            let (winner, piece) = (sides.player_name(Player::First), sides.pieces()[piece]);
            format!("{} 7: {winner} wins in 7 with {piece} there.", &winner[..1])
        });
        key.into_iter().chain(self.look.remark()).collect()
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        charts::all(self)
    }

    fn has_map(&self) -> bool {
        self.look.network().is_some() || self.run.solution().state_count() <= MAP_LIMIT
    }

    fn draw_map(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        let Some(network) = self.look.network() else { return map::draw(self, sheet, rect) };
        let label = |state| self.run.solution().outcome(state).map(|_| self.label(state));
        Diagram {
            network,
            label: &label,
            pen: &|step, repeat| self.pen(step, repeat),
            at_work: self.at_work(),
        }
        .draw(sheet, rect);
    }

    fn draw_close_up(&self, sheet: &mut Sheet<'_>, rect: Rect, stride: Stride) {
        if self.stride_ended(stride) == Stride::Coarse {
            layer::draw(self, sheet, rect);
        } else {
            close_up::draw(self, sheet, rect);
        }
    }

    fn draw_shelf(&self, sheet: &mut Sheet<'_>, rect: Rect) -> Option<Rangef> {
        queue::draw(self, sheet, rect);
        None
    }

    fn overlay_pieces(&self) -> &'static [&'static str] {
        self.look.sides().map_or(&[], Sides::pieces)
    }

    fn draw_overlay(&self, sheet: &mut Sheet<'_>, board: Rect, piece: Option<usize>) {
        if let Some(piece) = piece {
            inspector::draw_overlay(self, sheet, board, self.run.start(), piece);
        }
    }

    fn default_item(&self) -> Option<Item> {
        Some(self.run.start().into())
    }

    fn facts(&self, item: Item) -> Vec<Fact> {
        inspector::facts(self, StateId(item.0))
    }

    fn draw_details(
        &self,
        sheet: &mut Sheet<'_>,
        rect: Rect,
        item: Item,
        piece: Option<usize>,
    ) -> f32 {
        inspector::draw_details(self, sheet, rect, StateId(item.0), piece)
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        self.deck.card_size(space)
    }

    fn draw_portrait(&self, sheet: &mut Sheet<'_>, rect: Rect, item: Item) {
        self.card(StateId(item.0)).draw(sheet, rect);
    }
}
