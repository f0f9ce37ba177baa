//! What a position gives the solvers, and the runs that they make of it.

use std::sync::{Arc, OnceLock};

use super::{PartLook, Reduction, StateLook};
use crate::{
    methods::{
        Labelling, PartSum, SearchRun, Searchable, Solution, cyclic_grundy::playback::LabelRun,
        grundy::TableRun, retrograde::search_once,
    },
    model::{Cancelled, Digraph, Halt, Monitor, PartId, StateId},
    playback::{Method, Plan, Scope},
    text::m,
};

const MOST_FLAWED_MOVES: usize = 2_000_000;

pub enum Problem {
    Graph(GraphProblem),
    Parts(PartSum, Arc<dyn PartLook>),
    Reduced(Arc<dyn Reduction>),
}

pub struct GraphProblem {
    pub graph: Arc<dyn Searchable>,
    /// The same graph, if its moves are stored. Grundy values need that.
    pub stored: Option<Arc<Digraph>>,
    /// The search follows the first token, which is here.
    pub start: StateId,
    pub look: Arc<dyn StateLook>,
    /// What the game calls the graph, if other cases have it too.
    pub shared_name: Option<String>,
    solution: OnceLock<Arc<Solution>>,
}

/// A run by one of the methods, with what is needed to show it.
pub enum Solved {
    Search(SearchRun, Arc<dyn StateLook>),
    Table(TableRun, Arc<dyn PartLook>),
    Labels(LabelRun, Arc<dyn StateLook>),
    Reduced(Arc<dyn Reduction>),
}

impl Problem {
    /// A graph that works its moves out when it is asked for them.
    pub fn computed(graph: Arc<impl Searchable + StateLook + 'static>, start: StateId) -> Self {
        Self::Graph(GraphProblem::computed(graph.clone(), start, graph))
    }

    pub fn stored(graph: Arc<Digraph>, start: StateId, look: Arc<dyn StateLook>) -> Self {
        Self::Graph(GraphProblem {
            stored: Some(graph.clone()),
            ..GraphProblem::computed(graph, start, look)
        })
    }

    /// Refuses a graph that is too large for a flawed run, which keeps every step.
    pub fn within_bug_limit(self) -> Result<Self, Halt> {
        match &self {
            Self::Graph(GraphProblem { stored: Some(graph), .. })
                if graph.move_count() > MOST_FLAWED_MOVES =>
            {
                Err(Halt::Refused(m!("graph-bug-limit", most = MOST_FLAWED_MOVES)))
            }
            Self::Reduced(_) => Err(Halt::Refused(m!("derivation-no-states"))),
            _ => Ok(self),
        }
    }

    /// Refuses Grundy values for a graph that has none.
    pub fn check_method(&self, method: Method) -> Result<(), Halt> {
        if let (Self::Graph(problem), Method::Grundy) = (self, method)
            && let Some(state) = problem.stored.as_ref().and_then(|graph| graph.abnormal_terminal())
        {
            return Err(Halt::Refused(m!("solve-no-grundy", why = problem.look.why_over(state))));
        }
        Ok(())
    }

    /// The solution in a form that can be stepped through.
    pub fn solve(self, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        self.check_method(plan.method)?;
        let problem = match self {
            Self::Graph(problem) => problem,
            Self::Reduced(reduction) => return Ok(Solved::Reduced(reduction)),
            Self::Parts(sum, look) => {
                look.prepare(monitor)?;
                return Ok(Solved::Table(TableRun::new(sum, plan.scope, monitor)?, look));
            }
        };
        problem.look.prepare(monitor)?;
        let Some(graph) = problem.stored.clone().filter(|_| plan.method == Method::Grundy) else {
            return Ok(Solved::Search(problem.run(plan.scope, monitor)?, problem.look));
        };
        let tokens = problem.look.tokens().map_or(vec![problem.start], <[_]>::to_vec);
        Ok(Solved::Labels(LabelRun::solve(graph, tokens, monitor)?, problem.look))
    }
}

impl Solved {
    /// The step that gives the state or the part with this code its value.
    pub fn deciding_step(&self, code: u32) -> Option<u64> {
        match self {
            Self::Search(run, _) => run.deciding_step(StateId(code)),
            Self::Table(run, _) => run.deciding_step(PartId(code)),
            Self::Labels(run, _) => Some(run.deciding_step(StateId(code))),
            Self::Reduced(_) => None,
        }
    }
}

impl GraphProblem {
    pub fn computed(graph: Arc<dyn Searchable>, start: StateId, look: Arc<dyn StateLook>) -> Self {
        Self { graph, stored: None, start, look, shared_name: None, solution: OnceLock::new() }
    }

    pub fn search(&self, monitor: &Monitor) -> Result<Arc<Solution>, Cancelled> {
        if let Some(known) = self.solution.get() {
            return Ok(known.clone());
        }
        let found = search_once(&*self.graph, self.shared_name.as_deref(), monitor)?;
        Ok(self.solution.get_or_init(|| found).clone())
    }

    /// `None` unless the moves are stored, and whoever cannot move loses.
    pub fn labelling(&self, monitor: &Monitor) -> Result<Option<Labelling>, Cancelled> {
        let graph = self.stored.as_deref().filter(|graph| graph.abnormal_terminal().is_none());
        graph.map(|graph| Labelling::new(graph, monitor)).transpose()
    }

    pub fn run(&self, scope: Scope, monitor: &Monitor) -> Result<SearchRun, Cancelled> {
        match scope {
            Scope::All => Ok(SearchRun::new(self.graph.clone(), self.start, self.search(monitor)?)),
            Scope::Reachable => SearchRun::solve(self.graph.clone(), self.start, scope, monitor),
        }
    }
}
