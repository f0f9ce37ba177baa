//! Solving a case with a bug switched on.

use std::sync::Arc;

use super::{
    grundy::{PartSum, TableRun},
    retrograde::{Flaw, Recording, SearchRun, Solution},
};
use crate::{
    contract::{Answer, Bug, BugKind, PartLook, Problem, Setup, StateLook, TableBug},
    model::{Halt, Monitor, Nimber, StateId},
    playback::Scope,
};

impl Bug {
    fn flaw(self) -> Flaw {
        if let BugKind::Search(flaw) = self.kind { flaw } else { Flaw::None }
    }

    fn table_bug(self) -> TableBug {
        if let BugKind::Table(table_bug) = self.kind { table_bug } else { TableBug::None }
    }

    fn total(self, sum: &PartSum) -> Nimber {
        self.table_bug().total(sum.parts.iter().map(|&part| sum.table.value(part)))
    }

    /// What a program with this bug answers, without any label.
    pub fn verdict(self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt> {
        Ok(match case.problem_with(self, monitor)? {
            Problem::Graph(own) if own.look.tokens().is_some() => {
                let nodes: Vec<_> = (0..own.graph.code_count()).map(StateId).collect();
                let recording = self.flaw().record(&*own.graph, &nodes, monitor)?;
                let line = |&node| format!("{} {}", own.look.name(node), recording.verdict(node));
                nodes.iter().map(line).collect::<Vec<_>>().join("\n")
            }
            Problem::Graph(own) => {
                let recording = self.flaw().record(&*own.graph, &[own.start], monitor)?;
                own.look.verdict(own.start, recording.verdict(own.start))
            }
            Problem::Parts(sum, look) => look.verdict(self.total(&sum).outcome()).to_owned(),
            Problem::Reduced(reduction) => reduction.answer().verdict,
        })
    }

    pub fn run(self, case: &dyn Setup, scope: Scope, monitor: &Monitor) -> Result<FlawedRun, Halt> {
        let own = case.problem_with(self, monitor)?;
        Ok(match (own, case.problem(case.usual_method(), monitor)?) {
            (Problem::Graph(own), Problem::Graph(right)) => {
                let layout = own.run(scope, monitor)?;
                FlawedRun::Search(Box::new(FlawedSearch {
                    flaw: self.flaw(),
                    recording: self.flaw().record(layout.graph(), &[own.start], monitor)?,
                    layout,
                    look: own.look,
                    truth: right.search(monitor)?,
                    right: (right.run(scope, monitor)?, right.look),
                }))
            }
            (Problem::Parts(own, own_look), Problem::Parts(right, look)) => {
                FlawedRun::Table(Box::new(FlawedTable {
                    table_bug: self.table_bug(),
                    answer: own_look.answer(self.total(&own)),
                    run: TableRun::new(own, scope, monitor)?.without_moves(),
                    right: TableRun::new(right, scope, monitor)?,
                    look,
                }))
            }
            _ => unreachable!("a bug keeps the shape of its game's usual problem"),
        })
    }
}

/// A run with a bug, beside the right one.
pub enum FlawedRun {
    Search(Box<FlawedSearch>),
    Table(Box<FlawedTable>),
}

pub struct FlawedSearch {
    pub flaw: Flaw,
    pub recording: Recording,
    /// The real search on the game as the bug has it. It lays the graph out.
    pub layout: SearchRun,
    pub look: Arc<dyn StateLook>,
    /// The right values of all states. One that only the bug knows has a code beyond these.
    pub truth: Arc<Solution>,
    pub right: (SearchRun, Arc<dyn StateLook>),
}

pub struct FlawedTable {
    pub table_bug: TableBug,
    /// The table as the bug fills it.
    pub run: TableRun,
    pub right: TableRun,
    pub look: Arc<dyn PartLook>,
    pub answer: Answer,
}
