//! Widgets that every game's editor uses.

use egui::{DragValue, Ui, Vec2};

use crate::{
    draw::{Icon, icon_button},
    text::t,
};

const BUTTON_SIDE: f32 = 22.0;

/// A size from 1 to `most`, between a minus and a plus button.
pub fn size_stepper(ui: &mut Ui, name: &str, size: usize, most: usize) -> usize {
    let mut size = size;
    ui.label(name);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().interact_size.x = 28.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let step = |ui: &mut Ui, icon, name: String, is_enabled| {
            icon_button(ui, icon, BUTTON_SIDE, &name, is_enabled).clicked()
        };
        let noun = name.to_lowercase();
        let is_less = step(ui, Icon::Minus, t!("editor-decrease", name = &noun), size > 1);
        let field = DragValue::new(&mut size).range(1..=most).update_while_editing(false);
        ui.add(field.speed(0.05)).accessible_name(name);
        let is_more = step(ui, Icon::Plus, t!("editor-increase", name = &noun), size < most);
        size = size + usize::from(is_more) - usize::from(is_less);
    });
    size
}

/// An arrow button for each of `ways`, with its name. Returns the one that was clicked.
pub fn shift_buttons<Way: Copy>(ui: &mut Ui, ways: &[(Way, &str, Vec2)]) -> Option<Way> {
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &(way, name, arrow) in ways {
            if icon_button(ui, Icon::Arrow(arrow), BUTTON_SIDE, name, true).clicked() {
                clicked = Some(way);
            }
        }
    });
    clicked
}
