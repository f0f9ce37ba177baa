//! Cutting a game down to what can arise from its start.

use std::sync::Arc;

use super::{Cancelled, Monitor};
use crate::model::{GameGraph, PartId, Player, Role, SplitGame, StateId};

/// The states of a graph that play can reach. They keep their codes, and their values too,
/// because no move leaves the set.
pub struct Reachable {
    whole: Arc<dyn GameGraph>,
    is_reached: Vec<bool>,
}

impl Reachable {
    pub fn explore(
        whole: Arc<dyn GameGraph>,
        starts: &[StateId],
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        Ok(Self { is_reached: reachable_states(&*whole, starts.to_vec(), monitor)?, whole })
    }
}

/// For each code, whether play from one of `starts` can get there.
pub fn reachable_states(
    graph: &dyn GameGraph,
    starts: Vec<StateId>,
    monitor: &Monitor,
) -> Result<Vec<bool>, Cancelled> {
    let mut is_reached = vec![false; graph.code_count() as usize];
    let (mut pending, mut moves) = (Vec::new(), starts);
    loop {
        monitor.check()?;
        for &next in &moves {
            if !std::mem::replace(&mut is_reached[next.index()], true) {
                pending.push(next);
            }
        }
        let Some(state) = pending.pop() else { return Ok(is_reached) };
        graph.moves(state, &mut moves);
    }
}

impl GameGraph for Reachable {
    fn code_count(&self) -> u32 {
        self.whole.code_count()
    }

    fn role(&self, state: StateId) -> Role {
        if self.is_reached[state.index()] { self.whole.role(state) } else { Role::Absent }
    }

    fn moves(&self, state: StateId, out: &mut Vec<StateId>) {
        self.whole.moves(state, out);
    }

    fn predecessors(&self, state: StateId, out: &mut Vec<StateId>) {
        self.whole.predecessors(state, out);
        out.retain(|before| self.is_reached[before.index()]);
    }

    fn mover(&self, state: StateId) -> Player {
        self.whole.mover(state)
    }
}

/// The parts that play from `start` can leave, `start` included, in ascending order.
pub fn reachable_parts(
    game: &(impl SplitGame + ?Sized),
    start: &[PartId],
    monitor: &Monitor,
) -> Result<Vec<PartId>, Cancelled> {
    let count = start.iter().max().map_or(0, |largest| largest.0 + 1);
    let mut is_reached = vec![false; count as usize];
    for part in start {
        is_reached[part.index()] = true;
    }

    for part in (0..count).rev().map(PartId) {
        monitor.check()?;
        if is_reached[part.index()] {
            game.flag_leftovers(part, &mut is_reached);
        }
    }
    Ok((0..count).map(PartId).filter(|part| is_reached[part.index()]).collect())
}
