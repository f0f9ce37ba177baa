//! The search, continued over each new piece of a game that is still being explored.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    contract::Rating,
    methods::method::GrowingSolution,
    model::{Cycles, MoveList, Outcome, Piece, Prospects, Value},
};

/// Each position's value, by its code. It means nothing where play can leave a sum.
#[derive(Default)]
pub struct GrowingSearch {
    values: Vec<Value>,
}

impl GrowingSolution for GrowingSearch {
    fn extend(&mut self, piece: &Piece<'_>) {
        // A position that is never decided is a draw.
        self.values.resize(piece.moves.position_count() as usize, Value::Draw);
        for &code in &piece.order {
            self.values[code as usize] = match piece.moves.results[code as usize] {
                Some(Outcome::Win) => Value::Win(0),
                Some(Outcome::Draw) => Value::Draw,
                Some(Outcome::Loss) | None => self.by_best(piece.moves.of(code).flatten()),
            };
        }
        if let Some(cycles) = &piece.cycles {
            self.search(piece.moves, cycles);
        }
    }

    fn rating(&self, codes: &[u32], prospects: Prospects) -> Option<Rating> {
        match *codes {
            [code] if !prospects.has_sum => Some(self.values[code as usize].into()),
            _ => None,
        }
    }
}

impl GrowingSearch {
    /// What a position is worth that can move only to `targets`, all of which are solved.
    fn by_best<'a>(&self, targets: impl Iterator<Item = &'a u32>) -> Value {
        let values = targets.map(|&target| self.values[target as usize]);
        values.min_by_key(|value| value.as_target()).map_or(Value::Loss(0), Value::one_ply_earlier)
    }

    /// The queue is a heap, because the solved positions that it starts from are at all distances.
    fn search(&mut self, moves: &MoveList, cycles: &Cycles) {
        let mut counters = cycles.counters().to_vec();
        // What each state is worth by those of its moves whose targets are solved so far.
        let mut best = vec![Value::Draw; counters.len()];
        let mut queue = BinaryHeap::new();
        for state in cycles.states() {
            let targets = moves.of(cycles.code(state)).flatten();
            best[state.index()] = self.by_best(targets.filter(|&&code| !cycles.contains(code)));
            if let Value::Win(distance) = best[state.index()] {
                queue.push(Reverse((distance, state)));
            }
        }
        while let Some(Reverse((_, state))) = queue.pop() {
            let value = &mut self.values[cycles.code(state) as usize];
            // A state is queued again whenever it finds a faster win.
            if *value != Value::Draw {
                continue;
            }
            *value = best[state.index()];
            let offered = value.one_ply_earlier();
            for &before in cycles.predecessors(state) {
                // What is better for the side to move is a worse target.
                let is_better = offered.as_target() > best[before.index()].as_target();
                if is_better {
                    best[before.index()] = offered;
                }
                counters[before.index()] -= 1;
                match best[before.index()] {
                    Value::Win(distance) if is_better => queue.push(Reverse((distance, before))),
                    Value::Loss(distance) if counters[before.index()] == 0 => {
                        queue.push(Reverse((distance, before)));
                    }
                    _ => {}
                }
            }
        }
    }
}
