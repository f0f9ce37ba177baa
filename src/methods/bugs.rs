//! Which usual bugs a case can have, and solving it with one switched on.

use super::{ALL, method::UsualBugs, usual_for};
use crate::{
    contract::{Bug, Profile, Setup, Shape, ShapeForm, ShapeKind},
    model::{Halt, Monitor, Value},
    playback::Scope,
    text::m,
    view::RunView,
};

pub(super) fn usual_bugs(kind: ShapeKind) -> Option<&'static dyn UsualBugs> {
    usual_for(kind).usual_bugs()
}

/// Whether or not their runs can be shown.
fn each_bug(bugs: &dyn UsualBugs) -> impl Iterator<Item = Bug> + use<> {
    bugs.with_runs().iter().chain(bugs.without_runs()).copied()
}

fn bugs_of_every_method() -> impl Iterator<Item = &'static dyn UsualBugs> {
    ALL.iter().filter_map(|method| method.usual_bugs())
}

impl Profile {
    fn bugs_of_methods(&self) -> impl Iterator<Item = &'static dyn UsualBugs> {
        self.shapes.iter().filter_map(|&kind| usual_bugs(kind))
    }

    /// The game's own, and then those of the usual method for each of its shapes.
    pub fn all_bugs(&self) -> Vec<Bug> {
        let Some(in_rules) = self.bugs else { return Vec::new() };
        let mut all = in_rules.to_vec();
        for bug in self.bugs_of_methods().flat_map(each_bug) {
            if !all.contains(&bug) {
                all.push(bug);
            }
        }
        all
    }

    /// Whether a run with the bug can be shown, and the bug not only named.
    pub fn has_run_of(&self, bug: Bug) -> bool {
        !self.bugs_of_methods().any(|bugs| bugs.without_runs().contains(&bug))
    }

    pub fn bug(&self, id: &str) -> Option<Bug> {
        self.all_bugs().into_iter().find(|bug| bug.id == id)
    }
}

impl dyn Setup + '_ {
    /// Those of its game that it can be run with.
    pub fn bugs(&self) -> Vec<Bug> {
        let Some(in_rules) = self.profile().bugs else { return Vec::new() };
        let in_method = usual_bugs(self.outline().shape).map(UsualBugs::with_runs);
        [in_rules, in_method.unwrap_or_default()].concat()
    }
}

impl Bug {
    /// For a bug with a number in it: the one that could spoil answers with these right distances.
    pub fn fitted_to(self, distances: &[u32]) -> Self {
        bugs_of_every_method().fold(self, |bug, bugs| bugs.fitted(bug, distances))
    }

    /// The bug that some method has under this id.
    pub fn of_method(id: &str, bound: Option<u32>) -> Option<Self> {
        let known = bugs_of_every_method().flat_map(each_bug).find(|bug| bug.id == id)?;
        Some(Self { bound, ..known })
    }

    /// What a program with this bug holds of each state of a graph.
    pub fn beliefs(self, graph: &Shape, monitor: &Monitor) -> Result<Vec<Value>, Halt> {
        let bugs = usual_bugs(graph.kind()).ok_or(Halt::Refused(m!("derivation-no-states")))?;
        bugs.beliefs(self, graph, monitor)
    }

    fn flawed_shape(
        self,
        case: &dyn Setup,
        monitor: &Monitor,
    ) -> Result<(Shape, &'static dyn UsualBugs), Halt> {
        case.check()?;
        let shape = case.shape_with(self, monitor)?;
        let bugs = usual_bugs(shape.kind()).ok_or(Halt::Refused(m!("derivation-no-states")))?;
        Ok((shape, bugs))
    }

    /// What a program with this bug answers, without any label.
    pub fn verdict(self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt> {
        let (shape, bugs) = self.flawed_shape(case, monitor)?;
        bugs.verdict(self, &shape, monitor)
    }

    pub fn view(
        self,
        case: &dyn Setup,
        scope: Scope,
        monitor: &Monitor,
    ) -> Result<Box<dyn RunView>, Halt> {
        let (flawed, bugs) = self.flawed_shape(case, monitor)?;
        bugs.view(self, &flawed, &case.shape(ShapeForm::Natural, monitor)?, scope, monitor)
    }
}
