//! The step's sentence, as large as its box allows.

use egui::{Rect, Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use crate::{
    app::widgets::colour,
    draw::{Canvas, Font, Ink, Pen, Screen, Tone},
};

pub fn show(ui: &Ui, rect: Rect, (text, tone): (String, Tone)) {
    let mut screen = Screen::new(ui, rect);
    screen.fill(rect, 7.0, Ink::Card);
    screen.outline(rect, 7.0, Pen::new(1.0, Ink::Line));
    screen.fill(rect.shrink(7.0).with_max_x(rect.left() + 12.0), 2.5, Ink::Strong(tone));

    let inner = rect.shrink2(vec2(10.0, 4.0)).with_min_x(rect.left() + 22.0);
    let ink = colour(ui, Ink::Text);
    let lay_out = |size: u8| {
        ui.painter().layout(text.clone(), Font::regular(size.into()).into(), ink, inner.width())
    };
    let largest = (rect.height() * 0.3) as u8;
    let fitting =
        (11..=largest).rev().map(lay_out).find(|galley| galley.size().y <= inner.height());
    let galley = fitting.unwrap_or_else(|| lay_out(11));
    ui.painter().galley(inner.left_center() - vec2(0.0, galley.size().y / 2.0), galley, ink);

    let area = ui.interact(rect, ui.scope_id().with("sentence"), Sense::hover());
    area.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}
