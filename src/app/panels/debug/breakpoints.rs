//! The case's breakpoints: setting them, listing them, and running to them.

use egui::{
    Button, DragValue, Label, PopupCloseBehavior, RichText, Sides, Ui,
    containers::menu::{MenuButton, MenuConfig},
};

use crate::{
    app::{
        action::Action,
        panels::context::PanelContext,
        widgets::{bold, remove_button, section, themed},
    },
    document::Command,
    draw::Colour,
    playback::{Breakpoint, Mark, Motion, Stride, Trigger},
    text::{shortened, t},
    view::MethodLabels,
};

pub struct Breakpoints {
    layer: u32,
    value: u32,
}

impl Default for Breakpoints {
    fn default() -> Self {
        Self { layer: 1, value: 3 }
    }
}

/// Completes `Break when it is …`.
pub fn trigger_name(trigger: Trigger, labels: &MethodLabels) -> &'static str {
    match trigger {
        Trigger::Decided if labels.has_nimbers => t!("trigger-computed"),
        Trigger::Decided => t!("trigger-decided"),
        Trigger::Popped => t!("trigger-popped"),
        Trigger::Counter => t!("trigger-counter"),
    }
}

fn describe(breakpoint: &Breakpoint, labels: &MethodLabels) -> String {
    let layer = labels.strides[Stride::Coarse as usize];
    match (breakpoint, breakpoint.of_state()) {
        (_, Some((trigger, name))) => {
            t!("break-state", name = shortened(name, 18), trigger = trigger_name(trigger, labels))
        }
        (Breakpoint::Layer { number: Some(number) }, _) => {
            t!("break-layer", layer = layer, number = *number)
        }
        (Breakpoint::Layer { number: None }, _) => {
            t!("break-each-layer", layer = layer.to_lowercase())
        }
        (Breakpoint::Exceeds { value }, _) => t!("break-exceeds", value = *value),
        _ => t!("break-start").to_owned(),
    }
}

impl Breakpoints {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        section(ui, t!("break-heading"));
        ui.horizontal(|ui| {
            cx.action_button(ui, Action::ContinueBack, t!("break-back"));
            cx.action_button(ui, Action::Continue, t!("break-continue"));
            // A click on one of its numbers must leave it open.
            let stays_open =
                MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            MenuButton::new(t!("break-add")).config(stays_open).ui(ui, |ui| self.menu(ui, cx));
        });
        let (document, step) = (cx.document, cx.document.transport().step());
        if document.marks().breakpoints.is_empty() {
            ui.weak(t!("break-none"));
        }
        for (breakpoint, hits) in document.marks().breakpoints.iter().zip(&document.stops().hits) {
            let name = describe(breakpoint, &cx.labels);
            let is_hit = hits.binary_search(&step).is_ok();
            let text = if is_hit {
                bold(format!("→ {name}"), 14.0).color(themed(ui, Colour::Error))
            } else {
                RichText::new(&name)
            };
            let tail = |ui: &mut Ui| {
                if remove_button(ui, &t!("break-remove", name = &name)) {
                    cx.request(Command::ToggleMark(Mark::Break(breakpoint.clone())));
                }
                let next = hits.get(hits.partition_point(|&hit| hit <= step)).or(hits.first());
                match next {
                    Some(&next)
                        if ui
                            .link(t!("break-hits", count = hits.len()))
                            .on_hover_text(t!("break-next"))
                            .clicked() =>
                    {
                        cx.request(Motion::Seek(next));
                    }
                    Some(_) => {}
                    None => drop(ui.weak(t!("break-never"))),
                }
            };
            Sides::new().shrink_left().show(ui, |ui| ui.add(Label::new(text).truncate()), tail);
        }
    }

    fn menu(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let labels = cx.labels;
        let mut offer = |ui: &mut Ui, breakpoint: Breakpoint| {
            let (name, mark) = (describe(&breakpoint, &labels), Mark::Break(breakpoint));
            if ui.add_enabled(!cx.document.marks().has(&mark), Button::new(name)).clicked() {
                cx.request(Command::ToggleMark(mark));
                ui.close();
            }
        };
        offer(ui, Breakpoint::Start {});
        offer(ui, Breakpoint::Layer { number: None });
        ui.horizontal(|ui| {
            offer(ui, Breakpoint::Layer { number: Some(self.layer) });
            ui.add(DragValue::new(&mut self.layer).speed(0.05)).accessible_name(t!("break-number"));
        });
        if labels.has_nimbers {
            ui.horizontal(|ui| {
                offer(ui, Breakpoint::Exceeds { value: self.value });
                ui.add(DragValue::new(&mut self.value).speed(0.05))
                    .accessible_name(t!("break-value"));
            });
        }
    }
}
