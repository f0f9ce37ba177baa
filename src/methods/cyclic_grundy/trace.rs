//! Each step as `trace` prints it.

use serde_json::{Value as Json, json};

use super::playback::{Event, LabelRun};
use crate::contract::StateLook;

pub fn step(event: Event, run: &LabelRun, look: &dyn StateLook) -> Json {
    let labelling = &run.labelling;
    match event {
        Event::Option { state, index } => {
            let to = run.graph.targets(state)[index];
            let known = labelling.finite(to).filter(|_| labelling.rank(to) < labelling.rank(state));
            let [from, to] = [state, to].map(|state| look.name(state));
            json!({ "event": "option", "from": from, "to": to, "value": known })
        }
        Event::Label { state } => json!({
            "event": "label",
            "state": look.name(state),
            "value": labelling.finite(state),
            "counter": labelling.rank(state),
        }),
        Event::Xor { place } => json!({
            "event": "xor",
            "state": look.name(run.tokens[place]),
            "value": labelling.finite(run.tokens[place]),
            "total": labelling.xor(&run.tokens[..=place]),
        }),
        Event::Outcome => json!({ "event": "outcome", "outcome": run.sum.outcome }),
        Event::Move(step) => json!({
            "event": "move",
            "from": look.name(step.from),
            "to": look.name(step.to),
            "progress": step.makes_progress,
        }),
    }
}
