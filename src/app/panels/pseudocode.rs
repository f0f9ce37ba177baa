//! The algorithm, with the current line marked.

use egui::{Align2, Rect, Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use crate::{
    draw::{Canvas, Font, Icon, Ink, Pen, Screen, Tone},
    scene::Listing,
};

/// The longest line in characters, and the width of one in font sizes.
const COLUMNS: f32 = 35.0;
const ADVANCE: f32 = 0.6;
const GUTTER: f32 = 15.0;

pub fn show(ui: &mut Ui, Listing { lines, current, faulty }: &Listing) {
    let by_width = (ui.available_width() - GUTTER) / (COLUMNS * ADVANCE);
    let font = Font::mono(by_width.min(ui.available_height() / 46.0).floor());
    let pitch = (font.size * 1.28).round();
    let (rect, area) = ui.allocate_exact_size(
        vec2(ui.available_width(), pitch * lines.len() as f32),
        Sense::hover(),
    );
    let name = || format!("Current line: {}", lines[current.clone()].join("; ").trim());
    area.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));

    let mut screen = Screen::new(ui, rect);
    for (index, line) in lines.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, pitch * index as f32),
            vec2(rect.width(), pitch),
        );
        let is_current = current.contains(&index);
        if is_current {
            screen.fill(row, 0.0, Ink::Wash(Tone::Active));
        }
        if is_current && index + 1 == current.end {
            Icon::Play.draw(
                &mut screen,
                row.left_center() + vec2(6.0, 0.0),
                4.5,
                Ink::Strong(Tone::Active),
            );
        }
        let ink = match (*faulty == Some(index), is_current) {
            (true, _) => Ink::Error,
            (false, true) => Ink::Text,
            (false, false) => Ink::Muted,
        };
        if *faulty == Some(index) {
            screen.outline(row, 3.0, Pen::new(1.0, Ink::Error));
        }
        screen.text(row.left_center() + vec2(GUTTER, 0.0), Align2::LEFT_CENTER, line, font, ink);
    }
}
