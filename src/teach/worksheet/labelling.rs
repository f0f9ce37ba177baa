//! The exercise of labelling each node of a graph, with its outcome or its Grundy value.

use std::sync::Arc;

use super::{
    layout::{Figure, Question},
    positions::{self, Position},
};
use crate::{
    contract::{Setup, Solved, StateLook},
    model::{Halt, Monitor, StateId},
    playback::{Method, Plan, Scope, StageView},
    teach::export::{Slides, Subject},
    text::{Letters, m, t},
};

fn plan(method: Method) -> Plan {
    Plan::new(method, Scope::All)
}

/// Grundy values on cycles are more than the mex rule gives, so those graphs come last.
pub fn flaws(position: &Position, method: Method, monitor: &Monitor) -> Option<u32> {
    let has_cycle = match position.setup.solve(plan(method), monitor).ok()? {
        Solved::Labels(run, _) => run.graph.states().any(|own| run.labelling.round(own).is_some()),
        _ => false,
    };
    Some(positions::flaws(&*position.turn) + 10 * u32::from(has_cycle))
}

pub fn question(
    setup: Arc<dyn Setup>,
    method: Method,
    monitor: &Monitor,
) -> Result<Question, Halt> {
    let names = |look: &dyn StateLook, states: &[StateId]| {
        states.iter().map(|&state| look.name(state)).collect::<Vec<_>>().join(", ")
    };
    let (prompt, answer) = match setup.solve(plan(method), monitor)? {
        Solved::Labels(run, look) => {
            let order = t!("key-order", nodes = names(&*look, run.labelling.order()));
            (t!("worksheet-grundy-graph").to_owned(), vec![order, t!("key-mex-nodes").to_owned()])
        }
        Solved::Search(run, look) => {
            let [order, left] =
                [run.solution().queue(), run.solution().leftovers()].map(|own| names(&*look, own));
            let mut answer = vec![t!("key-order", nodes = order), t!("key-induction").to_owned()];
            answer.extend((!left.is_empty()).then(|| t!("key-left-over", nodes = left)));
            let [won, lost] = Letters::current().won_and_lost();
            (t!("worksheet-graph", won = won, lost = lost), answer)
        }
        Solved::Table(..) | Solved::Reduced(_) => {
            return Err(Halt::Refused(m!("worksheet-no-graph")));
        }
    };
    let name = setup.text();
    let subject = Subject::new(setup, plan(method), String::new());
    let slides = Slides::solve(Subject { view: Some(StageView::Graph), ..subject }, monitor)?;
    Ok(Question { prompt, name, answer, figure: Figure::Graph(Box::new(slides)) })
}
