//! The edges into some states that follow each other in a search's queue. Listing them changes
//! nothing, so it can be done before their turn and on any core.

use std::ops::Range;

use crate::model::{GameGraph, StateId};

pub const STATES_PER_BATCH: usize = 256;

#[derive(Default)]
pub struct Batch {
    /// Each edge's source, and the place among the states of its target.
    edges: Vec<(StateId, u8)>,
    /// Where each state's edges begin, and where the last one's end.
    bounds: Vec<usize>,
    /// Kept for its memory.
    sources: Vec<StateId>,
}

impl Batch {
    /// Replaces its states with the first [`STATES_PER_BATCH`] of `states`.
    pub fn list(&mut self, game: &impl GameGraph, states: &[StateId]) {
        let Self { edges, bounds, sources } = self;
        edges.clear();
        bounds.clear();
        bounds.push(0);
        for (&state, place) in states.iter().zip(0..=u8::MAX) {
            game.predecessors(state, sources);
            edges.extend(sources.iter().map(|&source| (source, place)));
            bounds.push(edges.len());
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = (StateId, usize)> {
        self.edges.iter().map(|&(source, place)| (source, place.into()))
    }

    /// For each state, where its own are among the edges.
    pub fn spans(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.bounds.windows(2).map(|pair| pair[0]..pair[1])
    }
}
