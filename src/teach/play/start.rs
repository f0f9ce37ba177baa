//! The first turn, by whichever method solves the game.

use std::sync::Arc;

use crate::{
    contract::{Setup, Solved, Turn},
    methods::{grundy::play as parts, token_play as graph},
    model::{Halt, Monitor, StateId},
    playback::{Method, Plan, Scope},
    text::m,
};

/// Solves `setup` for play from its start, or from another of its states.
pub fn first_turn(
    setup: &dyn Setup,
    method: Method,
    from: Option<StateId>,
    monitor: &Monitor,
) -> Result<Arc<dyn Turn>, Halt> {
    Ok(match setup.solve(Plan::new(method, Scope::All), monitor)? {
        Solved::Search(run, look) => graph::searched(run, look, from),
        Solved::Table(run, look) => parts::first(run, look),
        Solved::Reduced(reduction) => {
            reduction.in_play().ok_or(Halt::Refused(m!("play-too-large")))?
        }
        Solved::Labels(run, look) => graph::labelled(run, look, from, monitor)?,
    })
}
