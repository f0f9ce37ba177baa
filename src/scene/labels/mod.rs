//! Grundy values on a graph, on show: state by state, and then the sum of the tokens.

mod charts;
mod narration;
mod probe;
mod stage;

use std::{collections::BTreeSet, sync::Arc};

use egui::{Rangef, Rect, Vec2};

use super::{
    Chart, Fact, Item, Listing, Question, Scene, Sheet, Shot, Words,
    card::{Card, Deck, Label},
    nimbers::{set_text, tone},
    quiz,
};
use crate::{
    draw::Tone,
    games::{Answer, StateLook},
    model::{GameGraph, Grundy, Nimber, StateId},
    playback::{
        StageView, Stride, Timeline,
        labels::{Event, LabelRun},
    },
    text::{grouped, t},
};

pub struct LabelScene {
    run: LabelRun,
    look: Arc<dyn StateLook>,
    history: charts::History,
}

impl LabelScene {
    pub fn new(run: LabelRun, look: Arc<dyn StateLook>) -> Self {
        Self { history: charts::History::new(&run), run, look }
    }
}

impl Scene for LabelScene {
    fn timeline(&self) -> &dyn Timeline {
        &self.run
    }

    fn answer(&self) -> Answer {
        self.run.sum.outcome.into()
    }

    fn words(&self) -> Words {
        Words {
            strides: [t!("words-move"), t!("words-state"), t!("words-round")],
            whole: None,
            item: t!("words-state"),
            has_nimbers: true,
            legend: || {
                vec![
                    ("0", Tone::Lost, t!("card-lost")),
                    ("3", Tone::Won, t!("card-won")),
                    ("∞", Tone::Drawn, t!("legend-infinite")),
                ]
            },
            shelf_share: 0.25,
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.look.warnings()
    }

    fn question(&self, step: u64) -> Option<Question> {
        quiz::of_labels(&self.run, &*self.look, step)
    }

    fn size(&self) -> u32 {
        self.run.graph.code_count()
    }

    fn usual_view(&self) -> StageView {
        let moves = self.run.graph.move_count();
        StageView::usual(self.size() as usize, moves)
    }

    fn at(&self, step: u64) -> Box<dyn Shot + '_> {
        let (run, deck) = (&self.run, Deck { look: &*self.look, graph: &*self.run.graph });
        Box::new(LabelShot { run, deck, history: &self.history, step, event: run.event(step) })
    }
}

struct LabelShot<'scene> {
    run: &'scene LabelRun,
    deck: Deck<'scene>,
    history: &'scene charts::History,
    step: u64,
    event: Option<Event>,
}

impl<'scene> LabelShot<'scene> {
    fn value(&self, state: StateId) -> Option<Grundy> {
        self.run.value(state, self.step)
    }

    /// The finite values known so far among `states`.
    fn values_of(&self, states: &[StateId]) -> BTreeSet<Nimber> {
        states.iter().filter_map(|&state| self.value(state)?.finite()).collect()
    }

    /// The state that is getting its value, with the moves that have been looked at.
    fn in_progress(&self) -> Option<(StateId, &'scene [StateId])> {
        match self.event? {
            Event::Option { state, index } => {
                Some((state, &self.run.graph.targets(state)[..=index]))
            }
            Event::Label { state } => Some((state, self.run.graph.targets(state))),
            _ => None,
        }
    }

    fn label(&self, state: StateId) -> Label {
        let (tone, short) = match self.value(state) {
            None => {
                return Label {
                    tone: Tone::Unknown,
                    short: "?".to_owned(),
                    long: t!("card-unknown").to_owned(),
                };
            }
            Some(Grundy::Finite(value)) => (tone(value), value.to_string()),
            Some(Grundy::Infinite) => {
                let reached = self.values_of(self.run.graph.targets(state));
                let tone = if reached.contains(&Nimber::ZERO) { Tone::Won } else { Tone::Drawn };
                (tone, format!("∞{}", set_text(&reached).replace(' ', "")))
            }
        };
        Label { tone, long: format!("G = {short}"), short }
    }

    fn card(&self, state: StateId) -> Card<'scene> {
        self.deck.card(state, self.label(state))
    }

    fn captioned(&self, from: StateId, index: usize) -> (Card<'scene>, String) {
        let to = self.run.graph.targets(from)[index];
        (self.card(to), self.deck.look.describe_move(from, to).unwrap_or_default())
    }
}

impl Shot for LabelShot<'_> {
    fn sentence(&self, stride: Stride) -> (String, Tone) {
        narration::sentence(self, stride)
    }

    fn listing(&self) -> Listing {
        narration::listing(self)
    }

    fn remarks(&self, _piece: Option<usize>) -> Vec<String> {
        let has_infinite = self.history.has_infinite();
        let key = has_infinite.then(|| t!("legend-after-infinity").to_owned());
        key.into_iter().chain(self.deck.look.remark()).collect()
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        charts::all(self)
    }

    fn has_map(&self) -> bool {
        self.deck.look.network().is_some()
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

    fn default_item(&self) -> Option<Item> {
        Some(self.run.tokens[0].into())
    }

    fn facts(&self, item: Item) -> Vec<Fact> {
        let state = item.state();
        let Label { tone, short, .. } = self.label(state);
        let counter = self
            .value(state)
            .map_or(t!("fact-no-count").to_owned(), |_| grouped(self.run.labelling.rank(state)));
        let explanation = t!("fact-explain-smith-count");
        let facts = [
            Fact { tone: Some(tone), ..Fact::live(t!("fact-grundy"), short) },
            Fact {
                explanation: Some(explanation.to_owned()),
                ..Fact::new(t!("fact-smith-count"), counter)
            },
        ];
        facts
            .into_iter()
            .chain(Fact::identity(self.deck.look, state))
            .chain([Fact::deciding(self.run.deciding_step(state))])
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
        let count = self.run.graph.targets(state).len();
        sheet.heading(&mut rest, &t!("fact-moves", count = count));
        self.deck.draw_list(sheet, &mut rest, count, |index| self.captioned(state, index));
        rest.top() - rect.top()
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        self.deck.card_size(space)
    }

    fn draw_portrait(&self, sheet: &mut Sheet<'_>, rect: Rect, item: Item) {
        self.card(item.state()).draw(sheet, rect);
    }
}
