//! What a stress asks of any case. One whose game is no contest problem makes no inputs.

use crate::contract::{JudgeInputs, Setup, Specimens};

impl dyn Setup + '_ {
    pub fn specimens(&self) -> Specimens {
        self.judge_inputs().map(JudgeInputs::specimens).unwrap_or_default()
    }

    pub fn cells(&self) -> usize {
        self.judge_inputs().map_or(0, JudgeInputs::cells)
    }
}
