//! The retrograde search, with room for each of its flaws.

use std::collections::VecDeque;

use super::{Belief, Flaw, Operation, Recording};
use crate::{
    methods::retrograde::playback::Effect,
    model::{Cancelled, GameGraph, Monitor, Outcome, Role, StateId, Value},
};

pub fn search(
    graph: &dyn GameGraph,
    flaw: Flaw,
    recording: &mut Recording,
    monitor: &Monitor,
) -> Result<(), Cancelled> {
    if flaw == Flaw::TwoPass {
        Pass::new(graph, flaw, false, recording).run(monitor)?;
    }
    Pass::new(graph, flaw, true, recording).run(monitor)?;
    for state in states(graph).filter(|&state| graph.role(state) != Role::Absent) {
        if recording.belief(state).outcome().is_none() {
            recording.write(Operation::Draw, state, Belief::Valued(Value::Draw));
        }
    }
    Ok(())
}

fn states(graph: &dyn GameGraph) -> impl Iterator<Item = StateId> + use<> {
    (0..graph.code_count()).map(StateId)
}

#[derive(Clone, Copy)]
struct Notes {
    outcome: Option<Outcome>,
    distance: Option<u32>,
    counter: u32,
    is_popped: bool,
}

struct Pass<'a> {
    graph: &'a dyn GameGraph,
    flaw: Flaw,
    keeps_distances: bool,
    recording: &'a mut Recording,
    notes: Vec<Notes>,
    /// The recording's tickets.
    queue: VecDeque<usize>,
}

impl<'a> Pass<'a> {
    fn new(
        graph: &'a dyn GameGraph,
        flaw: Flaw,
        keeps_distances: bool,
        recording: &'a mut Recording,
    ) -> Self {
        let blank = |state| Notes {
            outcome: None,
            distance: None,
            counter: recording.move_count(state),
            is_popped: false,
        };
        let notes = states(graph).map(blank).collect();
        Self { graph, flaw, keeps_distances, recording, notes, queue: VecDeque::new() }
    }

    fn run(mut self, monitor: &Monitor) -> Result<(), Cancelled> {
        for state in states(self.graph) {
            if let Role::Terminal(outcome @ (Outcome::Win | Outcome::Loss)) = self.graph.role(state)
            {
                let notes = &mut self.notes[state.index()];
                (notes.outcome, notes.distance) = (Some(outcome), Some(0));
                self.write(Operation::Terminal, state, true);
            }
        }
        let mut predecessors = Vec::new();
        while let Some(ticket) =
            if self.flaw == Flaw::Stack { self.queue.pop_back() } else { self.queue.pop_front() }
        {
            monitor.check()?;
            let state = self.recording.leave(ticket);
            self.notes[state.index()].is_popped = true;
            let Notes { outcome, distance, .. } = self.notes[state.index()];
            let distance = distance.unwrap_or(0);
            if matches!(self.flaw, Flaw::CutOff(limit) if distance >= limit) {
                self.write(Operation::GiveUp, state, false);
                break;
            }
            self.write(Operation::Pop, state, false);
            self.graph.predecessors(state, &mut predecessors);
            for &before in &predecessors {
                let effect = self.handle(before, outcome == Some(Outcome::Loss), distance + 1);
                self.write(Operation::Edge { to: state, effect }, before, effect.decides());
            }
        }
        Ok(())
    }

    /// Handles a move from `state`, which is a win or else a loss in `plies`.
    fn handle(&mut self, state: StateId, wins: bool, plies: u32) -> Effect {
        let notes = &mut self.notes[state.index()];
        if notes.outcome.is_some() {
            let is_unvisited = self.flaw == Flaw::QueuedTwice && !notes.is_popped;
            let is_won_again = wins && is_unvisited && notes.outcome == Some(Outcome::Win);
            return if is_won_again { Effect::Win } else { Effect::Known };
        }
        if wins {
            (notes.outcome, notes.distance) = (Some(Outcome::Win), Some(plies));
            return Effect::Win;
        }
        notes.counter -= 1;
        let shortest = notes.distance.map_or(plies, |earlier| earlier.min(plies));
        notes.distance = Some(if self.flaw == Flaw::LoserHurries { shortest } else { plies });
        if notes.counter > 0 {
            return Effect::Count(notes.counter);
        }
        notes.outcome = Some(Outcome::Loss);
        Effect::Loss
    }

    fn write(&mut self, operation: Operation, state: StateId, is_pushed: bool) {
        let Notes { outcome, distance, counter, .. } = self.notes[state.index()];
        let belief = match (outcome, distance.filter(|_| self.keeps_distances)) {
            (Some(Outcome::Win), Some(plies)) => Belief::Valued(Value::Win(plies)),
            (Some(_), Some(plies)) => Belief::Valued(Value::Loss(plies)),
            (Some(outcome), None) => Belief::Unmeasured(outcome),
            // A second pass still has the winners that the first one found.
            (None, _) => match self.recording.belief(state) {
                earlier @ Belief::Unmeasured(_) => earlier,
                _ => Belief::Unknown(counter),
            },
        };
        self.recording.write(operation, state, belief);
        if is_pushed {
            self.queue.push_back(self.recording.enter(state));
        }
    }
}
