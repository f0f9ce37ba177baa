//! Following single states through a run: the inspected one's history, breakpoints and watches.

use std::cmp::Ordering;

use egui::{Grid, Label, RichText, ScrollArea, Sides, Ui, vec2};

use super::breakpoints::{Breakpoints, trigger_name};
use crate::{
    app::{
        action::Action,
        panels::context::PanelContext,
        widgets::{bold, remove_button, section, themed},
    },
    document::Command,
    draw::{Colour, Tone},
    playback::Mark,
    text::{shortened, t},
    view::{Item, Record, RunView},
};

/// A node can have a million moves.
const MOST_RECORDS: usize = 200;

#[derive(Default)]
pub struct WatchPanel {
    breakpoints: Breakpoints,
    /// Worked out once for each item, since every record is a search through the run.
    history: Option<(Item, Vec<Record>)>,
}

impl WatchPanel {
    pub fn forget_run(&mut self) {
        self.history = None;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let Some(run_view) = cx.document.run_view() else { return };
        ScrollArea::vertical().id_salt("debug").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if let Some(item) = cx.inspected() {
                inspected(ui, run_view, item, cx);
                self.history(ui, run_view, item, cx);
                ui.separator();
            }
            self.breakpoints.show(ui, cx);
            ui.separator();
            watches(ui, cx);
        });
    }

    fn history(
        &mut self,
        ui: &mut Ui,
        run_view: &dyn RunView,
        item: Item,
        cx: &mut PanelContext<'_>,
    ) {
        let known = self.history.take().filter(|(own, _)| *own == item);
        let (_, records) =
            self.history
                .insert(known.unwrap_or_else(|| {
                    (item, run_view.history(item).take(MOST_RECORDS).collect())
                }));
        let now = cx.document.transport().step();
        section(ui, t!("watch-history"));
        ScrollArea::vertical()
            .id_salt(("history", item))
            .max_height(150.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                Grid::new("history").num_columns(2).spacing([8.0, 1.0]).min_row_height(0.0).show(
                    ui,
                    |ui| {
                        for Record { step, text, .. } in records.iter() {
                            cx.step_link(ui, *step);
                            let text = match step.cmp(&now) {
                                Ordering::Less => RichText::new(text),
                                Ordering::Equal => bold(text, 14.0),
                                Ordering::Greater => RichText::new(text).weak(),
                            };
                            ui.add(Label::new(text).wrap());
                            ui.end_row();
                        }
                    },
                );
                match records.len() {
                    0 => drop(ui.weak(t!("watch-never"))),
                    MOST_RECORDS => {
                        drop(ui.weak(t!("watch-only-first", count = MOST_RECORDS)));
                    }
                    _ => {}
                }
            });
    }
}

fn toggle(ui: &mut Ui, mark: Mark, name: &str, cx: &mut PanelContext<'_>) {
    if ui.checkbox(&mut cx.document.marks().has(&mark), name).changed() {
        cx.request(Command::ToggleMark(mark));
    }
}

fn inspected(ui: &mut Ui, run_view: &dyn RunView, item: Item, cx: &mut PanelContext<'_>) {
    let name = run_view.name(item);
    let title = bold(format!("{} {}", cx.labels.item, shortened(&name, 40)), 15.0);
    Sides::new().shrink_left().show(
        ui,
        |ui| ui.add(Label::new(title).truncate()),
        |ui| cx.action_button(ui, Action::Find, t!("watch-find")),
    );
    ui.horizontal_top(|ui| {
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.add_space(6.0);
            cx.portrait(ui, item, vec2(84.0, 104.0));
        });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            toggle(ui, Mark::Watch(name.clone()), t!("watch-it"), cx);
            ui.weak(t!("watch-break-when"));
            for &trigger in run_view.triggers() {
                toggle(
                    ui,
                    Mark::Break(trigger.on(name.clone())),
                    trigger_name(trigger, &cx.labels),
                    cx,
                );
            }
        });
    });
}

fn watches(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    section(ui, t!("watch-list"));
    let document = cx.document;
    if document.marks().watched.is_empty() {
        ui.weak(t!("watch-empty"));
    }
    for (name, &item) in document.marks().watched.iter().zip(&document.stops().watched) {
        ui.horizontal(|ui| {
            ui.add_space(6.0);
            let facts =
                cx.items().zip(item).map(|(items, item)| items.facts(item)).unwrap_or_default();
            if let Some(item) = item {
                cx.portrait(ui, item, vec2(56.0, 66.0));
            }
            let labels = |ui: &mut Ui| {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add(Label::new(shortened(name, 40)).truncate());
                    for fact in facts.iter().filter(|fact| fact.is_live) {
                        let colour = Colour::Strong(fact.tone.unwrap_or(Tone::Unknown));
                        ui.label(bold(&fact.text, 13.0).color(themed(ui, colour)));
                    }
                    if item.is_none() {
                        ui.weak(t!("watch-absent"));
                    }
                });
            };
            if Sides::new()
                .shrink_left()
                .show(ui, labels, |ui| remove_button(ui, &t!("watch-stop", name = name)))
                .1
            {
                cx.request(Command::ToggleMark(Mark::Watch(name.clone())));
            }
        });
    }
}
