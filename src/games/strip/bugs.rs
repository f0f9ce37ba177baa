//! The usual bugs of a strip solver.

use std::sync::Arc;

use super::rules::{Gaps, PAIRS_OF_ENDS, Rules};
use crate::{
    contract::{Bug, Shape, SumShape},
    model::{Halt, PartId, SplitRules},
    text::m,
};

/// As far as the judge's strips go.
const MOST_CELLS: u32 = 100;

const TURN_IGNORED: Bug = Bug::new("turn-ignored");
const ENDS_IGNORED: Bug = Bug::new("ends-ignored");
pub const ALL: [Bug; 2] = [TURN_IGNORED, ENDS_IGNORED];

/// Any mark may go in any cell.
struct Endless;

impl SplitRules for Endless {
    fn visit_splits(&self, part: PartId, visit: impl FnMut(u32, &[Option<PartId>])) {
        let edge_to_edge = PartId(part.0 - part.0 % PAIRS_OF_ENDS);
        Rules.visit_splits(edge_to_edge, visit);
    }
}

pub fn shape(mut gaps: Gaps, bug: Bug) -> Result<Shape, Halt> {
    if gaps.length() > MOST_CELLS {
        let [most, count] = [MOST_CELLS, gaps.length()].map(|cells| cells.to_string());
        return Err(Halt::Refused(m!("strip-bug-limit", most = most, count = count)));
    }
    gaps.is_alices_turn |= bug == TURN_IGNORED;
    let sum = gaps.sum();
    Ok(Shape::Parts(if bug == ENDS_IGNORED {
        SumShape { game: Arc::new(Endless), shared_name: Some("gaps with no ends"), ..sum }
    } else {
        sum
    }))
}
