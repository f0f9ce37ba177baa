//! The Grundy computation on show.

mod charts;
mod coins;
mod entry;
mod grid;
mod inspector;
mod narration;
mod probe;
mod quiz;
mod sum;
mod table_bug;
mod textbook;

pub use table_bug::{FlawedTable, TableBug};

use std::sync::Arc;

use emath::{Rangef, Rect, Vec2, vec2};

use super::playback::{Event, Moment, TableRun};
use crate::{
    contract::{Answer, PartLook},
    draw::{Colour, Tone},
    model::{Nimber, PartId, Period, Split},
    playback::{Stride, Timeline},
    text::{Message, t},
    view::{
        Chart, Departure, Dispute, DrawnTable, Fact, Item, Items, Listing, MethodLabels, MexProver,
        Painter, Question, RunView, StepView, TableOptions, Tabulated, sums::nimbers, tables::Role,
        tone,
    },
};
use quiz::question_before;

pub struct TableView {
    run: TableRun,
    look: Arc<dyn PartLook>,
    /// The table's rows, grouped so that the rows of a group hold the same values.
    equal_rows: Vec<Vec<u32>>,
    /// Of each row, where one is proved.
    periods: Vec<Option<Period>>,
    /// With a bug switched on.
    bug: Option<Box<table_bug::SwitchedOnBug>>,
    table: Option<Tabulated>,
}

impl TableView {
    pub fn new(run: TableRun, look: Arc<dyn PartLook>, table: Option<Tabulated>) -> Self {
        let period = |row| {
            let values =
                (0..run.columns()).map(|column| run.table().value(run.part_at(row, column)));
            look.heap_rows()?
                .period_proof(row)?
                .least_period(&[Nimber::ZERO].into_iter().chain(values).collect::<Vec<_>>())
        };
        let periods = (0..run.rows()).map(period).collect();
        Self { equal_rows: charts::equal_rows(&run), periods, run, look, bug: None, table }
    }
}

impl MexProver for TableView {
    fn values(&self, item: Item) -> (Option<Nimber>, Vec<Option<Nimber>>) {
        let (table, splits) = (self.run.table(), self.run.splits(PartId(item.0)));
        let options = splits.iter().map(|split| Some(table.value_after(split)));
        (Some(table.value(PartId(item.0))), options.collect())
    }

    fn draw_position(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        item: Item,
        option: Option<usize>,
    ) {
        let (part, table) = (PartId(item.0), self.run.table());
        let split = option.map(|index| self.run.splits(part).swap_remove(index));
        let value = split.as_ref().map_or(table.value(part), |split| table.value_after(split));
        let card =
            Rect::from_center_size(rect.center(), rect.size().min(vec2(f32::INFINITY, 150.0)));
        let (picture, footer) = card.shrink(6.0).split_top_bottom_at_y(card.bottom() - 32.0);
        painter.canvas.fill(card, 8.0, Colour::Card);
        let ribbon = if self.look.has_sizes() { 30.0 } else { f32::INFINITY };
        let picture = Rect::from_center_size(
            picture.center(),
            picture.size().min(vec2(f32::INFINITY, ribbon)),
        );
        self.look.draw_part(painter.canvas, picture, part, split.as_ref());
        let sum = split
            .as_ref()
            .filter(|split| split.leftovers().count() > 1)
            .map(|split| xor_text(&self.run, split));
        painter.canvas.badge(
            footer,
            &format!("{} = {value}", sum.as_deref().unwrap_or("G")),
            tone(value),
        );
    }
}

impl RunView for TableView {
    fn timeline(&self) -> &dyn Timeline {
        &self.run
    }

    fn answer(&self) -> Answer {
        self.bug
            .as_ref()
            .map_or_else(|| self.look.answer(self.run.total()), |bug| bug.answer.clone())
    }

    fn departure(&self) -> Option<&Departure> {
        self.bug.as_ref().map(|bug| &bug.departure)
    }

    fn labels(&self) -> MethodLabels {
        MethodLabels {
            strides: [t!("words-option"), t!("words-entry"), self.look.measure()],
            whole: self.look.has_sizes().then(|| t!("words-whole-table")),
            item: t!("words-entry"),
            has_nimbers: true,
            has_charts: true,
            legend: nimbers::legend,
            is_work_panel_table: self.look.has_sizes(),
            work_panel_share: if self.has_coins() {
                0.0
            } else {
                (0.07 + 0.05 * self.run.rows() as f32).min(0.29)
            },
        }
    }

    fn has_table(&self) -> bool {
        self.look.has_sizes()
    }

    fn has_coins(&self) -> bool {
        self.look.coin_board().is_some()
    }

    fn tabulated(&self) -> Option<&Tabulated> {
        self.table.as_ref()
    }

    fn mex_prover(&self) -> Option<&dyn MexProver> {
        self.bug.is_none().then_some(self as _)
    }

    fn warnings(&self) -> Vec<Message> {
        self.look.warnings()
    }

    fn question(&self, step: u64) -> Option<Question> {
        question_before(&self.run, &*self.look, step).filter(|_| self.bug.is_none())
    }

    fn size(&self) -> u32 {
        self.run.entries().len() as u32
    }

    fn at(&self, step: u64) -> Box<dyn StepView + '_> {
        let (run, look, equal_rows) = (&self.run, &*self.look, &self.equal_rows);
        Box::new(TableStep {
            run,
            look,
            equal_rows,
            periods: &self.periods,
            bug: self.bug.as_deref(),
            now: run.at(step),
        })
    }
}

struct TableStep<'view> {
    run: &'view TableRun,
    look: &'view dyn PartLook,
    equal_rows: &'view [Vec<u32>],
    periods: &'view [Option<Period>],
    bug: Option<&'view table_bug::SwitchedOnBug>,
    now: Moment<'view>,
}

impl TableStep<'_> {
    /// What this step does with an entry of the table.
    fn role(&self, part: PartId) -> Role {
        match &self.now.event {
            _ if self.now.subject() == Some(part) => Role::AtWork,
            Some(Event::Option { split, .. }) if split.leftovers().any(|left| left == part) => {
                Role::Lit
            }
            _ => Role::Idle,
        }
    }
}

/// The values that a move leaves, such as `2 ⊕ 0 ⊕ 1`.
fn xor_text(run: &TableRun, split: &Split) -> String {
    let values = run.table().values_of(&split.parts).map(|value| value.to_string());
    values.reduce(|text, value| format!("{text} ⊕ {value}")).unwrap_or_else(|| "0".to_owned())
}

impl StepView for TableStep<'_> {
    fn sentence(&self, stride: Stride) -> (String, Tone) {
        self.bug
            .and_then(|bug| bug.sentence(self))
            .unwrap_or_else(|| narration::sentence(self, stride))
    }

    fn listing(&self) -> Listing {
        let mut listing = narration::listing(self);
        if let Some(bug) = self.bug {
            bug.rewrite(&mut listing, self.look.noun());
        }
        listing
    }

    fn remarks(&self, _piece: Option<usize>) -> Vec<String> {
        let turn = self.look.turn().filter(|_| !self.now.marked().is_empty());
        let key = turn.map(|(mover, _)| t!("legend-winning-marks", mover = mover));
        key.into_iter().chain(self.look.findings(self.periods)).collect()
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        vec![charts::by_length(self), charts::by_value(self)]
    }

    fn draw_close_up(&self, painter: &mut Painter<'_>, rect: Rect, _stride: Stride) {
        match self.now.event {
            _ if let Some(board) = self.look.coin_board() => {
                coins::draw(self, painter, rect, board);
            }
            Some(Event::Option { part, .. } | Event::Mex { part }) => {
                entry::draw(self, painter, rect, part);
            }
            _ => sum::draw(self, painter, rect),
        }
    }

    fn work_panel_width(&self, height: f32) -> f32 {
        grid::width(self, height)
    }

    fn draw_work_panel(&self, painter: &mut Painter<'_>, rect: Rect) -> Option<Rangef> {
        grid::draw(self, painter, rect)
    }

    fn draw_table(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        options: &TableOptions,
    ) -> DrawnTable {
        textbook::draw(self, painter, rect, options)
    }

    fn draw_overlay(&self, painter: &mut Painter<'_>, board: Rect, _piece: Option<usize>) {
        sum::draw_annotations(self, painter, board);
    }

    fn draw_start(&self, painter: &mut Painter<'_>, rect: Rect) {
        self.look.draw_position(painter.canvas, rect);
        sum::draw_annotations(self, painter, rect);
    }

    fn items(&self) -> Option<&dyn Items> {
        Some(self)
    }
}

impl Items for TableStep<'_> {
    fn dispute(&self, item: Item) -> Option<Dispute> {
        self.bug?.dispute(self, PartId(item.0))
    }

    fn default_item(&self) -> Option<Item> {
        self.now.subject().or(self.run.parts().first().copied()).map(Item::from)
    }

    fn facts(&self, item: Item) -> Vec<Fact> {
        inspector::facts(self, PartId(item.0))
    }

    fn draw_details(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        item: Item,
        _piece: Option<usize>,
    ) -> f32 {
        inspector::draw_details(self, painter, rect, PartId(item.0))
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        vec2(space.x, if self.look.has_sizes() { 30.0 } else { space.y.min(110.0) })
    }

    fn draw_portrait(&self, painter: &mut Painter<'_>, rect: Rect, item: Item) {
        self.look.draw_part(painter.canvas, rect.shrink(4.0), PartId(item.0), None);
    }
}
