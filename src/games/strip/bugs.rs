//! The usual bugs of a strip solver.

use std::sync::{Arc, LazyLock};

use super::{
    look::answer_for,
    row::Row,
    rules::{Gaps, PAIRS_OF_ENDS, Rules},
};
use crate::{
    games::{About, Answer, Bug, FlawedRun, FlawedTable, Setup, TableBug, judge::own},
    model::{PartId, Split, SplitRules},
    playback::{
        Scope,
        table::{Problem, TableRun},
    },
    solve::{GrundyTable, Halt, Monitor},
    text::m,
};

/// As far as the judge's strips go.
const MOST_CELLS: u32 = 100;

struct StripBug {
    id: &'static str,
    /// With none, the bug is that the table ignores the ends of a gap.
    table_bug: TableBug,
}

pub const ALL: [&dyn Bug; 3] = [
    &StripBug { id: "turn-ignored", table_bug: TableBug::IgnoresTurn },
    &StripBug { id: "sum-for-xor", table_bug: TableBug::Adds },
    &StripBug { id: "ends-ignored", table_bug: TableBug::None },
];

/// Any mark may go in any cell.
struct Endless;

impl SplitRules for Endless {
    fn visit_splits(&self, part: PartId, visit: impl FnMut(Split)) {
        let edge_to_edge = PartId(part.0 - part.0 % PAIRS_OF_ENDS);
        Rules.visit_splits(edge_to_edge, visit);
    }
}

static ENDLESS_TABLE: LazyLock<Arc<GrundyTable>> = LazyLock::new(|| {
    let mut table = GrundyTable::default();
    table.extend(&Endless, MOST_CELLS * PAIRS_OF_ENDS, &Monitor::default()).ok();
    Arc::new(table)
});

impl StripBug {
    fn problem(
        &self,
        case: &dyn Setup,
        monitor: &Monitor,
    ) -> Result<(Gaps, Problem, Answer), Halt> {
        let gaps = Gaps::new(own::<Row>(case))?;
        if gaps.length() > MOST_CELLS {
            return Err(Halt::Refused(m!(
                "strip-bug-limit",
                most = MOST_CELLS.to_string(),
                count = gaps.length().to_string()
            )));
        }
        let mut problem = gaps.problem(monitor)?;
        if self.table_bug == TableBug::None {
            (problem.game, problem.table) = (Arc::new(Endless), ENDLESS_TABLE.clone());
        }
        let total = self.table_bug.total(gaps.parts.iter().map(|&part| problem.table.value(part)));
        let answer =
            answer_for(total, self.table_bug == TableBug::IgnoresTurn || gaps.is_alices_turn());
        Ok((gaps, problem, answer))
    }
}

impl Bug for StripBug {
    fn about(&self) -> About {
        About::of(self.id)
    }

    fn verdict(&self, case: &dyn Setup, monitor: &Monitor) -> Result<String, Halt> {
        Ok(self.problem(case, monitor)?.2.verdict)
    }

    fn run(&self, case: &dyn Setup, scope: Scope, monitor: &Monitor) -> Result<FlawedRun, Halt> {
        let (gaps, problem, answer) = self.problem(case, monitor)?;
        Ok(FlawedRun::Table(Box::new(FlawedTable {
            table_bug: self.table_bug,
            run: TableRun::new(problem, scope, monitor)?.without_moves(),
            right: TableRun::new(gaps.problem(monitor)?, scope, monitor)?,
            look: Arc::new(gaps),
            answer,
        })))
    }
}
