//! The document's title and notes.

use egui::{ScrollArea, TextEdit, Ui};

use crate::{app::panels::context::PanelContext, document::Command, text::t};

pub fn show(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let (mut title, mut notes) = (cx.document.title().to_owned(), cx.document.notes().to_owned());
    let add = |ui: &mut Ui, field: TextEdit<'_>, name: &str| {
        ui.add(field.hint_text(name).desired_width(f32::INFINITY).margin(6))
            .accessible_name(name)
            .changed()
    };
    let is_changed = add(ui, TextEdit::singleline(&mut title), t!("notes-title"))
        | ScrollArea::vertical()
            .id_salt("notes")
            .show(ui, |ui| add(ui, TextEdit::multiline(&mut notes), t!("notes-hint")))
            .inner;
    if is_changed {
        cx.request(Command::Describe { title, notes });
    }
}
