//! The case's breakpoints: setting them, listing them, and running to them.

use egui::{
    Button, DragValue, Label, PopupCloseBehavior, RichText, Sides, Ui,
    containers::menu::{MenuButton, MenuConfig},
};

use super::PanelContext;
use crate::{
    app::{
        action::Action,
        widgets::{bold, colour, remove_button, section},
    },
    document::Command,
    draw::Ink,
    playback::{Breakpoint, Mark, Motion, Stride, Trigger},
    scene::Words,
    text::{counted, shortened},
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
pub fn trigger_name(trigger: Trigger, words: &Words) -> &'static str {
    match trigger {
        Trigger::Decided if words.has_nimbers => "computed",
        Trigger::Decided => "decided",
        Trigger::Popped => "popped",
        Trigger::Counter => "counted down",
    }
}

fn describe(breakpoint: &Breakpoint, words: &Words) -> String {
    let layer = words.strides[Stride::Coarse as usize];
    match (breakpoint, breakpoint.of_state()) {
        (_, Some((trigger, name))) => {
            format!("{} is {}", shortened(name, 18), trigger_name(trigger, words))
        }
        (Breakpoint::Layer { number: Some(number) }, _) => format!("{layer} {number} starts"),
        (Breakpoint::Layer { number: None }, _) => format!("Each {} starts", layer.to_lowercase()),
        (Breakpoint::Exceeds { value }, _) => format!("A value exceeds {value}"),
        _ => "The start is decided".to_owned(),
    }
}

impl Breakpoints {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        section(ui, "Breakpoints");
        ui.horizontal(|ui| {
            cx.action_button(ui, Action::ContinueBack, "← Back");
            cx.action_button(ui, Action::Continue, "Continue →");
            // A click on one of its numbers must leave it open.
            let stays_open =
                MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            MenuButton::new("Add…").config(stays_open).ui(ui, |ui| self.menu(ui, cx));
        });
        let (document, step) = (cx.document, cx.document.transport().step());
        if document.marks().breakpoints.is_empty() {
            ui.weak("None yet. Play pauses at them, and the scrubber marks them.");
        }
        for (breakpoint, hits) in document.marks().breakpoints.iter().zip(&document.stops().hits) {
            let name = describe(breakpoint, &cx.words);
            let is_hit = hits.binary_search(&step).is_ok();
            let text = if is_hit {
                bold(format!("→ {name}"), 14.0).color(colour(ui, Ink::Error))
            } else {
                RichText::new(&name)
            };
            let tail = |ui: &mut Ui| {
                if remove_button(ui, &format!("Remove the breakpoint: {name}")) {
                    cx.request(Command::ToggleMark(Mark::Break(breakpoint.clone())));
                }
                let next = hits.get(hits.partition_point(|&hit| hit <= step)).or(hits.first());
                match next {
                    Some(&next)
                        if ui
                            .link(counted(hits.len(), "hit"))
                            .on_hover_text("Go to the next")
                            .clicked() =>
                    {
                        cx.request(Motion::Seek(next));
                    }
                    Some(_) => {}
                    None => drop(ui.weak("never")),
                }
            };
            Sides::new().shrink_left().show(ui, |ui| ui.add(Label::new(text).truncate()), tail);
        }
    }

    fn menu(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let words = cx.words;
        let mut offer = |ui: &mut Ui, breakpoint: Breakpoint| {
            let (name, mark) = (describe(&breakpoint, &words), Mark::Break(breakpoint));
            if ui.add_enabled(!cx.document.marks().has(&mark), Button::new(name)).clicked() {
                cx.request(Command::ToggleMark(mark));
                ui.close();
            }
        };
        offer(ui, Breakpoint::Start {});
        offer(ui, Breakpoint::Layer { number: None });
        ui.horizontal(|ui| {
            offer(ui, Breakpoint::Layer { number: Some(self.layer) });
            ui.add(DragValue::new(&mut self.layer).speed(0.05)).accessible_name("Number");
        });
        if words.has_nimbers {
            ui.horizontal(|ui| {
                offer(ui, Breakpoint::Exceeds { value: self.value });
                ui.add(DragValue::new(&mut self.value).speed(0.05)).accessible_name("Value");
            });
        }
    }
}
