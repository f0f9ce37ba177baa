//! The document's cases, each with its verdict.

use egui::{Button, RichText, ScrollArea, Ui, vec2};

use crate::{
    app::{action::Action, panels::context::PanelContext, widgets::bold},
    document::{CaseRole, Command},
    text::t,
};

const ROW: f32 = 24.0;

#[derive(Default)]
pub struct CaseList {
    /// The case that was current in the last frame. A new one is scrolled into view.
    current: Option<usize>,
}

impl CaseList {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        ui.horizontal(|ui| {
            let actions = [
                (Action::AddCase, t!("cases-add")),
                (Action::DuplicateCase, t!("cases-duplicate")),
                (Action::RemoveCase, t!("cases-remove")),
            ];
            for (action, name) in actions {
                cx.action_button(ui, action, name);
            }
        });

        if cx.document.plan().method.is_misere() {
            ui.weak(t!("cases-normal-play"));
        }

        let (cases, current) = (cx.document.cases(), cx.document.case());
        let has_moved = self.current.replace(current) != Some(current);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("cases").auto_shrink(false).show_rows(
            ui,
            ROW,
            cases.len(),
            |ui, rows| {
                if has_moved {
                    let offset = (current as f32 - rows.start as f32) * ROW;
                    let row = egui::Rect::from_min_size(
                        ui.cursor().min + vec2(0.0, offset),
                        vec2(1.0, ROW),
                    );
                    ui.scroll_to_rect(row, None);
                }
                for index in rows {
                    let verdict = match cases[index].verdict.get() {
                        Some(Some(_)) if cx.hides_answers => RichText::new("?").weak(),
                        Some(Some(verdict)) => bold(verdict, 14.0),
                        Some(None) => RichText::new(t!("cases-no-answer")).weak(),
                        None => RichText::new("…").weak(),
                    };
                    let name = (
                        match &cases[index].role {
                            CaseRole::Own => t!("case-number", number = index + 1),
                            CaseRole::Visitor(name) => name.to_string(),
                            CaseRole::Scene => t!("case-scene").to_owned(),
                        },
                        RichText::new(format!("· {}", cases[index].setup.size())).weak(),
                    );
                    let row = Button::selectable(index == current, name).right_text(verdict);
                    if ui.add(row.min_size(vec2(ui.available_width(), ROW))).clicked() {
                        cx.request(Command::SelectCase(index));
                    }
                }
            },
        );
    }
}
