//! What the top of a sheet says of its game, for a reader who has nothing else.

use crate::{
    contract::{Parameter, Setup},
    files,
    methods::Approach,
    model::{Halt, Monitor},
    text::t,
};

pub fn title(setup: &dyn Setup, method: Approach) -> String {
    let [name, _] = files::heading(setup, setup.usual_method());
    if method.is_misere() { t!("worksheet-misere", name = name) } else { name }
}

/// A parameter that is a list is left out: it gives the start, which each exercise replaces.
pub fn lines(setup: &dyn Setup, method: Approach, monitor: &Monitor) -> Result<Vec<String>, Halt> {
    let written = |Parameter { name, default, .. }| {
        let value = setup.settings()?.parameters.get(&name).unwrap_or(&default);
        (!value.is_array()).then(|| format!("{name} = {value}"))
    };
    let parameters = setup.configurable().map(|case| case.parameters(monitor)).transpose()?;
    let values: Vec<_> = parameters.into_iter().flatten().filter_map(written).collect();
    let mut lines = files::full_rules(setup, method);
    if !values.is_empty() {
        lines.push(t!("worksheet-parameters", values = values.join(", ")));
    }
    Ok(lines)
}
