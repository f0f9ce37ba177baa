//! A scene of text alone, in the place of the stage.

use egui::{CentralPanel, Frame, Label, Sense, Ui, WidgetInfo, accesskit::Role};

use crate::{
    app::{
        panels::context::PanelContext,
        screen::Screen,
        widgets::{bold, themed},
    },
    draw::Colour,
    files::SceneText,
    view::draw_prose,
};

pub fn show(ui: &mut Ui, SceneText { title, note, .. }: &SceneText, cx: &PanelContext<'_>) {
    let note =
        cx.document.run_view().map_or_else(|| note.clone(), |run_view| run_view.quoted(note));
    let frame = Frame::new().fill(themed(ui, Colour::Stage)).inner_margin(28);
    CentralPanel::default().frame(frame).show(ui, |ui| {
        ui.add(Label::new(bold(title, 26.0)).wrap());
        let (rect, area) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &note));
        draw_prose(&mut Screen::new(ui, rect), rect.shrink(8.0), &note);
    });
}
