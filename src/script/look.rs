//! A script's whole positions, their sides and their moves, in words and pictures.

use std::sync::{Arc, OnceLock};

use emath::Rect;

use super::portrayal::Portrayal;
use crate::{
    boards::{Figure, Frame},
    contract::{DescribedStates, Start, StateLook, sentence_for},
    draw::{Canvas, Colour, Font},
    model::{Cancelled, Digraph, GameGraph, Monitor, StateId, Value},
    text::{Message, m, shortened, t},
};

/// Names up to this long are said in a sentence.
const SHORT_NAME: usize = 12;
/// A lower picture has no room to say who is to move.
const LOWEST_WITH_SIDE: f32 = 40.0;

pub struct Pictured {
    portrayal: Portrayal,
    graph: Arc<Digraph>,
    start: StateId,
    is_misere: bool,
    are_names_short: OnceLock<bool>,
    /// The side to move at the start, which has a name even if it has no move.
    first_side: OnceLock<Option<String>>,
    turns: OnceLock<Option<Turns>>,
}

struct Turns {
    /// The side to move at the start, and the other.
    names: [String; 2],
    /// Whether the other is to move in each state that play reaches.
    is_other: Vec<Option<bool>>,
}

impl Pictured {
    pub fn new(portrayal: Portrayal, graph: Arc<Digraph>, start: StateId, is_misere: bool) -> Self {
        let (are_names_short, first_side, turns) = Default::default();
        Self { portrayal, graph, start, is_misere, are_names_short, first_side, turns }
    }

    /// The sides alternate, so the script is asked about two positions only.
    fn find_turns(&self, monitor: &Monitor) -> Option<Turns> {
        let side = |state| self.portrayal.side_to_move(state, monitor);
        let first = self.first_side.get_or_init(|| side(self.start)).clone()?;
        let names = [first, side(*self.graph.targets(self.start).first()?)?];
        let (mut is_other, mut open) =
            (vec![None; self.graph.code_count() as usize], vec![(self.start, false)]);
        is_other[self.start.index()] = Some(false);
        while let Some((state, own)) = open.pop() {
            for &next in self.graph.targets(state) {
                match is_other[next.index()].replace(!own) {
                    None => open.push((next, !own)),
                    Some(known) if known == own => return None,
                    Some(_) => {}
                }
            }
        }
        Some(Turns { names, is_other })
    }

    /// The room for the picture, and below it for its caption or the side to move, in full and in brief.
    fn rooms(&self, rect: Rect, state: StateId) -> (Rect, Option<(Rect, [String; 2])>) {
        let side = || {
            self.players(state)
                .map(|[mover, _]| [t!("script-to-move", side = mover), mover.to_owned()])
        };
        let words = || {
            self.portrayal.caption(state).map(|caption| [caption.clone(), caption]).or_else(side)
        };
        match (rect.height() >= LOWEST_WITH_SIDE).then(words).flatten() {
            None => (rect, None),
            Some(words) => {
                let height = (rect.height() * 0.16).clamp(13.0, 30.0);
                let (picture, below) = rect.split_top_bottom_at_y(rect.bottom() - height);
                (picture, Some((below, words)))
            }
        }
    }
}

impl StateLook for Pictured {
    fn name(&self, state: StateId) -> String {
        self.portrayal.positions.name(state).to_owned()
    }

    fn explain_name(&self) -> &'static str {
        t!("script-explain-name")
    }

    fn has_short_names(&self) -> bool {
        let is_short = |state| self.portrayal.positions.name(state).len() <= SHORT_NAME;
        // A board says more than the string behind it.
        self.portrayal.first_figure().and_then(Figure::rows).is_none()
            && *self.are_names_short.get_or_init(|| self.graph.states().all(is_short))
    }

    fn why_over(&self, state: StateId) -> String {
        let position = shortened(self.portrayal.positions.position(state).json(), 24);
        match self.graph.result(state) {
            _ if self.is_misere => t!("script-final-misere").to_owned(),
            Some(_) if self.portrayal.first_figure().and_then(Figure::rows).is_some() => {
                t!("script-final").to_owned()
            }
            Some(outcome) => t!("script-result", position = &position, result = outcome.word()),
            None => t!("explored-no-move").to_owned(),
        }
    }

    fn sentence(&self, state: StateId, value: Value) -> Message {
        let first =
            self.first_side.get().and_then(Option::as_deref).filter(|_| state == self.start);
        match (self.players(state), value) {
            (Some([winner, _]), Value::Win(0)) | (Some([_, winner]), Value::Loss(0)) => {
                m!("answer-side-has-won", side = winner)
            }
            (Some([winner, _]), Value::Win(plies)) | (Some([_, winner]), Value::Loss(plies)) => {
                m!("answer-side-wins-in", side = winner, plies = plies)
            }
            (None, Value::Win(0)) if let Some(side) = first => {
                m!("answer-side-has-won", side = side)
            }
            (None, Value::Loss(0)) if let Some(side) = first => {
                m!("answer-side-has-lost", side = side)
            }
            _ => sentence_for(value),
        }
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        self.portrayal.move_name(from, vec![to]).or_else(|| {
            self.has_short_names().then(|| format!("{} → {}", self.name(from), self.name(to)))
        })
    }

    fn spell_move(&self, from: StateId, to: StateId) -> Option<String> {
        self.describe_move(from, to)
            .or_else(|| self.portrayal.figure(from)?.spell_move(&self.portrayal.figure(to)?))
    }

    fn move_areas(&self, rect: Rect, from: StateId, to: StateId) -> Vec<Rect> {
        let figures = self.portrayal.figure(from).zip(self.portrayal.figure(to));
        figures.map_or_else(Vec::new, |(before, after)| {
            before.changed_areas(self.rooms(rect, from).0, self.portrayal.scale(), &after)
        })
    }

    fn prepare(&self, monitor: &Monitor) -> Result<(), Cancelled> {
        self.portrayal.prepare(&[self.start], monitor)?;
        self.turns.get_or_init(|| self.find_turns(monitor));
        monitor.check()
    }

    fn warnings(&self) -> Vec<Message> {
        self.portrayal.warnings()
    }

    fn aspect(&self) -> f32 {
        let share = if self.players(self.start).is_some() { 0.84 } else { 1.0 };
        self.portrayal.first_figure().map_or(1.5, |figure| figure.aspect() * share)
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        state: StateId,
        next: Option<StateId>,
    ) {
        let (picture, side) = self.rooms(rect, state);
        self.portrayal.draw(canvas, picture, state, next);
        if let Some((below, [whole, brief])) = side {
            let font = Font::bold(below.height() * 0.72);
            let legible = Font::bold(font.size.max(canvas.least_text()));
            let fits = canvas.text_width(&whole, legible) <= below.width();
            canvas.centred(below, if fits { &whole } else { &brief }, font, Colour::Text);
        }
    }

    fn described(&self) -> Option<&dyn DescribedStates> {
        Some(self)
    }
}

impl DescribedStates for Pictured {
    fn frame(&self, rect: Rect, state: StateId) -> Option<Frame> {
        self.portrayal.figure(state)?.frame(self.rooms(rect, state).0)
    }

    fn players(&self, state: StateId) -> Option<[&str; 2]> {
        let Turns { names, is_other } = self.turns.get()?.as_ref()?;
        let is_other = is_other[state.index()]?;
        Some([is_other, !is_other].map(|is_other| &*names[usize::from(is_other)]))
    }

    fn start_at(&self, state: StateId) -> Option<Start> {
        Some(self.portrayal.positions.position(state).as_start())
    }
}
