//! Retrograde analysis: one breadth-first search backward from the terminal states.
//!
//! States leave the queue in order of distance. So the first lost successor to reach a state is
//! its fastest win, and the last won successor to reach it is its longest defence.

use super::{
    Cancelled, Monitor,
    solution::{Journal, Solution},
};
use crate::model::{GameGraph, Outcome, Role, StateId};

const POPS_PER_REPORT: usize = 1 << 16;

fn search(game: &impl GameGraph, monitor: &Monitor) -> Result<Solution, Cancelled> {
    let codes = game.code_count();
    let mut outcome = vec![None; codes as usize];
    let mut counter = vec![0_u32; codes as usize];
    // Popping only advances `head`, so the finished queue is the order of the whole search.
    let mut queue = Vec::with_capacity(codes as usize);
    let mut head = 0;
    let mut journal = Journal::new(codes);

    for state in (0..codes).map(StateId) {
        monitor.check()?;
        match game.role(state) {
            Role::Inner { moves } => counter[state.index()] = moves,
            Role::Terminal(Outcome::Draw) => {
                outcome[state.index()] = Some(Outcome::Draw);
                journal.terminal_draw(state, queue.len());
            }
            Role::Terminal(result) => {
                outcome[state.index()] = Some(result);
                queue.push(state);
            }
            Role::Absent => {}
        }
    }

    let mut predecessors = Vec::new();
    while let Some(&state) = queue.get(head) {
        monitor.check()?;
        head += 1;
        if head % POPS_PER_REPORT == 0 {
            monitor.report_decided(head as u64, codes.into());
        }
        game.predecessors(state, &mut predecessors);
        journal.pop(queue.len(), predecessors.len());
        let is_lost = outcome[state.index()] == Some(Outcome::Loss);

        for &before in &predecessors {
            if outcome[before.index()].is_some() {
                continue;
            }
            if is_lost {
                outcome[before.index()] = Some(Outcome::Win);
                queue.push(before);
            } else {
                counter[before.index()] -= 1;
                if counter[before.index()] == 0 {
                    outcome[before.index()] = Some(Outcome::Loss);
                    queue.push(before);
                }
            }
        }
    }

    // A state that is still undecided has no winning move and need never lose: a draw.
    Ok(journal.finish(queue, outcome, counter))
}

/// Lets a caller that holds a trait object run a search compiled for the concrete game.
pub trait Searchable: GameGraph {
    fn search(&self, monitor: &Monitor) -> Result<Solution, Cancelled>;
}

impl<G: GameGraph> Searchable for G {
    fn search(&self, monitor: &Monitor) -> Result<Solution, Cancelled> {
        search(self, monitor)
    }
}
