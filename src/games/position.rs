//! A legal position, and the runs that solve it.

use std::{io, sync::Arc};

use super::{Overview, PartLook, StateLook};
use crate::{
    model::{Digraph, StateId},
    playback::{Method, Plan, labels::LabelRun, search::SearchRun, table::TableRun},
    solve::{Halt, Monitor},
    text::{Message, m},
};

pub trait Position: Send + Sync {
    /// The solution in a form that can be stepped through. The plan's method is one of the game's.
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt>;

    /// The short answer, such as `Red 7` or `Yes`.
    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt>;

    /// What `solve` prints for the case with this number, without the last line end.
    fn judge_answer(&self, _case: usize, monitor: &Monitor) -> Result<String, Halt> {
        self.verdict(monitor)
    }

    /// What `solve --json` prints.
    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt>;

    /// The same position in misère play, if that is one of the game's methods.
    fn misere(self: Arc<Self>) -> Option<Arc<dyn Position>> {
        None
    }

    /// Part of the answer that [`Self::judge_answer`] has no place for.
    fn aside(&self, _monitor: &Monitor) -> Result<Option<Message>, Halt> {
        Ok(None)
    }

    fn overview(self: Arc<Self>) -> Option<Arc<dyn Overview>> {
        None
    }

    /// The memory that a solve will take, where that is known beforehand.
    fn bytes(&self, _is_stepped: bool) -> Option<u64> {
        None
    }

    /// What `solve --table` prints.
    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()>;
}

impl dyn Position {
    /// The position whose answers are those of `method`.
    pub fn played_by(self: Arc<Self>, method: Method) -> Arc<Self> {
        (method == Method::Misere).then(|| self.clone().misere()).flatten().unwrap_or(self)
    }
}

/// A run by one of the methods, with what is needed to show it.
pub enum Solved {
    Search(SearchRun, Arc<dyn StateLook>),
    Table(TableRun, Arc<dyn PartLook>),
    Labels(LabelRun, Arc<dyn StateLook>),
}

impl Solved {
    /// Solves a stored graph with at least one token on it. The search follows the first.
    pub(super) fn of_graph(
        graph: Arc<Digraph>,
        tokens: Vec<StateId>,
        look: Arc<dyn StateLook>,
        plan: Plan,
        monitor: &Monitor,
    ) -> Result<Self, Halt> {
        if plan.method != Method::Grundy {
            return Ok(Self::Search(
                SearchRun::solve(graph, tokens[0], plan.scope, monitor)?,
                look,
            ));
        }
        if let Some(state) = graph.abnormal_terminal() {
            return Err(Halt::Refused(m!("solve-no-grundy", why = look.why_over(state))));
        }
        Ok(Self::Labels(LabelRun::solve(graph, tokens, monitor)?, look))
    }
}
