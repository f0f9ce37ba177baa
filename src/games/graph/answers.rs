//! Solving a graph, and writing its answers as the command line prints them.

use std::{fmt::Write, io, sync::Arc};

use serde::{Serialize, Serializer};

use super::drawn::Drawn;
use crate::{
    games::{Position, Solved},
    model::{Digraph, Nimber, Outcome, Value},
    playback::Plan,
    solve::{Halt, Labelling, Monitor, Searchable, Solution, TokenSum},
    text::{Message, m},
};

/// Written node by node, since a tree of JSON values would take far more memory than its text.
#[derive(Serialize)]
struct Report<'graph> {
    #[serde(serialize_with = "as_object")]
    nodes: (&'graph Drawn, &'graph Solution, Option<&'graph Labelling>),
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<serde_json::Value>,
}

#[derive(Serialize)]
struct NodeReport {
    outcome: Outcome,
    distance: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(
        clippy::option_option,
        reason = "absent where values do not exist, null where infinite"
    )]
    grundy: Option<Option<Nimber>>,
}

fn as_object<S: Serializer>(
    &(graph, solution, labelling): &(&Drawn, &Solution, Option<&Labelling>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(graph.sketch().nodes().map(|node| {
        let value = solution.value(node).unwrap_or(Value::Draw);
        let grundy = labelling.map(|labelling| labelling.finite(node));
        (
            graph.sketch().name(node),
            NodeReport { outcome: value.outcome(), distance: value.distance(), grundy },
        )
    }))
}

impl Drawn {
    fn sum_report(&self, graph: &Digraph, labelling: &Labelling) -> serde_json::Value {
        let sketch = self.sketch();
        let sum = TokenSum::new(graph, labelling, &sketch.tokens);
        let winning = sum.moves.iter().filter(|step| step.makes_progress);
        let winning = winning.map(|step| {
            let [from, to] = [step.from, step.to].map(|node| sketch.name(node));
            serde_json::json!({ "from": from, "to": to })
        });
        serde_json::json!({
            "tokens": sketch.tokens.iter().map(|&token| sketch.name(token)).collect::<Vec<_>>(),
            "grundy": (sum.infinite_tokens == 0).then_some(sum.xor),
            "outcome": sum.outcome,
            "winning_moves": winning.collect::<Vec<_>>(),
        })
    }
}

impl Position for Drawn {
    fn solve(self: Arc<Self>, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        let (graph, tokens) = (Arc::new(self.sketch().digraph()), self.sketch().tokens.clone());
        Solved::of_graph(graph, tokens, self, plan, monitor)
    }

    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        let solution = self.sketch().digraph().search(monitor)?;
        Ok(solution.value(self.sketch().tokens[0]).unwrap_or(Value::Draw).to_string())
    }

    fn judge_answer(&self, _case: usize, monitor: &Monitor) -> Result<String, Halt> {
        let (sketch, mut text) = (self.sketch(), String::new());
        let solution = sketch.digraph().search(monitor)?;
        for node in sketch.nodes() {
            // A name cannot break the rule of one line for each node.
            let name = sketch.name(node).replace('\n', "\\n");
            writeln!(text, "{name} {}", solution.value(node).unwrap_or(Value::Draw)).ok();
        }
        text.pop();
        Ok(text)
    }

    fn aside(&self, monitor: &Monitor) -> Result<Option<Message>, Halt> {
        let tokens = &self.sketch().tokens;
        if tokens.len() == 1 {
            return Ok(None);
        }
        let graph = self.sketch().digraph();
        if graph.abnormal_terminal().is_some() {
            return Ok(Some(m!("graph-sum-undecided", count = tokens.len())));
        }
        let sum = TokenSum::new(&graph, &Labelling::new(&graph, monitor)?, tokens);
        Ok(Some(m!("graph-sum-verdict", count = tokens.len(), outcome = sum.outcome.word())))
    }

    fn report(self: Arc<Self>, monitor: &Monitor) -> Result<String, Halt> {
        let graph = self.sketch().digraph();
        let has_values = graph.abnormal_terminal().is_none();
        let labelling = has_values.then(|| Labelling::new(&graph, monitor)).transpose()?;
        let is_sum = self.sketch().tokens.len() > 1;
        let report = Report {
            nodes: (&self, &graph.search(monitor)?, labelling.as_ref()),
            sum: labelling
                .as_ref()
                .filter(|_| is_sum)
                .map(|labelling| self.sum_report(&graph, labelling)),
        };
        serde_json::to_string(&report).map_err(|error| Halt::Refused(Message::verbatim(error)))
    }

    fn write_table(&self, out: &mut dyn io::Write) -> io::Result<()> {
        writeln!(out, "{}", self.judge_answer(1, &Monitor::default()).map_err(io::Error::other)?)
    }
}
