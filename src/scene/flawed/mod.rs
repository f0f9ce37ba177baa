//! A search with a bug switched on, played from its tape. Whatever it holds wrongly is flagged
//! with the right value.

mod departure;
mod narration;
mod stage;
mod tally;
mod timeline;

use std::sync::Arc;

use egui::{Rangef, Rect, Vec2};

use super::{
    Chart, Dispute, Fact, Item, Listing, Scene, Sheet, Shot, Words,
    card::{Card, Deck, Label},
    map, search,
};
use crate::{
    draw::Tone,
    flawed::{Belief, Flaw, Step, Tape},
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

pub struct FlawedScene {
    flaw: Flaw,
    tape: Tape,
    layout: SearchRun,
    look: Arc<dyn StateLook>,
    truth: Truth,
    stops: timeline::Stops,
    samples: Vec<tally::Tally>,
    departure: Departure,
}

impl FlawedScene {
    pub fn new(FlawedSearch { flaw, tape, layout, look, truth, right }: FlawedSearch) -> Self {
        let truth = Truth { solution: truth, code_count: right.0.graph().code_count() };
        Self {
            departure: Departure::of_search(&tape, &truth, right),
            stops: timeline::Stops::new(&tape, layout.start()),
            samples: tally::samples(&tape, &truth),
            flaw,
            tape,
            layout,
            look,
            truth,
        }
    }
}

impl Scene for FlawedScene {
    fn timeline(&self) -> &dyn Timeline {
        &self.stops
    }

    fn answer(&self) -> Answer {
        self.look.answer(self.layout.start(), self.tape.verdict(self.layout.start()))
    }

    fn words(&self) -> Words {
        Words { whole: self.look.whole(), ..search::words() }
    }

    fn size(&self) -> u32 {
        self.layout.solution().state_count()
    }

    fn usual_view(&self) -> StageView {
        map::usual_view(&self.layout)
    }

    fn at(&self, step: u64) -> Box<dyn Shot + '_> {
        let step = step.min(self.stops.last_step());
        let now = step.checked_sub(1).map(|index| self.tape.steps()[index as usize]);
        Box::new(FlawedShot {
            scene: self,
            deck: Deck { look: &*self.look, graph: self.layout.graph() },
            step,
            now,
        })
    }

    fn departure(&self) -> Option<&Departure> {
        Some(&self.departure)
    }
}

struct FlawedShot<'scene> {
    scene: &'scene FlawedScene,
    deck: Deck<'scene>,
    step: u64,
    /// `None` at step 0.
    now: Option<Step>,
}

impl FlawedScene {
    fn label(&self, state: StateId, belief: Belief) -> Label {
        let (short, long) = match (belief, self.tape.move_count(state)) {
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

impl<'scene> FlawedShot<'scene> {
    fn belief(&self, state: StateId) -> Belief {
        self.scene.tape.belief_at(state, self.step)
    }

    fn label(&self, state: StateId) -> Label {
        self.scene.label(state, self.belief(state))
    }

    fn card(&self, state: StateId) -> Card<'scene> {
        self.deck.card(state, self.label(state))
    }

    fn captioned(&self, from: StateId, to: StateId) -> (Card<'scene>, String) {
        (self.card(to), self.deck.look.describe_move(from, to).unwrap_or_default())
    }
}

impl Shot for FlawedShot<'_> {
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
        self.scene.size() <= map::MOST_STATES
    }

    fn draw_map(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        stage::draw_map(self, sheet, rect);
    }

    fn draw_close_up(&self, sheet: &mut Sheet<'_>, rect: Rect, _stride: Stride) {
        stage::draw_close_up(self, sheet, rect);
    }

    fn draw_shelf(&self, sheet: &mut Sheet<'_>, rect: Rect) -> Option<Rangef> {
        stage::draw_shelf(self, sheet, rect);
        None
    }

    fn dispute(&self, item: Item) -> Option<Dispute> {
        let (state, truth) = (item.state(), &self.scene.truth);
        let value = || {
            truth.of(state).map_or(t!("card-no-value").to_owned(), |value| Label::from(value).short)
        };
        truth
            .refutes(state, self.belief(state))
            .then(|| Dispute { source: t!("card-right-value"), value: value() })
    }

    fn default_item(&self) -> Option<Item> {
        Some(self.scene.layout.start().into())
    }

    fn facts(&self, item: Item) -> Vec<Fact> {
        let state = item.state();
        let Label { tone, long, .. } = self.label(state);
        let mover = self.deck.players(state).map(|[mover, _]| Fact::new(t!("fact-to-move"), mover));
        let value = Fact { tone: Some(tone), ..Fact::live(t!("fact-value"), long) };
        let deciding = timeline::deciding_step(&self.scene.tape, state).map(Fact::deciding);
        mover
            .into_iter()
            .chain([value])
            .chain(Fact::identity(self.deck.look, state))
            .chain(deciding)
            .collect()
    }

    fn draw_details(
        &self,
        sheet: &mut Sheet<'_>,
        rect: Rect,
        item: Item,
        _piece: Option<usize>,
    ) -> f32 {
        let (state, mut rest) = (item.state(), rect);
        let moves = self.scene.layout.moves(state);
        sheet.heading(&mut rest, &t!("fact-flawed-moves", count = moves.len()));
        self.deck
            .draw_list(sheet, &mut rest, moves.len(), |index| self.captioned(state, moves[index]));
        rest.top() - rect.top()
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        self.deck.card_size(space)
    }

    fn draw_portrait(&self, sheet: &mut Sheet<'_>, rect: Rect, item: Item) {
        self.card(item.state()).draw(sheet, rect);
    }
}
