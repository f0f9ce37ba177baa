//! The search as a debugger sees it.

use crate::{
    methods::retrograde::playback::{Effect, SearchRun},
    model::StateId,
    playback::Trigger,
    text::t,
    view::{Label, Record},
};

/// What one handled move does to a state, for its history.
pub fn record_of_edge(step: u64, effect: Effect, value: &str) -> Record {
    let (triggers, text): (&[_], _) = match effect {
        Effect::Known => (&[], t!("stage-already-decided").to_owned()),
        Effect::Win => (&[Trigger::Decided], t!("probe-winning-move", value = value)),
        Effect::Count(left) => (
            &[Trigger::Counter],
            t!("stage-counter", before = (left + 1).to_string(), left = left.to_string()),
        ),
        Effect::Loss => {
            (&[Trigger::Counter, Trigger::Decided], t!("probe-counter-zero", value = value))
        }
    };
    Record { step, triggers, text }
}

pub fn records(run: &SearchRun, state: StateId) -> impl Iterator<Item = Record> {
    let value = Label::from(run.value(state)).long;
    let popped = run.pop_step(state).map(|step| Record {
        step,
        triggers: &[Trigger::Popped],
        text: t!("probe-popped").to_owned(),
    });
    let text = match (run.moves(state).is_empty(), &popped) {
        (true, _) => Some(t!("probe-terminal", value = &value)),
        (false, None) => Some(t!("probe-left-over").to_owned()),
        (false, Some(_)) => None,
    };
    let by_no_move = text.and_then(|text| {
        Some(Record { step: run.deciding_step(state)?, triggers: &[Trigger::Decided], text })
    });
    let changes =
        run.changes(state).map(move |(step, effect)| record_of_edge(step, effect, &value));
    changes.chain(by_no_move).chain(popped)
}
