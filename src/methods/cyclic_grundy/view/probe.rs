//! Grundy values on a graph as a debugger sees them.

use super::LabelView;
use crate::{
    playback::Trigger,
    text::{Message, t},
    view::{Item, Probe, Record, has_state, state_named},
};

impl Probe for LabelView {
    fn name(&self, item: Item) -> String {
        self.look.name(item.state())
    }

    fn named(&self, name: &str) -> Result<Item, Message> {
        state_named(&*self.run.graph, &*self.look, name)
    }

    fn covers(&self, item: Item) -> bool {
        has_state(&*self.run.graph, item)
    }

    fn history(&self, item: Item) -> Box<dyn Iterator<Item = Record> + '_> {
        let state = item.state();
        let text = t!("probe-labelled", value = self.run.labelling.value(state).to_string());
        Box::new(
            [Record { step: self.run.deciding_step(state), triggers: &[Trigger::Decided], text }]
                .into_iter(),
        )
    }

    fn layer_starts(&self) -> Vec<(u32, u64)> {
        let first_step = |&rank: &u32| {
            let state = self.run.labelling.order()[rank as usize];
            self.run.deciding_step(state) - self.run.graph.targets(state).len() as u64
        };
        (0..).zip(self.run.labelling.round_starts().iter().map(first_step)).collect()
    }

    fn exceeding(&self, value: u32) -> Vec<u64> {
        let labelling = &self.run.labelling;
        let large = labelling
            .order()
            .iter()
            .filter(|&&state| labelling.finite(state).is_some_and(|own| own.0 > value));
        large.map(|&state| self.run.deciding_step(state)).collect()
    }
}
