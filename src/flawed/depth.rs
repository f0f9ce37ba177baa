//! Memoised depth-first search, which is right only on a graph with no cycle.

use super::{Belief, Deed, Tape};
use crate::{
    model::{GameGraph, Outcome, Role, StateId, Value},
    solve::{Cancelled, Monitor},
};

/// The calls are kept on the heap, since they nest as deep as the game is large.
struct Call {
    state: StateId,
    ticket: usize,
    untried: std::vec::IntoIter<StateId>,
    /// The value that the best move so far leaves.
    best: Option<Value>,
}

impl Call {
    fn new(
        graph: &dyn GameGraph,
        state: StateId,
        caller: Option<StateId>,
        tape: &mut Tape,
    ) -> Self {
        tape.write(Deed::Call { caller }, state, Belief::Open);
        let mut moves = Vec::new();
        graph.moves(state, &mut moves);
        Self { state, ticket: tape.enter(state), untried: moves.into_iter(), best: None }
    }

    fn consider(&mut self, target: Value) {
        self.best = self.best.into_iter().chain([target]).min_by_key(|value| value.as_target());
    }
}

pub fn search(
    graph: &dyn GameGraph,
    start: StateId,
    tape: &mut Tape,
    monitor: &Monitor,
) -> Result<(), Cancelled> {
    let mut calls = vec![Call::new(graph, start, None, tape)];
    while let Some(call) = calls.last_mut() {
        monitor.check()?;
        let caller = call.state;
        match call.untried.next().map(|next| (next, tape.belief(next))) {
            Some((next, Belief::Unknown(_))) => {
                calls.push(Call::new(graph, next, Some(caller), tape));
            }
            Some((next, held)) => {
                tape.write(Deed::Recall { caller }, next, held);
                // The flaw: an open state counts as a draw, and what follows from that is memoised.
                call.consider(held.value().unwrap_or(Value::Draw));
            }
            None => {
                let value = match graph.role(caller) {
                    Role::Terminal(Outcome::Win) => Value::Win(0),
                    Role::Terminal(Outcome::Draw) => Value::Draw,
                    _ => call.best.map_or(Value::Loss(0), Value::one_ply_earlier),
                };
                tape.leave(call.ticket);
                tape.write(Deed::Return, caller, Belief::Valued(value));
                calls.pop();
                if let Some(outer) = calls.last_mut() {
                    outer.consider(value);
                }
            }
        }
    }
    Ok(())
}
