//! The search as a debugger sees it.

use super::SearchView;
use crate::{
    playback::{Trigger, search::Effect},
    text::{Message, t},
    view::{
        Item,
        card::Label,
        probe::{Probe, Record, SEARCH_TRIGGERS, has_state, state_named},
    },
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

impl Probe for SearchView {
    fn name(&self, item: Item) -> String {
        self.look.name(item.state())
    }

    fn named(&self, name: &str) -> Result<Item, Message> {
        state_named(self.run.graph(), &*self.look, name)
    }

    fn covers(&self, item: Item) -> bool {
        has_state(self.run.graph(), item)
    }

    fn history(&self, item: Item) -> Box<dyn Iterator<Item = Record> + '_> {
        let (run, state) = (&self.run, item.state());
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
        Box::new(changes.chain(by_no_move).chain(popped))
    }

    fn triggers(&self) -> &'static [Trigger] {
        SEARCH_TRIGGERS
    }

    fn layer_starts(&self) -> Vec<(u32, u64)> {
        (0..)
            .zip(
                self.run.solution().layers().map(|ranks| self.run.step_after_pops(ranks.start) + 1),
            )
            .collect()
    }
}
