//! Grundy values on a graph that may have cycles, as generalised by C. A. B. Smith.
//!
//! A state is worth k exactly when it and a Nim heap of k together are lost for the side to move.
//! A state with no such k is infinite.

use std::{collections::VecDeque, iter::from_fn};

use super::answered_moves::Answers;
use crate::model::{Cancelled, Digraph, Grundy, Monitor, Nimber, StateId, mex};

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
        if labelling.order.len() < count {
            labelling.label_in_rounds(graph, monitor)?;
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

    /// Each round finds the states worth the next value, m. Every state still open can move to
    /// 0, …, m − 1. It is worth m if it cannot move to m, and each of its moves that has no finite
    /// value can be answered by a move to m. If it is not worth m and cannot move to m, it is infinite.
    fn label_in_rounds(&mut self, graph: &Digraph, monitor: &Monitor) -> Result<(), Cancelled> {
        let mut by_value = self.order.clone();
        by_value.sort_by_key(|&state| self.finite(state));
        let mut by_value = by_value.into_iter().peekable();
        let mut open: Vec<_> =
            graph.states().filter(|state| self.values[state.index()].is_none()).collect();
        let mut answers = Answers::new(graph, &self.order);
        while !open.is_empty() {
            monitor.check()?;
            let (value, first) = (Nimber(self.round_starts.len() as u32), self.order.len());
            self.round_starts.push(first as u32);
            let known = from_fn(|| by_value.next_if(|&state| self.finite(state) == Some(value)));
            let mut ready = answers.begin_round(known, &open);
            while let Some(state) = ready.pop_front() {
                monitor.check()?;
                self.label(state, Grundy::Finite(value));
                answers.note_worth_m(state, &mut ready);
            }
            answers.end_round(&open, &self.order[first..]);
            for &state in &open {
                if self.values[state.index()].is_none() && !answers.can_move_to_m(state) {
                    self.label(state, Grundy::Infinite);
                }
            }
            open.retain(|state| self.values[state.index()].is_none());
        }
        Ok(())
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
    use std::{
        collections::{HashMap, HashSet},
        sync::Arc,
    };

    use super::*;
    use crate::{
        contract::Shape,
        methods::solve_shape,
        model::{GameGraph, Outcome},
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

    /// The order of the rounds' labels, found by counting every state's unanswered moves afresh.
    fn order_by_counting(graph: &Digraph, labelling: &Labelling) -> Vec<StateId> {
        let plain = labelling.round_starts().first().map_or(usize::MAX, |&rank| rank as usize);
        let mut order: Vec<_> = labelling.order().iter().copied().take(plain).collect();
        let mut values: HashMap<_, _> = order.iter().map(|&s| (s, labelling.finite(s))).collect();
        for m in (0..graph.code_count()).map(|m| Some(Nimber(m))) {
            let open: Vec<_> = graph.states().filter(|s| !values.contains_key(s)).collect();
            let is_answered = |s: &StateId| {
                values.get(s).is_some_and(Option::is_some)
                    || graph.targets(*s).iter().any(|next| values.get(next) == Some(&m))
            };
            let mut answered: HashSet<_> = graph.states().filter(is_answered).collect();
            let count = |s| graph.targets(s).iter().filter(|t| !answered.contains(t)).count();
            let mut left: HashMap<_, _> = open.iter().map(|&s| (s, count(s))).collect();
            let mut next = order.len();
            order.extend(open.iter().filter(|s| left[s] == 0 && !answered.contains(s)));
            while let Some(&state) = order.get(next) {
                next += 1;
                values.insert(state, m);
                for &answerer in graph.sources(state) {
                    let is_new = answered.insert(answerer);
                    for before in graph.sources(answerer).iter().filter(|_| is_new) {
                        let Some(left) = left.get_mut(before) else { continue };
                        *left -= 1;
                        order.extend((*left == 0 && !answered.contains(before)).then_some(before));
                    }
                }
            }
            for state in open {
                if !values.contains_key(&state) && !answered.contains(&state) {
                    values.insert(state, None);
                    order.push(state);
                }
            }
        }
        order
    }

    /// Saved step numbers depend on it.
    #[test]
    fn states_are_labelled_in_the_order_that_counters_would_give() {
        let mut rng = fastrand::Rng::with_seed(1975);
        for count in (2..60).cycle().take(2000) {
            // Moves that mostly lead down give many rounds.
            let step = |_| {
                let (a, b) = (rng.u32(..count), rng.u32(..count));
                if rng.u8(..12) == 0 { [a, b] } else { [a.max(b), a.min(b)] }.map(StateId)
            };
            let moves: Vec<_> = (0..count * (1 + count % 5)).map(step).collect();
            let graph = Digraph::new(vec![None; count as usize], &moves);
            let labelling = Labelling::new(&graph, &Monitor::default()).unwrap();
            assert_eq!(labelling.order(), order_by_counting(&graph, &labelling), "{moves:?}");
        }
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
            let sum = Shape::numbered(Arc::new(with_nim_heap(&graph, count)));
            let sum = solve_shape(&sum, &Monitor::default()).unwrap();
            for state in graph.states() {
                let is_lost = |heap: &u32| {
                    sum.rating(&[state.0 * count + heap]).unwrap().outcome == Outcome::Loss
                };
                let expected = (0..count).find(is_lost).map(Nimber);
                assert_eq!(labelling.finite(state), expected);
                infinite += usize::from(expected.is_none());
            }
        }
        assert!(infinite > 100, "the graphs are too tame to test cycles");
    }
}
