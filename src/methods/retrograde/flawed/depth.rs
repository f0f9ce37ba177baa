//! Memoised depth-first search, which is right only on a graph with no cycle.

use super::{Belief, Operation, Recording};
use crate::model::{Cancelled, GameGraph, Monitor, Outcome, Role, StateId, Value};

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
        recording: &mut Recording,
    ) -> Self {
        recording.write(Operation::Call { caller }, state, Belief::Open);
        let mut moves = Vec::new();
        graph.moves(state, &mut moves);
        Self { state, ticket: recording.enter(state), untried: moves.into_iter(), best: None }
    }

    fn consider(&mut self, target: Value) {
        self.best = self.best.into_iter().chain([target]).min_by_key(|value| value.as_target());
    }
}

pub fn search(
    graph: &dyn GameGraph,
    start: StateId,
    recording: &mut Recording,
    monitor: &Monitor,
) -> Result<(), Cancelled> {
    let mut calls = vec![Call::new(graph, start, None, recording)];
    while let Some(call) = calls.last_mut() {
        monitor.check()?;
        let caller = call.state;
        match call.untried.next().map(|next| (next, recording.belief(next))) {
            Some((next, Belief::Unknown(_))) => {
                calls.push(Call::new(graph, next, Some(caller), recording));
            }
            Some((next, held)) => {
                recording.write(Operation::Recall { caller }, next, held);
                // The flaw: an open state counts as a draw, and what follows from that is memoised.
                call.consider(held.value().unwrap_or(Value::Draw));
            }
            None => {
                let value = match graph.role(caller) {
                    Role::Terminal(Outcome::Win) => Value::Win(0),
                    Role::Terminal(Outcome::Draw) => Value::Draw,
                    _ => call.best.map_or(Value::Loss(0), Value::one_ply_earlier),
                };
                recording.leave(call.ticket);
                recording.write(Operation::Return, caller, Belief::Valued(value));
                calls.pop();
                if let Some(outer) = calls.last_mut() {
                    outer.consider(value);
                }
            }
        }
    }
    Ok(())
}
