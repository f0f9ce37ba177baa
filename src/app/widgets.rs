//! Small widgets that several panels use.

use egui::{Button, Color32, CornerRadius, Frame, Response, RichText, Ui};

use crate::draw::{Font, Ink, Palette, Tone};

pub fn colour(ui: &Ui, ink: Ink) -> Color32 {
    Palette::of(ui).colour(ink)
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(Font::bold(size).into())
}

/// The one button in its area that a person most likely wants.
pub fn primary_button(ui: &Ui, text: &str) -> Button<'static> {
    Button::new(bold(text, 14.0).color(colour(ui, Ink::OnStrong)))
        .fill(colour(ui, Ink::Strong(Tone::Active)))
}

/// Joined buttons of which one is chosen. Returns another if it was clicked.
pub fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> Option<T> {
    let mut options: Vec<_> = options.into_iter().collect();
    if ui.layout().prefer_right_to_left() {
        options.reverse();
    }
    let mut clicked = None;
    Frame::new().fill(colour(ui, Ink::Control)).corner_radius(CornerRadius::same(5)).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (option, name) in options {
                if choice(ui, option == chosen, name.into()).clicked() && option != chosen {
                    clicked = Some(option);
                }
            }
        },
    );
    clicked
}

fn choice(ui: &mut Ui, is_chosen: bool, name: String) -> Response {
    let response = ui.add(Button::selectable(is_chosen, name));
    if is_chosen {
        let edge = ui.visuals().selection.stroke;
        ui.painter().rect_stroke(response.rect, 5.0, edge, egui::StrokeKind::Inside);
    }
    response
}
