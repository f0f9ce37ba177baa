//! Play on a graph: one token by the search's distances, or several by Grundy values.

use std::sync::Arc;

use emath::{Rect, vec2};

use super::{
    cyclic_grundy::{TokenSum, playback::LabelRun},
    retrograde::SearchRun,
};
use crate::{
    contract::{RatedMove, StateLook, Turn, Worth},
    draw::{Canvas, Colour, Network, Pen, Tone},
    model::{Cancelled, Monitor, Move, Outcome, StateId},
    playback::Scope,
};

/// Room for the numbers of the rows and columns.
const RULER: f32 = 27.0;

enum Values {
    Distances(SearchRun),
    Nimbers(LabelRun),
}

struct OnGraph {
    values: Arc<Values>,
    look: Arc<dyn StateLook>,
    tokens: Vec<StateId>,
    /// The game's own drawing, with the tokens where they now are.
    network: Option<Network>,
    worth: Worth,
    moves: Vec<Move>,
    choices: Vec<RatedMove>,
}

pub fn searched(run: SearchRun, look: Arc<dyn StateLook>, from: Option<StateId>) -> Arc<dyn Turn> {
    let start = from.filter(|state| state.0 < run.graph().code_count()).unwrap_or(run.start());
    from_each(run, look)(start.0)
}

/// Play from any state, by its code.
pub fn from_each(run: SearchRun, look: Arc<dyn StateLook>) -> impl Fn(u32) -> Arc<dyn Turn> {
    let values = Arc::new(Values::Distances(run));
    move |code| Arc::new(OnGraph::new(values.clone(), look.clone(), vec![StateId(code)]))
}

/// A lone token is better served by the search, which knows the fastest win.
pub fn labelled(
    run: LabelRun,
    look: Arc<dyn StateLook>,
    from: Option<StateId>,
    monitor: &Monitor,
) -> Result<Arc<dyn Turn>, Cancelled> {
    if let [start] = run.tokens[..] {
        return Ok(searched(SearchRun::solve(run.graph, start, Scope::All, monitor)?, look, from));
    }
    let tokens = run.tokens.clone();
    Ok(Arc::new(OnGraph::new(Arc::new(Values::Nimbers(run)), look, tokens)))
}

fn moved(tokens: &[StateId], [from, to]: Move) -> Vec<StateId> {
    let mut tokens = tokens.to_vec();
    if let Some(token) = tokens.iter_mut().find(|token| **token == from) {
        *token = to;
    }
    tokens
}

impl OnGraph {
    fn new(values: Arc<Values>, look: Arc<dyn StateLook>, tokens: Vec<StateId>) -> Self {
        let targets = |from| match &*values {
            Values::Distances(run) => run.moves(from),
            Values::Nimbers(run) => run.graph.targets(from).to_vec(),
        };
        let all =
            tokens.iter().flat_map(|&from| targets(from).into_iter().map(move |to| [from, to]));
        let moves: Vec<_> = all.collect::<indexmap::IndexSet<_>>().into_iter().collect();
        let (worth, choices) = match &*values {
            Values::Distances(run) => {
                let own = run.value(tokens[0]);
                let rate = |&[_, to]: &Move| {
                    let value = run.value(to).one_ply_earlier();
                    RatedMove { worth: value.into(), is_best: value == own }
                };
                (own.into(), moves.iter().map(rate).collect())
            }
            Values::Nimbers(run) => {
                let sum = |tokens: &[StateId]| TokenSum::new(&run.graph, &run.labelling, tokens);
                let own = sum(&tokens);
                let rate = |&step: &Move| {
                    let outcome = sum(&moved(&tokens, step)).outcome.for_opponent();
                    let is_progress = own
                        .moves
                        .iter()
                        .any(|own| [own.from, own.to] == step && own.makes_progress);
                    RatedMove {
                        worth: outcome.into(),
                        is_best: if own.outcome == Outcome::Win {
                            is_progress
                        } else {
                            outcome == own.outcome
                        },
                    }
                };
                (own.outcome.into(), moves.iter().map(rate).collect())
            }
        };
        let network = look.network().map(|network| network.with_tokens(&tokens));
        Self { values, look, tokens, network, worth, moves, choices }
    }

    /// A game with no picture of its own shows only a name, which needs little room.
    fn picture_rect(&self, rect: Rect) -> Rect {
        Rect::from_center_size(rect.center(), rect.size().min(vec2(900.0, 520.0)))
            .shrink(if self.look.has_short_names() { rect.height() * 0.12 } else { RULER })
    }
}

impl Turn for OnGraph {
    fn worth(&self) -> Worth {
        self.worth
    }

    fn choices(&self) -> &[RatedMove] {
        &self.choices
    }

    fn name(&self, choice: usize) -> String {
        let [from, to] = self.moves[choice];
        self.look.spell_move(from, to).unwrap_or_else(|| format!("→ {}", self.look.name(to)))
    }

    fn position(&self) -> String {
        self.tokens.iter().map(|&token| self.look.name(token)).collect::<Vec<_>>().join(" + ")
    }

    fn may_have_draws(&self) -> bool {
        match &*self.values {
            Values::Distances(run) => run.solution().outcome_counts()[Outcome::Draw as usize] > 0,
            Values::Nimbers(_) => true,
        }
    }

    fn after(&self, choice: usize) -> Arc<dyn Turn> {
        Arc::new(Self::new(
            self.values.clone(),
            self.look.clone(),
            moved(&self.tokens, self.moves[choice]),
        ))
    }

    fn areas(&self, rect: Rect, choice: usize) -> Vec<Rect> {
        let [from, to] = self.moves[choice];
        match &self.network {
            Some(network) => [from, to].map(|state| network.cropped(rect).rect(state)).into(),
            None => self.look.move_areas(self.picture_rect(rect), from, to),
        }
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect, marked: Option<usize>) {
        let marked = marked.map(|choice| self.moves[choice]);
        let Some(network) = &self.network else {
            let (state, next) =
                marked.map_or((self.tokens[0], None), |[from, to]| (from, Some(to)));
            if let Some(frame) = self.look.frame(self.picture_rect(rect), state) {
                frame.draw_rulers(canvas, RULER / 1.5);
            }
            return self.look.draw_state(canvas, self.picture_rect(rect), state, next);
        };
        let view = network.cropped(rect);
        view.draw_plain(canvas);
        if let Some(index) = network.moves.iter().position(|&step| Some(step) == marked) {
            view.draw_move(canvas, index, Pen::new(4.0, Colour::Strong(Tone::Active)), None);
        }
        self.tokens.iter().for_each(|&token| view.draw_node(canvas, token, Tone::Active));
    }

    fn mover(&self) -> Option<String> {
        let (Values::Distances(run), state) = (&*self.values, self.tokens[0]) else { return None };
        let own = self.look.sides().map(|sides| sides.player_name(run.graph().mover(state)));
        own.or_else(|| Some(self.look.players(state)?[0])).map(str::to_owned)
    }

    fn ending(&self) -> Option<String> {
        (self.tokens.len() == 1).then(|| self.look.why_over(self.tokens[0]))
    }
}
