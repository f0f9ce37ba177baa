//! The editor of a script's start, in the picture that the script has chosen.

use egui::{CursorIcon, Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use super::continues_gesture;
use crate::{
    app::screen::Screen,
    boards::{Figure, Scale},
    contract::{Offer, Setup, Start},
    document::Change,
    text::t,
};

/// The picture that has been drawn by hand, or else the one that the script has given.
pub fn on_show(setup: &dyn Setup, offer: &Offer) -> Option<Figure> {
    match &setup.settings()?.start {
        Some(Start::Picture(figure)) => Some(figure.clone()),
        _ => offer.figure.clone(),
    }
}

pub fn show(
    ui: &mut Ui,
    setup: &dyn Setup,
    figure: &Figure,
    offer: &Offer,
    height: f32,
) -> Option<Change> {
    let (rect, area) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("figure-editor")));
    let area =
        area.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(t!("figure-editor-hint"));
    // The counters must not move away from under a pointer that is held.
    let is_held = area.is_pointer_button_down_on();
    let kept = ui.data(|data| data.get_temp(area.id)).filter(|_| is_held || area.clicked());
    let (scale, inner) =
        (kept.unwrap_or(Scale::default().with_room_for(figure).widened()), rect.shrink(3.0));
    ui.data_mut(|data| data.insert_temp(area.id, scale));

    let pointer =
        area.interact_pointer_pos().filter(|_| area.clicked() || (is_held && figure.is_dragged()));
    let edited = pointer.and_then(|pointer| figure.edited(inner, scale, pointer, &offer.symbols));
    edited.as_ref().unwrap_or(figure).draw_editable(&mut Screen::new(ui, rect), inner, scale);
    let continues = continues_gesture(ui, "figure", edited.is_some());
    Some(Change::new(setup.with_start(Some(Start::Picture(edited?)))?, continues))
}
