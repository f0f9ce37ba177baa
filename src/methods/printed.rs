//! A case's answers as the command line prints them, for every game.

use std::{collections::BTreeMap, fmt::Write, sync::Arc};

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use super::{
    cyclic_grundy::{Labelling, TokenSum},
    retrograde::Solution,
};
use crate::{
    contract::{FastSolver, GraphProblem, Problem, Setup, Solved, StateLook, Summary},
    model::{Cancelled, Halt, Monitor, Nimber, Outcome, PartId, StateId, Value},
    playback::{Method, Plan},
    text::{Message, m},
};

/// A case with whichever solver answers it soonest.
pub struct Answers<'case> {
    setup: &'case dyn Setup,
    solver: Solver,
    method: Method,
    monitor: &'case Monitor,
}

enum Solver {
    Fast(Arc<dyn FastSolver>),
    General(Problem),
}

impl dyn Setup + '_ {
    pub fn solve(&self, plan: Plan, monitor: &Monitor) -> Result<Solved, Halt> {
        self.problem(plan.method, monitor)?.solve(plan, monitor)
    }

    pub fn answers<'a>(
        &'a self,
        method: Method,
        monitor: &'a Monitor,
    ) -> Result<Answers<'a>, Halt> {
        let solver = if let Some(fast) = self.fast_solver() {
            Solver::Fast(fast)
        } else {
            let problem = self.problem(method, monitor)?;
            problem.check_method(method)?;
            Solver::General(problem)
        };
        Ok(Answers { setup: self, solver, method, monitor })
    }

    /// By the usual method.
    pub fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        self.answers(self.usual_method(), monitor)?.verdict()
    }
}

impl Answers<'_> {
    /// The short answer, such as `Red 7` or `Yes`.
    pub fn verdict(&self) -> Result<String, Halt> {
        Ok(match &self.solver {
            Solver::Fast(fast) => fast.verdict(self.monitor)?,
            Solver::General(Problem::Parts(sum, look)) => {
                look.verdict(sum.table.sum(&sum.parts).outcome()).to_owned()
            }
            Solver::General(Problem::Reduced(reduction)) => reduction.answer().verdict,
            Solver::General(Problem::Graph(problem @ GraphProblem { start, look, .. })) => {
                let solution = problem.search(self.monitor)?;
                let usual = || look.verdict(*start, value(&solution, *start));
                look.summary(&solution).map_or_else(usual, |own| own.verdict.to_owned())
            }
        })
    }

    /// What `solve` prints for the case with this number, without the last line end.
    pub fn judge_answer(&self, case: usize) -> Result<String, Halt> {
        Ok(self.setup.answer_line(case, self.unlabelled()?))
    }

    /// The same without the case's number.
    pub fn unlabelled(&self) -> Result<String, Halt> {
        if let Solver::General(problem @ Problem::Graph(GraphProblem { look, .. })) = &self.solver
            && look.tokens().is_some()
        {
            let mut text = String::new();
            for (name, verdict) in problem.table(self.monitor)? {
                writeln!(text, "{name} {verdict}").ok();
            }
            text.pop();
            return Ok(text);
        }
        self.verdict()
    }

    /// Who wins with several tokens, which [`Self::judge_answer`] has no place for.
    pub fn aside(&self) -> Result<Option<Message>, Cancelled> {
        let Solver::General(Problem::Graph(GraphProblem { stored: Some(graph), look, .. })) =
            &self.solver
        else {
            return Ok(None);
        };
        let Some(tokens @ [_, _, ..]) = look.tokens() else { return Ok(None) };
        if graph.abnormal_terminal().is_some() {
            return Ok(Some(m!("graph-sum-undecided", count = tokens.len())));
        }
        let sum = TokenSum::new(graph, &Labelling::new(graph, self.monitor)?, tokens);
        Ok(Some(m!("graph-sum-verdict", count = tokens.len(), outcome = sum.outcome.word())))
    }

    /// What `solve --json` prints.
    pub fn report(&self) -> Result<String, Halt> {
        let problem = match &self.solver {
            Solver::Fast(fast) => return Ok(fast.report(self.monitor)?.to_string()),
            Solver::General(Problem::Parts(sum, _)) if self.setup.profile().reports_counts => {
                let total = sum.table.sum(&sum.parts);
                let parts = (0..sum.table.part_count()).map(|part| sum.table.value(PartId(part)));
                let mut report =
                    count_report(total.outcome(), None, Outcome::count(parts.map(Nimber::outcome)));
                report["grundy"] = json!(total);
                return Ok(report.to_string());
            }
            Solver::General(Problem::Parts(sum, look)) => {
                let (total, moves) =
                    (sum.table.sum(&sum.parts), sum.table.winning_moves(&*sum.game, &sum.parts));
                let moves = moves.iter().map(|step| look.move_keys(Some(step.place), &step.split));
                let verdict = look.verdict(total.outcome());
                return Ok(sum_report(
                    Summary { verdict, winning_moves: moves.collect() },
                    Some(total),
                ));
            }
            Solver::General(Problem::Reduced(reduction)) => {
                let mut report =
                    json!({ "outcome": reduction.outcome(), "grundy": reduction.value() });
                if let (Json::Object(report), Json::Object(keys)) =
                    (&mut report, reduction.move_keys())
                {
                    report.extend(keys);
                }
                return Ok(report.to_string());
            }
            Solver::General(Problem::Graph(problem)) => problem,
        };
        let solution = problem.search(self.monitor)?;
        match (problem.look.summary(&solution), problem.look.tokens()) {
            (Some(summary), _) if !self.setup.profile().reports_counts => {
                Ok(sum_report(summary, None))
            }
            (_, Some(tokens)) => node_report(problem, tokens, &solution, self.monitor),
            (summary, None) => {
                let start = value(&solution, problem.start);
                let distance = start.distance().filter(|_| summary.is_none());
                let mut report = count_report(start.outcome(), distance, solution.outcome_counts());
                let is_misere = self.method == Method::Misere;
                let labelling = if is_misere { None } else { problem.labelling(self.monitor)? };
                let grundy = labelling.and_then(|labelling| labelling.finite(problem.start));
                if grundy.is_some() || is_misere {
                    report["grundy"] = json!(grundy);
                }
                Ok(report.to_string())
            }
        }
    }
}

impl Problem {
    /// What `solve --table` prints: each state or entry by name, with its value.
    pub fn table(
        &self,
        monitor: &Monitor,
    ) -> Result<Box<dyn Iterator<Item = (String, String)> + '_>, Halt> {
        Ok(match self {
            Self::Reduced(_) => return Err(Halt::Refused(m!("derivation-no-states"))),
            Self::Parts(sum, look) => Box::new(
                (0..sum.rows * sum.columns)
                    .map(PartId)
                    .map(|part| (look.name(part), sum.table.value(part).to_string())),
            ),
            Self::Graph(problem @ GraphProblem { graph, look, .. }) => {
                let solution = problem.search(monitor)?;
                Box::new((0..graph.code_count()).map(StateId).filter_map(move |state| {
                    let verdict = look.verdict(state, solution.value(state)?);
                    Some((one_line(look.name(state)), verdict))
                }))
            }
        })
    }

    /// The same by `method`. A graph's states then have Grundy values, if that is the method.
    pub fn table_by(
        &self,
        method: Method,
        monitor: &Monitor,
    ) -> Result<Box<dyn Iterator<Item = (String, String)> + '_>, Halt> {
        self.check_method(method)?;
        if let (Self::Graph(problem), Method::Grundy) = (self, method)
            && let Some(labelling) = problem.labelling(monitor)?
        {
            return Ok(Box::new((0..problem.graph.code_count()).map(StateId).map(move |state| {
                let value = labelling
                    .finite(state)
                    .map_or("infinite".to_owned(), |value| value.to_string());
                (one_line(problem.look.name(state)), value)
            })));
        }
        self.table(monitor)
    }

    /// What `solve --counts` prints: how many states of each group have each value.
    pub fn counts(&self, monitor: &Monitor) -> Result<Vec<(String, Value, u64)>, Halt> {
        let Self::Graph(problem) = self else { return Err(Halt::Refused(m!("solve-no-counts"))) };
        let (solution, groups) = (problem.search(monitor)?, problem.look.groups());
        let groups = groups.unwrap_or(vec![("all".to_owned(), 0..problem.graph.code_count())]);
        let mut lines = Vec::new();
        for (name, codes) in groups {
            let mut counts = BTreeMap::new();
            for value in codes.filter_map(|code| solution.value(StateId(code))) {
                counts.entry((value.outcome() as u8, value.distance())).or_insert((value, 0)).1 +=
                    1;
            }
            lines.extend(counts.into_values().map(|(value, count)| (name.clone(), value, count)));
        }
        Ok(lines)
    }
}

/// A name must not break the rule of one line for each state.
fn one_line(name: String) -> String {
    if name.contains('\n') { name.replace('\n', "\\n") } else { name }
}

fn value(solution: &Solution, state: StateId) -> Value {
    solution.value(state).unwrap_or(Value::Draw)
}

fn sum_report(Summary { verdict, winning_moves }: Summary, grundy: Option<Nimber>) -> String {
    let key = if Outcome::from_word(verdict).is_some() { "outcome" } else { "verdict" };
    json!({ key: verdict, "grundy": grundy, "winning_moves": winning_moves }).to_string()
}

fn count_report(outcome: Outcome, distance: Option<u32>, counts: [u64; 3]) -> Json {
    let count = |outcome: Outcome| counts[outcome as usize];
    json!({
        "outcome": outcome,
        "distance": distance,
        "states": counts.iter().sum::<u64>(),
        "wins": count(Outcome::Win),
        "losses": count(Outcome::Loss),
        "draws": count(Outcome::Draw),
    })
}

/// Written node by node, since a tree of JSON values would take far more memory than its text.
#[derive(Serialize)]
struct NodeReport<'graph> {
    #[serde(serialize_with = "as_object")]
    nodes: (&'graph GraphProblem, &'graph Solution, Option<&'graph Labelling>),
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<Json>,
}

#[derive(Serialize)]
struct NodeValues {
    outcome: Outcome,
    distance: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "absent where none exist, null where infinite")]
    grundy: Option<Option<Nimber>>,
}

fn as_object<S: Serializer>(
    &(problem, solution, labelling): &(&GraphProblem, &Solution, Option<&Labelling>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map((0..problem.graph.code_count()).map(StateId).map(|node| {
        let (value, grundy) = (value(solution, node), labelling.map(|own| own.finite(node)));
        let values = NodeValues { outcome: value.outcome(), distance: value.distance(), grundy };
        (problem.look.name(node), values)
    }))
}

fn node_report(
    problem: &GraphProblem,
    tokens: &[StateId],
    solution: &Solution,
    monitor: &Monitor,
) -> Result<String, Halt> {
    let labelling = problem.labelling(monitor)?;
    let sum = problem.stored.as_deref().zip(labelling.as_ref()).filter(|_| tokens.len() > 1);
    let sum = sum.map(|(graph, labelling)| {
        token_report(&TokenSum::new(graph, labelling, tokens), tokens, &*problem.look)
    });
    let report = NodeReport { nodes: (problem, solution, labelling.as_ref()), sum };
    serde_json::to_string(&report).map_err(|error| Halt::Refused(Message::verbatim(error)))
}

fn token_report(sum: &TokenSum, tokens: &[StateId], look: &dyn StateLook) -> Json {
    let winning = sum.moves.iter().filter(|step| step.makes_progress);
    let winning =
        winning.map(|step| json!({ "from": look.name(step.from), "to": look.name(step.to) }));
    json!({
        "tokens": tokens.iter().map(|&token| look.name(token)).collect::<Vec<_>>(),
        "grundy": (sum.infinite_tokens == 0).then_some(sum.xor),
        "outcome": sum.outcome,
        "winning_moves": winning.collect::<Vec<_>>(),
    })
}
