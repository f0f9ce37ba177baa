//! The Grundy table as a debugger sees it.

use super::TableView;
use crate::{
    model::PartId,
    playback::Trigger,
    text::{Message, t},
    view::{Item, Probe, Record, look_up},
};

impl TableView {
    fn first_step(&self, part: PartId) -> Option<u64> {
        Some(self.run.deciding_step(part)? - self.run.splits(part).len() as u64)
    }
}

impl Probe for TableView {
    fn name(&self, item: Item) -> String {
        self.look.name(PartId(item.0))
    }

    fn named(&self, name: &str) -> Result<Item, Message> {
        look_up(self.run.rows() * self.run.columns(), |code| self.look.name(PartId(code)), name)
    }

    fn covers(&self, item: Item) -> bool {
        self.run.deciding_step(PartId(item.0)).is_some()
    }

    fn history(&self, item: Item) -> Box<dyn Iterator<Item = Record> + '_> {
        let (part, table) = (PartId(item.0), self.run.table());
        let steps = self.first_step(part).unwrap_or(0)..;
        let options = self
            .run
            .splits(part)
            .into_iter()
            .map(|split| t!("probe-option", value = table.value_after(&split).to_string()));
        let options = steps.zip(options).map(|(step, text)| Record { step, triggers: &[], text });
        let text = t!("probe-mex", value = table.value(part).to_string());
        Box::new(options.chain(self.run.deciding_step(part).map(|step| Record {
            step,
            triggers: &[Trigger::Decided],
            text,
        })))
    }

    fn layer_starts(&self) -> Vec<(u32, u64)> {
        let length = |part: PartId| self.run.place_of(part).1 + 1;
        let columns = self.run.entries().chunk_by(|&a, &b| length(a) == length(b));
        // A column begins just after the one before it ends.
        let ends =
            columns.clone().filter_map(|column| self.run.deciding_step(column[column.len() - 1]));
        columns
            .zip([0].into_iter().chain(ends))
            .map(|(column, before)| (length(column[0]), before + 1))
            .collect()
    }

    fn exceeding(&self, value: u32) -> Vec<u64> {
        let large =
            self.run.entries().iter().filter(|&&part| self.run.table().value(part).0 > value);
        large.filter_map(|&part| self.run.deciding_step(part)).collect()
    }
}
