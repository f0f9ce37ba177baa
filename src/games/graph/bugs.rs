//! The usual bugs of a search, on any graph.

use std::sync::Arc;

use super::drawn::Drawn;
use crate::{
    flawed::Flaw,
    games::{About, Bug, FlawedRun, FlawedSearch, Setup, judge::own},
    playback::{Scope, search::SearchRun},
    solve::{Halt, Monitor, Searchable},
    text::m,
};

/// A flawed run keeps every step.
const MOST_MOVES: usize = 2_000_000;

struct GraphBug(&'static str, Flaw);

pub const ALL: [&dyn Bug; 5] = [
    &GraphBug("stack", Flaw::Stack),
    &GraphBug("loser-hurries", Flaw::LoserHurries),
    &GraphBug("queued-twice", Flaw::QueuedTwice),
    &GraphBug("cycle-is-draw", Flaw::CycleIsDraw),
    &GraphBug("two-pass", Flaw::TwoPass),
];

impl GraphBug {
    fn search(
        &self,
        case: &dyn Setup,
        scope: Scope,
        monitor: &Monitor,
    ) -> Result<FlawedSearch, Halt> {
        let look = Arc::new(own::<Drawn>(case).clone());
        if look.sketch().moves.len() > MOST_MOVES {
            return Err(Halt::Refused(m!("graph-bug-limit", most = MOST_MOVES)));
        }
        let (graph, start) = (Arc::new(look.sketch().digraph()), look.sketch().tokens[0]);
        let solve = || SearchRun::solve(graph.clone(), start, scope, monitor);
        let layout = solve()?;
        let recording = self.1.record(layout.graph(), start, monitor)?;
        Ok(FlawedSearch {
            flaw: self.1,
            recording,
            layout,
            look: look.clone(),
            truth: graph.search(monitor)?,
            right: (solve()?, look),
        })
    }
}

impl Bug for GraphBug {
    fn about(&self) -> About {
        About::of(self.0)
    }

    fn verdict(&self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt> {
        let FlawedSearch { recording, layout, .. } = self.search(case, Scope::All, monitor)?;
        Ok(recording.verdict(layout.start()).to_string())
    }

    fn run(&self, case: &dyn Setup, scope: Scope, monitor: &Monitor) -> Result<FlawedRun, Halt> {
        Ok(FlawedRun::Search(Box::new(self.search(case, scope, monitor)?)))
    }
}
