//! A labelled graph with its tokens, and the arithmetic between step numbers and states.

use std::sync::Arc;

use crate::{
    methods::cyclic_grundy::{
        labelling::Labelling,
        tokens::{TokenMove, TokenSum},
    },
    model::{Cancelled, Digraph, Grundy, Monitor, StateId},
    playback::{Stride, Timeline},
};

/// What one step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The move from `state` with this index is looked at.
    Option {
        state: StateId,
        index: usize,
    },
    /// `state` gets its value.
    Label {
        state: StateId,
    },
    /// The token at `place` is xored into the total.
    Xor {
        place: usize,
    },
    Outcome,
    Move(TokenMove),
}

pub struct LabelRun {
    pub graph: Arc<Digraph>,
    pub labelling: Labelling,
    pub tokens: Vec<StateId>,
    pub sum: TokenSum,
    /// The step of each label, by rank.
    label_steps: Vec<u64>,
    /// The step that ends each round, and the states before the rounds.
    round_steps: Vec<u64>,
}

impl LabelRun {
    pub fn solve(
        graph: Arc<Digraph>,
        tokens: Vec<StateId>,
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        let labelling = Labelling::new(&graph, monitor)?;
        let after = |step: &mut u64, &state: &StateId| {
            *step += graph.targets(state).len() as u64 + 1;
            Some(*step)
        };
        let label_steps: Vec<u64> = labelling.order().iter().scan(0, after).collect();
        let ends =
            labelling.round_starts().iter().map(|&start| start as usize).chain([label_steps.len()]);
        let mut round_steps: Vec<_> =
            ends.filter_map(|end| Some(label_steps[end.checked_sub(1)?])).collect();
        round_steps.dedup();
        let sum = TokenSum::new(&graph, &labelling, &tokens);
        Ok(Self { graph, labelling, tokens, sum, label_steps, round_steps })
    }

    /// `None` at step 0 and past the end.
    pub fn event(&self, step: u64) -> Option<Event> {
        let rank = self.labelled(step.checked_sub(1)?).len();
        if let Some(&state) = self.labelling.order().get(rank) {
            let moves = self.graph.targets(state).len();
            return Some(match (self.label_steps[rank] - step) as usize {
                0 => Event::Label { state },
                to_go => Event::Option { state, index: moves - to_go },
            });
        }
        Some(match step.checked_sub(self.answer_step()) {
            None => Event::Xor { place: self.summed(step).len() - 1 },
            Some(0) => Event::Outcome,
            Some(beyond) => Event::Move(*self.sum.moves.get(beyond as usize - 1)?),
        })
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        (1..).map_while(|step| self.event(step))
    }

    /// The states that have their values once `step` is done.
    pub fn labelled(&self, step: u64) -> &[StateId] {
        &self.labelling.order()[..self.label_steps.partition_point(|&label| label <= step)]
    }

    pub fn deciding_step(&self, state: StateId) -> u64 {
        self.label_steps[self.labelling.rank(state) as usize]
    }

    /// The value of `state`, if it is known once `step` is done.
    pub fn value(&self, state: StateId, step: u64) -> Option<Grundy> {
        (self.deciding_step(state) <= step).then(|| self.labelling.value(state))
    }

    /// The tokens that have been xored in.
    pub fn summed(&self, step: u64) -> &[StateId] {
        &self.tokens
            [..(step.saturating_sub(self.all_labelled_step()) as usize).min(self.tokens.len())]
    }

    /// The moves that have been marked.
    pub fn marked(&self, step: u64) -> &[TokenMove] {
        &self.sum.moves[..step.saturating_sub(self.answer_step()) as usize]
    }

    fn all_labelled_step(&self) -> u64 {
        self.label_steps.last().copied().unwrap_or(0)
    }
}

impl Timeline for LabelRun {
    fn last_step(&self) -> u64 {
        self.answer_step() + self.sum.moves.len() as u64
    }

    fn answer_step(&self) -> u64 {
        self.all_labelled_step() + self.tokens.len() as u64 + 1
    }

    fn stop(&self, stride: Stride, strides: u64) -> u64 {
        let stops = match stride {
            Stride::Fine => return strides.min(self.last_step()),
            Stride::Medium => &self.label_steps,
            Stride::Coarse => &self.round_steps,
        };
        let step = match (strides.saturating_sub(stops.len() as u64), stride) {
            (0, _) => strides.checked_sub(1).map_or(0, |last| stops[last as usize]),
            (1, Stride::Coarse) => self.answer_step(),
            (_, Stride::Coarse) => u64::MAX,
            (beyond, _) => self.all_labelled_step().saturating_add(beyond),
        };
        step.min(self.last_step())
    }
}
