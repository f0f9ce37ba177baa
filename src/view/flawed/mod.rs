//! A search with a bug switched on, played from its recording. Whatever it holds wrongly is flagged
//! with the right value.

mod departure;
mod narration;
mod stage;
mod tally;
mod timeline;

use std::sync::Arc;

use emath::{Rangef, Rect, Vec2};

use super::{
    Chart, Dispute, Fact, Item, Listing, MethodLabels, Painter, RunView, StepView,
    card::{Card, CardStyle, Label},
    map, search,
};
use crate::{
    draw::Tone,
    flawed::{Belief, Flaw, Recording, Step},
    games::{Answer, FlawedSearch, StateLook},
    model::{Outcome, StateId, Value},
    playback::{StageView, Stride, Timeline, search::SearchRun},
    solve::Solution,
    text::t,
};
pub use departure::Departure;

/// The real game's values.
struct Truth {
    solution: Solution,
    code_count: u32,
}

impl Truth {
    /// `None` for a state that exists only through the bug.
    fn of(&self, state: StateId) -> Option<Value> {
        (state.0 < self.code_count).then(|| self.solution.value(state))?
    }

    fn refutes(&self, state: StateId, belief: Belief) -> bool {
        self.of(state).map_or(belief.outcome().is_some(), |value| belief.contradicts(value))
    }
}

pub struct FlawedView {
    flaw: Flaw,
    recording: Recording,
    layout: SearchRun,
    look: Arc<dyn StateLook>,
    truth: Truth,
    stops: timeline::RecordingStops,
    samples: Vec<tally::Tally>,
    departure: Departure,
}

impl FlawedView {
    pub fn new(FlawedSearch { flaw, recording, layout, look, truth, right }: FlawedSearch) -> Self {
        let truth = Truth { solution: truth, code_count: right.0.graph().code_count() };
        Self {
            departure: Departure::of_search(&recording, &truth, right),
            stops: timeline::RecordingStops::new(&recording, layout.start()),
            samples: tally::samples(&recording, &truth),
            flaw,
            recording,
            layout,
            look,
            truth,
        }
    }
}

impl RunView for FlawedView {
    fn timeline(&self) -> &dyn Timeline {
        &self.stops
    }

    fn answer(&self) -> Answer {
        self.look.answer(self.layout.start(), self.recording.verdict(self.layout.start()))
    }

    fn labels(&self) -> MethodLabels {
        MethodLabels { whole: self.look.whole(), ..search::labels() }
    }

    fn size(&self) -> u32 {
        self.layout.solution().state_count()
    }

    fn usual_view(&self) -> StageView {
        map::usual_view(&self.layout)
    }

    fn at(&self, step: u64) -> Box<dyn StepView + '_> {
        let step = step.min(self.stops.last_step());
        let now = step.checked_sub(1).map(|index| self.recording.steps()[index as usize]);
        Box::new(FlawedStep {
            run_view: self,
            style: CardStyle { look: &*self.look, graph: self.layout.graph() },
            step,
            now,
        })
    }

    fn departure(&self) -> Option<&Departure> {
        Some(&self.departure)
    }
}

struct FlawedStep<'view> {
    run_view: &'view FlawedView,
    style: CardStyle<'view>,
    step: u64,
    /// `None` at step 0.
    now: Option<Step>,
}

impl FlawedView {
    fn label(&self, state: StateId, belief: Belief) -> Label {
        let (short, long) = match (belief, self.recording.move_count(state)) {
            (Belief::Valued(value), _) => return value.into(),
            (Belief::Unmeasured(Outcome::Win), _) => (t!("card-won-letter"), t!("card-won")),
            (Belief::Unmeasured(_), _) => (t!("card-lost-letter"), t!("card-lost")),
            (Belief::Open, _) => (t!("card-open"), t!("card-open")),
            (Belief::Unknown(_), _) if self.flaw == Flaw::CycleIsDraw => ("?", t!("card-unknown")),
            (Belief::Unknown(left), moves) => return Label::of_counter(left, moves),
        };
        Label { tone: belief.outcome().into(), short: short.to_owned(), long: long.to_owned() }
    }
}

impl<'view> FlawedStep<'view> {
    fn belief(&self, state: StateId) -> Belief {
        self.run_view.recording.belief_at(state, self.step)
    }

    fn label(&self, state: StateId) -> Label {
        self.run_view.label(state, self.belief(state))
    }

    fn card(&self, state: StateId) -> Card<'view> {
        self.style.card(state, self.label(state))
    }

    fn captioned(&self, from: StateId, to: StateId) -> (Card<'view>, String) {
        (self.card(to), self.style.look.describe_move(from, to).unwrap_or_default())
    }
}

impl StepView for FlawedStep<'_> {
    fn sentence(&self, _stride: Stride) -> (String, Tone) {
        narration::sentence(self)
    }

    fn listing(&self) -> Listing {
        narration::listing(self)
    }

    fn remarks(&self, _piece: Option<usize>) -> Vec<String> {
        Vec::new()
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        tally::charts(self)
    }

    fn has_map(&self) -> bool {
        self.run_view.size() <= map::MOST_STATES
    }

    fn draw_map(&self, painter: &mut Painter<'_>, rect: Rect) {
        stage::draw_map(self, painter, rect);
    }

    fn draw_close_up(&self, painter: &mut Painter<'_>, rect: Rect, _stride: Stride) {
        stage::draw_close_up(self, painter, rect);
    }

    fn draw_work_panel(&self, painter: &mut Painter<'_>, rect: Rect) -> Option<Rangef> {
        stage::draw_work_panel(self, painter, rect);
        None
    }

    fn dispute(&self, item: Item) -> Option<Dispute> {
        let (state, truth) = (item.state(), &self.run_view.truth);
        let value = || {
            truth.of(state).map_or(t!("card-no-value").to_owned(), |value| Label::from(value).short)
        };
        truth
            .refutes(state, self.belief(state))
            .then(|| Dispute { source: t!("card-right-value"), value: value() })
    }

    fn default_item(&self) -> Option<Item> {
        Some(self.run_view.layout.start().into())
    }

    fn facts(&self, item: Item) -> Vec<Fact> {
        let state = item.state();
        let Label { tone, long, .. } = self.label(state);
        let mover =
            self.style.players(state).map(|[mover, _]| Fact::new(t!("fact-to-move"), mover));
        let value = Fact { tone: Some(tone), ..Fact::live(t!("fact-value"), long) };
        let deciding = timeline::deciding_step(&self.run_view.recording, state).map(Fact::deciding);
        mover
            .into_iter()
            .chain([value])
            .chain(Fact::identity(self.style.look, state))
            .chain(deciding)
            .collect()
    }

    fn draw_details(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        item: Item,
        _piece: Option<usize>,
    ) -> f32 {
        let (state, mut rest) = (item.state(), rect);
        let moves = self.run_view.layout.moves(state);
        painter.heading(&mut rest, &t!("fact-flawed-moves", count = moves.len()));
        self.style.draw_list(painter, &mut rest, moves.len(), |index| {
            self.captioned(state, moves[index])
        });
        rest.top() - rect.top()
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        self.style.card_size(space)
    }

    fn draw_portrait(&self, painter: &mut Painter<'_>, rect: Rect, item: Item) {
        self.card(item.state()).draw(painter, rect);
    }
}
