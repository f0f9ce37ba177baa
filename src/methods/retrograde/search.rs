//! Retrograde analysis: one breadth-first search backward from the terminal states.
//!
//! States leave the queue in order of distance. So the first lost successor to reach a state is
//! its fastest win, and the last won successor to reach it is its longest defence.

use rayon::prelude::*;

use super::{
    counters::Counters,
    solution::{Journal, Solution},
};
use crate::model::{Cancelled, EdgeBatch, GameGraph, Monitor, Outcome, STATES_PER_BATCH, StateId};

/// Fewer states than this do not repay the waking of other threads.
const FEWEST_SHARED: usize = 8 * STATES_PER_BATCH;
const MOST_SHARED: usize = 64 * STATES_PER_BATCH;

struct Search {
    counters: Counters,
    /// Popping only advances `head`, so the finished queue is the order of the whole search.
    queue: Vec<StateId>,
    head: usize,
    tail: usize,
    journal: Journal,
    /// What `tail` was before each edge of the latest batch, and after the last.
    tails: Vec<usize>,
}

impl Search {
    /// With the terminal states queued.
    fn new(game: &dyn GameGraph, monitor: &Monitor) -> Result<Self, Cancelled> {
        let (codes, counters) = (game.code_count(), Counters::new(game, monitor)?);
        let (mut queue, mut tail) = (vec![StateId(0); codes as usize + 1], 0);
        let mut journal = Journal::new(codes);
        for (state, outcome) in counters.decided() {
            match outcome {
                Outcome::Draw => journal.terminal_draw(state, tail),
                Outcome::Win | Outcome::Loss => (queue[tail], tail) = (state, tail + 1),
            }
        }
        Ok(Self { counters, queue, head: 0, tail, journal, tails: Vec::new() })
    }

    /// Pops the states of `batch`, which are the next in the queue.
    fn pop(&mut self, batch: &EdgeBatch) {
        let Self { counters, queue, head, journal, tails, .. } = self;
        let mut is_lost = [false; STATES_PER_BATCH];
        for (own, &state) in is_lost.iter_mut().zip(&queue[*head..][..batch.spans().len()]) {
            *own = counters.outcome(state) == Some(Outcome::Loss);
        }
        *head += batch.spans().len();

        // No processor can guess which edges decide a state. So each writes to the end of the queue,
        // and only those that do decide one move that end on.
        let mut tail = self.tail;
        tails.clear();
        tails.push(tail);
        tails.extend(batch.edges().map(|(before, popped)| {
            queue[tail] = before;
            tail += usize::from(counters.take_move(before, is_lost[popped]));
            tail
        }));
        self.tail = tail;
        batch.spans().for_each(|edges| journal.pop(tails[edges.start], edges.len()));
    }
}

pub fn search(game: &dyn GameGraph, monitor: &Monitor) -> Result<Solution, Cancelled> {
    let mut search = Search::new(game, monitor)?;
    // The batches that are next to be popped, and those that are listed meanwhile.
    let (mut ready, mut ahead) = (Vec::<EdgeBatch>::new(), Vec::new());
    let (mut listed, mut alone) = (0, EdgeBatch::default());
    while search.head < search.tail {
        monitor.check()?;
        monitor.report_decided(search.head as u64, game.code_count().into());
        let waiting = &search.queue[listed..search.tail.min(listed + MOST_SHARED)];
        if ready.is_empty() && waiting.len() < FEWEST_SHARED {
            game.list_edges_into(waiting, &mut alone);
            search.pop(&alone);
            listed = search.head;
            continue;
        }
        let waiting = waiting.to_vec();
        listed += waiting.len();
        ahead.resize_with(waiting.len().div_ceil(STATES_PER_BATCH), EdgeBatch::default);
        let listing = ahead.par_iter_mut().zip(waiting.par_chunks(STATES_PER_BATCH));
        rayon::join(
            || ready.iter().for_each(|batch| search.pop(batch)),
            || listing.for_each(|(batch, states)| game.list_edges_into(states, batch)),
        );
        (ready, ahead) = (ahead, ready);
    }

    // A state that is still undecided has no winning move and need never lose: a draw.
    search.queue.truncate(search.tail);
    Ok(search.journal.finish(search.queue, search.counters))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Role;

    /// A move flips the bits of one mask.
    struct Flips {
        masks: Vec<u32>,
        endings: Vec<Option<Outcome>>,
    }

    impl GameGraph for Flips {
        fn code_count(&self) -> u32 {
            self.endings.len() as u32
        }

        fn role(&self, state: StateId) -> Role {
            let inner = Role::Inner { moves: self.masks.len() as u32 };
            self.endings[state.index()].map_or(inner, Role::Terminal)
        }

        fn moves(&self, state: StateId, out: &mut Vec<StateId>) {
            out.clear();
            out.extend(self.masks.iter().map(|mask| StateId(state.0 ^ mask)));
        }

        fn predecessors(&self, state: StateId, out: &mut Vec<StateId>) {
            self.moves(state, out);
            out.retain(|before| self.endings[before.index()].is_none());
        }
    }

    fn plain_order(game: &Flips) -> Vec<StateId> {
        let (mut outcome, mut before) = (game.endings.clone(), Vec::new());
        let mut left = vec![game.masks.len(); outcome.len()];
        let states = (0..game.code_count()).map(StateId);
        let mut queue: Vec<_> = states.filter(|state| outcome[state.index()].is_some()).collect();
        let mut head = 0;
        while let Some(&state) = queue.get(head) {
            head += 1;
            game.predecessors(state, &mut before);
            let is_lost = outcome[state.index()] == Some(Outcome::Loss);
            for &own in &before {
                left[own.index()] -= 1;
                if outcome[own.index()].is_none() && (is_lost || left[own.index()] == 0) {
                    outcome[own.index()] = Some(if is_lost { Outcome::Win } else { Outcome::Loss });
                    queue.push(own);
                }
            }
        }
        queue
    }

    #[test]
    fn neither_a_second_thread_nor_a_count_past_one_byte_changes_the_order() {
        let mut rng = fastrand::Rng::with_seed(3);
        // One state in so many is open, and then one in so many of the rest is won.
        for (codes, moves, open, won) in [(1 << 18, 4, 1.05, 2.0), (4096, 300, 300.0, 1.001)] {
            let masks = (0..moves).map(|_| rng.u32(1..codes)).collect();
            let ending = |_| {
                let outcome = if rng.f32() * won < 1.0 { Outcome::Win } else { Outcome::Loss };
                (rng.f32() * open >= 1.0).then_some(outcome)
            };
            let game = Flips { masks, endings: (0..codes).map(ending).collect() };
            let expected = plain_order(&game);
            assert!(expected.len() > game.endings.iter().flatten().count());
            assert!(search(&game, &Monitor::default()).unwrap().queue() == expected);
        }
    }
}
