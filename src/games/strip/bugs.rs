//! The usual bugs of a strip solver.

use std::sync::{Arc, LazyLock};

use super::rules::{Gaps, PAIRS_OF_ENDS, Rules};
use crate::{
    contract::{Bug, BugKind, Problem, TableBug},
    methods::GrundyTable,
    model::{Halt, Monitor, PartId, SplitRules},
    text::m,
};

/// As far as the judge's strips go.
const MOST_CELLS: u32 = 100;

pub const ALL: [Bug; 3] = [
    Bug::new("turn-ignored", BugKind::Table(TableBug::IgnoresTurn)),
    Bug::SUM_FOR_XOR,
    Bug::in_rules("ends-ignored"),
];

/// Any mark may go in any cell.
struct Endless;

impl SplitRules for Endless {
    fn visit_splits(&self, part: PartId, visit: impl FnMut(u32, &[Option<PartId>])) {
        let edge_to_edge = PartId(part.0 - part.0 % PAIRS_OF_ENDS);
        Rules.visit_splits(edge_to_edge, visit);
    }
}

static ENDLESS_TABLE: LazyLock<Arc<GrundyTable>> = LazyLock::new(|| {
    let mut table = GrundyTable::default();
    table.extend(&Endless, MOST_CELLS * PAIRS_OF_ENDS, &Monitor::default()).ok();
    Arc::new(table)
});

pub fn problem(mut gaps: Gaps, bug: Bug, monitor: &Monitor) -> Result<Problem, Halt> {
    if gaps.length() > MOST_CELLS {
        let [most, count] = [MOST_CELLS, gaps.length()].map(|cells| cells.to_string());
        return Err(Halt::Refused(m!("strip-bug-limit", most = most, count = count)));
    }
    let mut sum = gaps.sum(monitor)?;
    match bug.kind {
        BugKind::Rules => (sum.game, sum.table) = (Arc::new(Endless), ENDLESS_TABLE.clone()),
        BugKind::Table(TableBug::IgnoresTurn) => gaps.is_alices_turn = true,
        _ => {}
    }
    Ok(Problem::Parts(sum, Arc::new(gaps)))
}
