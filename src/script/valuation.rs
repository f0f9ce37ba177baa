//! The values of a game that is explored a piece at a time, as a judge asks about it.
//!
//! No move leads from a position that is valued to one that is not, so each piece is solved once,
//! with the earlier ones as its ends. A judge that asks about every heap in turn takes linear time.

use std::{cmp::Reverse, collections::BinaryHeap};

use smallvec::SmallVec;

use super::moves::Moves;
use crate::model::{Digraph, Nimber, Outcome, StateId, Value, mex};

/// Gives the value of two parts.
pub type Combine = fn(Nimber, Nimber) -> Nimber;

/// What play from a position can come to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Reach {
    pub sum: bool,
    pub result: bool,
    /// A result other than a loss, with which there are no Grundy values.
    pub abnormal: bool,
}

impl Reach {
    pub fn or(self, other: Self) -> Self {
        Self {
            sum: self.sum || other.sum,
            result: self.result || other.result,
            abnormal: self.abnormal || other.abnormal,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Valued {
    pub reach: Reach,
    /// It means nothing where a sum is in reach.
    pub value: Value,
    /// `None` where a cycle is in reach.
    pub grundy: Option<Nimber>,
}

/// By the positions' codes.
#[derive(Default)]
pub struct Valuation(pub Vec<Valued>);

/// The positions that are not valued yet. Their states count from the first of them.
struct Piece<'a> {
    moves: &'a Moves,
    first: u32,
    /// It has the moves within the piece, with each part of a sum as a target of its own.
    graph: Digraph,
}

impl Piece<'_> {
    fn code(&self, state: StateId) -> u32 {
        self.first + state.0
    }

    fn counters(&self) -> Vec<usize> {
        self.graph.states().map(|state| self.graph.targets(state).len()).collect()
    }
}

impl Valuation {
    /// Values the positions that `moves` has gained.
    pub fn extend(&mut self, moves: &Moves, combine: Combine) {
        let (mut first, end) = (self.0.len() as u32, moves.results.len() as u32);
        // A position whose moves all lead to valued ones needs no search.
        while first < end && moves.of(first).flatten().all(|&to| to < first) {
            let (reach, value) = self.by_earlier(moves, first, first);
            self.0.push(Valued { reach, value, grundy: self.grundy(moves, first, combine) });
            first += 1;
        }
        if first == end {
            return;
        }
        let mut within = Vec::new();
        for from in first..end {
            let targets = moves.of(from).flatten().filter_map(|to| to.checked_sub(first));
            within.extend(targets.map(|to| [from - first, to].map(StateId)));
        }
        let graph = Digraph::new(vec![None; (end - first) as usize], &within);
        drop(within);
        let blank = Valued { reach: Reach::default(), value: Value::Draw, grundy: None };
        self.0.resize(end as usize, blank);
        let piece = &Piece { moves, first, graph };
        let by_earlier = (first..end).map(|code| self.by_earlier(moves, code, first));
        let (reaches, values) = by_earlier.unzip();
        self.spread_reach(piece, reaches);
        self.label(piece, combine);
        self.search(piece, values);
    }

    /// What a position can come to and is worth, by its result and by its targets before `first`.
    fn by_earlier(&self, moves: &Moves, code: u32, first: u32) -> (Reach, Value) {
        let result = moves.results[code as usize];
        let abnormal = result.is_some_and(|result| result != Outcome::Loss);
        let (mut reach, mut best) =
            (Reach { sum: false, result: result.is_some(), abnormal }, None);
        for parts in moves.of(code) {
            reach.sum |= parts.len() != 1;
            for target in parts.iter().filter(|&&to| to < first).map(|&to| self.0[to as usize]) {
                reach = reach.or(target.reach);
                let is_better = |own: Value| target.value.as_target() < own.as_target();
                if best.is_none_or(is_better) {
                    best = Some(target.value);
                }
            }
        }
        let value = match result {
            Some(Outcome::Win) => Value::Win(0),
            Some(Outcome::Draw) => Value::Draw,
            _ => best.map_or(Value::Loss(0), Value::one_ply_earlier),
        };
        (reach, value)
    }

    fn grundy(&self, moves: &Moves, code: u32, combine: Combine) -> Option<Nimber> {
        let with = |total, &part: &u32| Some(combine(total, self.0[part as usize].grundy?));
        let mut options = SmallVec::<[_; 32]>::new();
        for parts in moves.of(code) {
            options.push(parts.iter().try_fold(Nimber::ZERO, with)?);
        }
        Some(mex(options.iter().copied()))
    }

    fn spread_reach(&mut self, piece: &Piece<'_>, reaches: Vec<Reach>) {
        let own = piece.graph.states().zip(reaches);
        let mut pending: Vec<_> = own.filter(|&(_, reach)| reach != Reach::default()).collect();
        while let Some((state, gained)) = pending.pop() {
            let reach = &mut self.0[piece.code(state) as usize].reach;
            if reach.or(gained) != *reach {
                *reach = reach.or(gained);
                pending.extend(piece.graph.sources(state).iter().map(|&before| (before, *reach)));
            }
        }
    }

    fn label(&mut self, piece: &Piece<'_>, combine: Combine) {
        let mut waiting = piece.counters();
        let mut ready: Vec<_> =
            piece.graph.states().filter(|state| waiting[state.index()] == 0).collect();
        while let Some(state) = ready.pop() {
            let code = piece.code(state);
            self.0[code as usize].grundy = self.grundy(piece.moves, code, combine);
            for &before in piece.graph.sources(state) {
                waiting[before.index()] -= 1;
                ready.extend((waiting[before.index()] == 0).then_some(before));
            }
        }
    }

    /// The retrograde search, with a heap for its queue, since the ends are at all distances.
    /// `best` is what each state is worth by the moves whose values are known so far.
    fn search(&mut self, piece: &Piece<'_>, mut best: Vec<Value>) {
        let (mut counters, mut queue) = (piece.counters(), BinaryHeap::new());
        let settled = |state: StateId, best: Value, counter: usize| match best {
            Value::Win(plies) => Some(Reverse((plies, state))),
            Value::Loss(plies) if counter == 0 => Some(Reverse((plies, state))),
            _ => None,
        };
        let first = |state: StateId| settled(state, best[state.index()], counters[state.index()]);
        queue.extend(piece.graph.states().filter_map(first));
        while let Some(Reverse((_, state))) = queue.pop() {
            let (known, value) =
                (&mut self.0[piece.code(state) as usize].value, best[state.index()]);
            if std::mem::replace(known, value) != Value::Draw {
                continue;
            }
            for &before in piece.graph.sources(state) {
                let (own, offered) = (&mut best[before.index()], value.one_ply_earlier());
                // What is better for the side to move is a worse target.
                let is_better = offered.as_target() > own.as_target();
                *own = if is_better { offered } else { *own };
                counters[before.index()] -= 1;
                if is_better || own.outcome() == Outcome::Loss {
                    queue.extend(settled(before, *own, counters[before.index()]));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{ops::BitXor, sync::Arc};

    use super::*;
    use crate::{
        contract::{Ratings, Shape},
        methods::{solve_for_nimbers, solve_shape},
        model::Monitor,
    };

    #[test]
    fn piece_by_piece_it_agrees_with_one_search_of_the_whole() {
        let (mut rng, monitor) = (fastrand::Rng::with_seed(16), &Monitor::default());
        for round in (0..4).cycle().take(2000) {
            let (mut moves, mut valuation) = (Moves::default(), Valuation::default());
            for _ in 0..rng.u32(1..6) {
                let first = moves.results.len() as u32;
                let end = first + rng.u32(1..6);
                for code in first..end {
                    let result = rng.choice(Outcome::ALL).filter(|_| rng.u8(..20) < round % 2 * 3);
                    let below = if round % 4 < 2 { end } else { code };
                    for _ in (0..rng.u32(..4)).filter(|_| result.is_none() && below > 0) {
                        moves.add_move([rng.u32(..below)].into_iter());
                    }
                    moves.end_position(result);
                }
                valuation.extend(&moves, Nimber::bitxor);
            }
            let graph = Arc::new(moves.into_graph(false));
            let shape = Shape::numbered(graph.clone());
            let solution: Arc<dyn Ratings> = solve_shape(&shape, monitor).unwrap();
            let nimbers =
                solve_for_nimbers(&shape, monitor).unwrap().map(|run| run as Arc<dyn Ratings>);
            for (state, own) in graph.states().zip(valuation.0) {
                assert_eq!(Some(own.value), solution.value(state));
                assert!(own.grundy.is_some() || round % 4 < 2);
                assert!(
                    own.grundy.is_none()
                        || nimbers
                            .as_ref()
                            .is_none_or(|nimbers| own.grundy == nimbers.nimber(state.0))
                );
            }
        }
    }
}
