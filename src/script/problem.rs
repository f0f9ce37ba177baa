//! Running a script, and making of its moves a graph of states or parts that split.

use std::sync::Arc;

use indexmap::IndexSet;
use smallvec::smallvec;

use super::{
    case::ScriptCase,
    look::Pictured,
    portrayal::Portrayal,
    position::Positions,
    sum::ScriptSum,
    sum_look::SumLook,
    unfold::Unfolded,
    worker::{ExploredGame, Script, Starts, Worker},
};
use crate::{
    contract::Problem,
    methods::{GrundyTable, PartSum},
    model::{Halt, Monitor, StateId, locked},
    playback::Method,
    tabulation::{Axis, Codes, Coordinates, Formulas, Guessed, Layout},
};

impl ScriptCase {
    pub fn script(&self) -> Script {
        Script { source: self.source.to_string(), parameters: self.settings.parameters.clone() }
    }

    /// The layout has no axes unless `starts` asks for a table.
    pub fn problem(
        &self,
        starts: Starts,
        method: Method,
        monitor: &Monitor,
    ) -> Result<(Problem, Layout), Halt> {
        let mut worker = Worker::load(self.script(), false, monitor)?;
        locked(&self.offer).parameters.clone_from(&worker.declared.parameters);
        let ExploredGame { positions, moves, has_sums, start, axes, mut cells } =
            worker.explore(starts, monitor)?;
        let portrayal = Portrayal::new(worker, Positions::new(positions), has_sums, &self.offer);
        let problem = if has_sums {
            let sum = Arc::new(ScriptSum::new(moves, &portrayal.positions, monitor)?);
            let parts = start.iter().map(|&code| sum.part(code)).collect();
            let mut look = SumLook { sum, portrayal: Arc::new(portrayal), parts };
            if look.portrayal.pairs_cancel
                && look.parts.iter().collect::<IndexSet<_>>().len() < look.parts.len()
            {
                look.parts = look.tidied(look.parts.clone());
            }
            match method {
                Method::Grundy => valued(look, &mut cells, monitor)?,
                Method::Search | Method::Misere => unfolded(look, &mut cells, method, monitor)?,
            }
        } else {
            let (is_misere, start) =
                (method == Method::Misere, StateId(start.first().copied().unwrap_or(0)));
            let graph = Arc::new(moves.into_graph(is_misere));
            let look = Pictured::new(portrayal, graph.clone(), start, is_misere);
            Problem::stored(graph, start, Arc::new(look))
        };
        Ok((problem, Layout { axes, cells, formulas: Arc::new(self.script()) }))
    }
}

/// Renumbers `cells` as the problem has them, as the next does too.
fn valued(look: SumLook, cells: &mut [Option<Codes>], monitor: &Monitor) -> Result<Problem, Halt> {
    let (sum, mut table) = (look.sum.clone(), GrundyTable::default());
    table.extend(&*sum, sum.part_count(), monitor)?;
    cells.iter_mut().flatten().flatten().for_each(|code| *code = sum.part(*code).0);
    let (columns, parts) = (sum.part_count(), look.parts.clone());
    let sum = PartSum { game: sum, table: Arc::new(table), rows: 1, columns, parts };
    Ok(Problem::Parts(sum, Arc::new(look)))
}

fn unfolded(
    look: SumLook,
    cells: &mut [Option<Codes>],
    method: Method,
    monitor: &Monitor,
) -> Result<Problem, Halt> {
    let rules = Unfolded(look);
    let mut starts = IndexSet::from([rules.whole(rules.0.parts.iter().copied())]);
    for codes in cells.iter_mut().flatten() {
        let whole = rules.whole(codes.iter().map(|&code| rules.0.sum.part(code)));
        *codes = smallvec![starts.insert_full(whole).0 as u32];
    }
    Problem::explored(rules, starts, method, monitor)
}

impl Formulas for Script {
    fn evaluate(
        &self,
        formula: &str,
        axes: &[Axis],
        cells: &[Coordinates],
        monitor: &Monitor,
    ) -> Result<Vec<Guessed>, Halt> {
        let names = axes.iter().map(|axis| axis.name.clone()).collect();
        Worker::load(self.clone(), true, monitor)?.evaluate(formula, names, cells, monitor)
    }
}
