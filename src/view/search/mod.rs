//! The retrograde search on show.

mod charts;
mod close_up;
mod inspector;
mod label;
mod layer;
mod marks;
mod mosaic;
mod narration;
mod probe;
mod queue;

pub(super) use narration::pseudocode;
pub(super) use probe::record_of_edge;

use std::sync::Arc;

use emath::{Pos2, Rangef, Rect, Vec2};

use super::{
    Chart, Fact, Item, Listing, MethodLabels, Painter, Prover, Question, RunView, StepView,
    card::{Card, CardStyle},
    diagram::Diagram,
    map::{self, Map},
    quiz,
};
use crate::{
    draw::Tone,
    games::{Answer, Sides, StateLook},
    model::{Player, StateId, Value},
    playback::{
        StageView, Stride, Timeline,
        search::{Event, Moment, SearchRun},
    },
    text::{Message, t},
};

pub fn labels() -> MethodLabels {
    MethodLabels {
        strides: [t!("words-edge"), t!("words-state"), t!("words-layer")],
        whole: None,
        item: t!("words-state"),
        has_nimbers: false,
        legend: || {
            vec![
                (t!("legend-won-sample"), Tone::Won, t!("legend-won")),
                (t!("legend-lost-sample"), Tone::Lost, t!("legend-lost")),
                (t!("card-draw-short"), Tone::Drawn, t!("card-draw")),
                ("2/5", Tone::Unknown, t!("legend-counter")),
            ]
        },
        work_panel_share: 0.19,
    }
}

pub struct SearchView {
    run: SearchRun,
    look: Arc<dyn StateLook>,
    history: charts::History,
}

impl SearchView {
    pub fn new(run: SearchRun, look: Arc<dyn StateLook>) -> Self {
        Self { history: charts::History::new(&run), run, look }
    }
}

impl RunView for SearchView {
    fn timeline(&self) -> &dyn Timeline {
        &self.run
    }

    fn answer(&self) -> Answer {
        self.look.answer(self.run.start(), self.run.start_value())
    }

    fn labels(&self) -> MethodLabels {
        MethodLabels { whole: self.look.whole(), ..labels() }
    }

    fn warnings(&self) -> Vec<Message> {
        self.look.warnings()
    }

    fn question(&self, step: u64) -> Option<Question> {
        quiz::of_search(&self.run, &*self.look, step)
    }

    fn size(&self) -> u32 {
        self.run.solution().state_count()
    }

    fn prover(&self) -> Option<Prover<'_>> {
        Some(Prover { run: &self.run, look: &*self.look })
    }

    fn usual_view(&self) -> StageView {
        map::usual_view(&self.run)
    }

    fn at(&self, step: u64) -> Box<dyn StepView + '_> {
        let (run, look, history) = (&self.run, &*self.look, &self.history);
        Box::new(SearchStep {
            run,
            look,
            style: CardStyle { look, graph: run.graph() },
            history,
            now: run.at(step),
        })
    }
}

struct SearchStep<'view> {
    run: &'view SearchRun,
    look: &'view dyn StateLook,
    style: CardStyle<'view>,
    history: &'view charts::History,
    now: Moment<'view>,
}

impl SearchStep<'_> {
    /// `stride` if this step ends one, and is not the step that decides the start.
    fn stride_ended(&self, stride: Stride) -> Stride {
        let step = self.now.step;
        let is_summed_up =
            step > 0 && step != self.run.answer_step() && self.run.is_stop(stride, step);
        if is_summed_up { stride } else { Stride::Fine }
    }

    fn draw_by_distance(&self, painter: &mut Painter<'_>, rect: Rect) {
        if self.run.solution().state_count() > map::MOST_STATES {
            return mosaic::draw(self, painter, rect);
        }
        let card = |state| match self.now.event {
            Some(Event::Edge { edge, to }) if edge.from == state => {
                Card { next: Some(to), ..self.card(state) }
            }
            _ => self.card(state),
        };
        let map = Map {
            run: self.run,
            style: self.style,
            card: &card,
            pen: &|step| self.pen(step, 0),
            at_work: self.at_work(),
            frontier: self.now.pop.as_ref().and_then(|pop| pop.value.distance()),
            is_known: &|state| self.now.value(state).is_some(),
        };
        map.draw(painter, rect);
    }

    fn tone(&self, state: StateId) -> Tone {
        self.now.value(state).map(Value::outcome).into()
    }
}

impl StepView for SearchStep<'_> {
    fn sentence(&self, stride: Stride) -> (String, Tone) {
        narration::sentence(self, stride)
    }

    fn listing(&self) -> Listing {
        narration::listing(self.now.event)
    }

    fn remarks(&self, piece: Option<usize>) -> Vec<String> {
        let key = self.look.sides().zip(piece).map(|(sides, piece)| {
            let (winner, piece) = (sides.player_name(Player::First), &sides.pieces()[piece]);
            t!(
                "legend-overlay",
                initial = winner.chars().take(1).collect::<String>(),
                winner = winner,
                piece = piece
            )
        });
        key.into_iter().chain(self.look.remark()).collect()
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        charts::all(self)
    }

    fn has_map(&self) -> bool {
        true
    }

    fn draw_map(&self, painter: &mut Painter<'_>, rect: Rect) {
        let Some(network) = self.look.network() else {
            return self.draw_by_distance(painter, rect);
        };
        let label = |state| self.run.solution().outcome(state).map(|_| self.label(state));
        Diagram {
            network,
            label: &label,
            pen: &|step, repeat| self.pen(step, repeat),
            at_work: self.at_work(),
        }
        .draw(painter, rect);
    }

    fn draw_close_up(&self, painter: &mut Painter<'_>, rect: Rect, stride: Stride) {
        if self.stride_ended(stride) == Stride::Coarse {
            layer::draw(self, painter, rect);
        } else {
            close_up::draw(self, painter, rect);
        }
    }

    fn draw_work_panel(&self, painter: &mut Painter<'_>, rect: Rect) -> Option<Rangef> {
        queue::draw(self, painter, rect);
        None
    }

    fn overlay_pieces(&self) -> &'static [Message] {
        self.look.sides().map_or(&[], Sides::pieces)
    }

    fn draw_overlay(&self, painter: &mut Painter<'_>, board: Rect, piece: Option<usize>) {
        if let Some(piece) = piece {
            inspector::draw_overlay(self, painter, board, self.run.start(), piece);
        }
    }

    fn dragged(&self, rect: Rect, item: Item, ends: [Pos2; 2]) -> Option<Item> {
        self.look.sides()?.dragged(rect, item.state(), ends).map(Item::from)
    }

    fn draw_pieces(&self, painter: &mut Painter<'_>, rect: Rect, item: Item) {
        self.look.draw_state(painter.canvas, rect, item.state(), None);
    }

    fn default_item(&self) -> Option<Item> {
        Some(self.run.start().into())
    }

    fn facts(&self, item: Item) -> Vec<Fact> {
        inspector::facts(self, item.state())
    }

    fn draw_details(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        item: Item,
        piece: Option<usize>,
    ) -> f32 {
        inspector::draw_details(self, painter, rect, item.state(), piece)
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        self.style.card_size(space)
    }

    fn draw_portrait(&self, painter: &mut Painter<'_>, rect: Rect, item: Item) {
        self.card(item.state()).draw(painter, rect);
    }
}
