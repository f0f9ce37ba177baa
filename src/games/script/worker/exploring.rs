//! Following every move of a script's game, within the limits on the whole of it.

use super::{engine::CompiledScript, message::ExploredGame, meter::Meter};
use crate::{
    games::script::position::ScriptPosition,
    solve::{Expansion, Explored, Halt, explore},
    text::{Message, m},
};

pub fn explore_game(script: &CompiledScript, meter: &Meter) -> Result<ExploredGame, Halt> {
    let (limits, has_result) = (script.limits, script.defines("result", 1));
    let (mut operations, mut bytes) = (0, 0);
    let expand = |position: &ScriptPosition| {
        let result = if has_result { script.result(position)? } else { None };
        operations += if has_result && result.is_none() { meter.operations() } else { 0 };
        let expansion = match result {
            Some(outcome) => Expansion::Over(outcome),
            None => Expansion::Moves(script.moves(position)?),
        };
        (operations, bytes) =
            (operations + meter.operations(), bytes + position.json().len() as u64);
        if operations > limits.operations.value {
            let what = m!("script-out-of-operations", position = position.to_string());
            Err(Halt::Refused(limits.operations.passed(what)))
        } else if bytes > limits.position_bytes() {
            let most = (limits.position_bytes() >> 20).to_string();
            let what =
                m!("script-positions-too-long", most = most, position = position.to_string());
            Err(Halt::Refused(limits.positions.passed(what)))
        } else {
            Ok(expansion)
        }
    };
    let too_many = |bound: Message, latest: &ScriptPosition| {
        limits.positions.passed(m!("script-too-many", bound = bound, latest = latest.to_string()))
    };
    let Explored { positions, graph } = explore(
        [script.start()?],
        expand,
        limits.positions.value as usize,
        too_many,
        &meter.monitor,
    )?;
    let positions = positions.into_iter().collect();
    Ok(ExploredGame { positions, graph, has_grid: script.defines("grid", 1) })
}
