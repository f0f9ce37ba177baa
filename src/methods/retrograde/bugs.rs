//! The usual bugs of a search, and running a graph with one.

use super::{
    flawed::Flaw,
    graph_of,
    searched::Searched,
    view::{FlawedSearch, flawed_view},
};
use crate::{
    contract::{Bug, GraphShape, Shape},
    methods::method::UsualBugs,
    model::{Halt, Monitor, Value},
    playback::Scope,
    view::RunView,
};

const CUT_OFF: Bug = Bug::new("cut-off");
const USUAL_CUT_OFF: u32 = 10;
const BUGS: [Bug; 6] = [
    Bug::new("stack"),
    Bug::new("loser-hurries"),
    Bug::new("queued-twice"),
    Bug::new("cycle-is-draw"),
    CUT_OFF,
    Bug::new("two-pass"),
];

fn flaw_of(bug: Bug) -> Flaw {
    match bug.id {
        "stack" => Flaw::Stack,
        "loser-hurries" => Flaw::LoserHurries,
        "queued-twice" => Flaw::QueuedTwice,
        "cycle-is-draw" => Flaw::CycleIsDraw,
        "cut-off" => Flaw::CutOff(bug.bound.unwrap_or(USUAL_CUT_OFF)),
        "two-pass" => Flaw::TwoPass,
        _ => Flaw::None,
    }
}

pub struct SearchBugs;

impl UsualBugs for SearchBugs {
    fn with_runs(&self) -> &'static [Bug] {
        &BUGS
    }

    fn fitted(&self, bug: Bug, distances: &[u32]) -> Bug {
        match distances.iter().min() {
            // Nobody cuts a search off before each side has had a few turns.
            Some(shortest @ 5..) if bug.id == CUT_OFF.id => {
                Bug { bound: Some(shortest - 1), ..bug }
            }
            _ => bug,
        }
    }

    fn verdict(&self, bug: Bug, flawed: &Shape, monitor: &Monitor) -> Result<String, Halt> {
        let shape @ GraphShape { graph, start, look, .. } = graph_of(flawed);
        if look.tokens().is_none() {
            let recording = flaw_of(bug).record(&**graph, &[*start], monitor)?;
            return Ok(look.verdict(*start, recording.verdict(*start)));
        }
        let nodes: Vec<_> = shape.states().collect();
        let recording = flaw_of(bug).record(&**graph, &nodes, monitor)?;
        let line = |&node| format!("{} {}", look.name(node), recording.verdict(node));
        Ok(nodes.iter().map(line).collect::<Vec<_>>().join("\n"))
    }

    fn beliefs(&self, bug: Bug, graph: &Shape, monitor: &Monitor) -> Result<Vec<Value>, Halt> {
        let shape = graph_of(graph);
        let recording = flaw_of(bug).record(&*shape.graph, &[shape.start], monitor)?;
        Ok(shape.states().map(|state| recording.verdict(state)).collect())
    }

    fn view(
        &self,
        bug: Bug,
        flawed: &Shape,
        right: &Shape,
        scope: Scope,
        monitor: &Monitor,
    ) -> Result<Box<dyn RunView>, Halt> {
        let [flawed, right] = [flawed, right].map(graph_of);
        let layout = Searched::new(flawed, scope, monitor)?.stepped();
        let truth = Searched::new(right, Scope::All, monitor)?;
        let right_run = match scope {
            Scope::All => truth.stepped(),
            Scope::Reachable => Searched::new(right, scope, monitor)?.stepped(),
        };
        Ok(Box::new(flawed_view(FlawedSearch {
            flaw: flaw_of(bug),
            recording: flaw_of(bug).record(layout.graph(), &[flawed.start], monitor)?,
            layout,
            look: flawed.look.clone(),
            truth: truth.solution,
            right: (right_run, right.look.clone()),
        })))
    }
}
