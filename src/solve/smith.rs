//! Grundy values on a graph that may have cycles, as generalised by C. A. B. Smith.
//!
//! A state is worth k exactly when it and a Nim heap of k together are lost for the side to move.
//! A state with no such k is infinite.

use std::collections::VecDeque;

use super::{Cancelled, Monitor, grundy::mex};
use crate::model::{Digraph, Grundy, Nimber, StateId};

/// Every state's value, and the order in which they were found.
pub struct Labelling {
    order: Vec<StateId>,
    /// Each state's place in `order`. This is Smith's counter.
    rank: Vec<u32>,
    values: Vec<Option<Grundy>>,
    /// The rank at which the round for each value begins. Before the first, no cycle is in reach.
    round_starts: Vec<u32>,
}

impl Labelling {
    /// Every terminal is taken to be lost.
    pub fn new(graph: &Digraph, monitor: &Monitor) -> Result<Self, Cancelled> {
        let count = graph.states().count();
        let mut labelling = Self {
            order: Vec::with_capacity(count),
            rank: vec![0; count],
            values: vec![None; count],
            round_starts: Vec::new(),
        };
        labelling.label_without_cycles(graph, monitor)?;
        while labelling.order.len() < count {
            labelling.label_round(graph, monitor)?;
        }
        Ok(labelling)
    }

    /// The plain recurrence: once all of a state's moves have values, it gets their mex.
    fn label_without_cycles(
        &mut self,
        graph: &Digraph,
        monitor: &Monitor,
    ) -> Result<(), Cancelled> {
        let mut waiting: Vec<_> =
            graph.states().map(|state| graph.targets(state).len() as u32).collect();
        let mut ready: VecDeque<_> =
            graph.states().filter(|state| waiting[state.index()] == 0).collect();
        while let Some(state) = ready.pop_front() {
            monitor.check()?;
            let options =
                graph.targets(state).iter().map(|&next| self.finite(next).unwrap_or_default());
            self.label(state, Grundy::Finite(mex(options)));
            for &before in graph.sources(state) {
                waiting[before.index()] -= 1;
                ready.extend((waiting[before.index()] == 0).then_some(before));
            }
        }
        Ok(())
    }

    /// Finds the states worth the next value, m. Every state still open can move to 0, …, m − 1.
    /// It is worth m if it cannot move to m, and each of its moves that has no finite value can
    /// be answered by a move to m. If it is not worth m and cannot move to m, it is infinite.
    fn label_round(&mut self, graph: &Digraph, monitor: &Monitor) -> Result<(), Cancelled> {
        let value = Nimber(self.round_starts.len() as u32);
        self.round_starts.push(self.order.len() as u32);
        let open: Vec<_> =
            graph.states().filter(|state| self.values[state.index()].is_none()).collect();
        let is_answered = |state| {
            self.finite(state).is_some()
                || graph.targets(state).iter().any(|&next| self.finite(next) == Some(value))
        };
        let mut is_answered: Vec<bool> = graph.states().map(is_answered).collect();
        let mut unanswered = vec![0_u32; is_answered.len()];
        for &state in &open {
            let moves = graph.targets(state).iter();
            unanswered[state.index()] =
                moves.filter(|next| !is_answered[next.index()]).count() as u32;
        }

        let is_ready =
            |state: &&StateId| !is_answered[state.index()] && unanswered[state.index()] == 0;
        let mut ready: VecDeque<_> = open.iter().filter(is_ready).copied().collect();
        while let Some(state) = ready.pop_front() {
            monitor.check()?;
            self.label(state, Grundy::Finite(value));
            for &answerer in graph.sources(state) {
                if std::mem::replace(&mut is_answered[answerer.index()], true) {
                    continue;
                }
                for &before in
                    graph.sources(answerer).iter().filter(|s| self.values[s.index()].is_none())
                {
                    unanswered[before.index()] -= 1;
                    let is_ready = unanswered[before.index()] == 0 && !is_answered[before.index()];
                    ready.extend(is_ready.then_some(before));
                }
            }
        }
        for state in open {
            if self.values[state.index()].is_none() && !is_answered[state.index()] {
                self.label(state, Grundy::Infinite);
            }
        }
        monitor.check()
    }

    fn label(&mut self, state: StateId, value: Grundy) {
        self.values[state.index()] = Some(value);
        self.rank[state.index()] = self.order.len() as u32;
        self.order.push(state);
    }

    pub fn order(&self) -> &[StateId] {
        &self.order
    }

    /// Smith's counter: how many states got their values before this one.
    pub fn rank(&self, state: StateId) -> u32 {
        self.rank[state.index()]
    }

    pub fn value(&self, state: StateId) -> Grundy {
        self.values[state.index()].unwrap_or(Grundy::Infinite)
    }

    pub fn finite(&self, state: StateId) -> Option<Nimber> {
        self.value(state).finite()
    }

    /// The xor of those of `states` whose values are finite.
    pub fn xor(&self, states: &[StateId]) -> Nimber {
        Nimber::sum(states.iter().filter_map(|&state| self.finite(state)))
    }

    /// The value whose round labelled `state`; `None` if play from it can never repeat.
    pub fn round(&self, state: StateId) -> Option<Nimber> {
        let begun = self.round_starts.partition_point(|&start| start <= self.rank(state));
        Some(Nimber(begun.checked_sub(1)? as u32))
    }

    pub fn round_starts(&self) -> &[u32] {
        &self.round_starts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{GameGraph, Outcome},
        solve::Searchable,
    };

    /// The game beside a Nim heap of fewer than `heaps` counters, as one graph.
    fn with_nim_heap(graph: &Digraph, heaps: u32) -> Digraph {
        let code = |state: StateId, heap| StateId(state.0 * heaps + heap);
        let mut moves = Vec::new();
        for (state, heap) in
            graph.states().flat_map(|state| (0..heaps).map(move |heap| (state, heap)))
        {
            moves.extend(
                graph.targets(state).iter().map(|&next| [code(state, heap), code(next, heap)]),
            );
            moves.extend((0..heap).map(|less| [code(state, heap), code(state, less)]));
        }
        Digraph::new(vec![None; (graph.code_count() * heaps) as usize], &moves)
    }

    #[test]
    fn a_state_is_worth_the_nim_heap_that_it_is_lost_beside() {
        let mut rng = fastrand::Rng::with_seed(1966);
        let mut infinite = 0;
        for (count, has_cycles) in
            (1..=14).cycle().take(900).zip([true, true, false].into_iter().cycle())
        {
            let graph = Digraph::random(&mut rng, count, has_cycles);
            let labelling = Labelling::new(&graph, &Monitor::default()).unwrap();
            let sum = with_nim_heap(&graph, count).search(&Monitor::default()).unwrap();
            for state in graph.states() {
                let is_lost = |heap: &u32| {
                    sum.outcome(StateId(state.0 * count + heap)) == Some(Outcome::Loss)
                };
                let expected = (0..count).find(is_lost).map(Nimber);
                assert_eq!(labelling.finite(state), expected);
                infinite += usize::from(expected.is_none());
            }
        }
        assert!(infinite > 100, "the graphs are too tame to test cycles");
    }
}
