//! The algorithm, whose current line a screen reader can read too.

use egui::{Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use crate::{app::screen::Screen, text::t, view::Listing};

pub fn show(ui: &mut Ui, listing: &Listing) {
    let (width, room) = (ui.available_width(), ui.available_height() * 0.31);
    let (rect, area) =
        ui.allocate_exact_size(vec2(width, listing.height(vec2(width, room))), Sense::hover());
    let name =
        || t!("current-line", line = listing.lines[listing.current.clone()].join("; ").trim());
    area.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
    listing.draw(&mut Screen::new(ui, rect), rect);
}
