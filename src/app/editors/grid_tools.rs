//! The grid editor's tools: size, shifts, clearing and a random board.

use std::ops::RangeInclusive;

use egui::{DragValue, Ui, Vec2};

use crate::{
    app::widgets::icon_button,
    boards::{Click, Grid, GridStyle, Way},
    draw::Icon,
    text::t,
};

const BUTTON_SIDE: f32 = 22.0;

pub fn show(ui: &mut Ui, grid: &mut Grid, style: &GridStyle) {
    ui.horizontal_wrapped(|ui| {
        let (rows, columns) = if style.is_strip {
            (1, size_stepper(ui, t!("editor-cells"), grid.columns(), &style.sides))
        } else {
            ui.spacing_mut().item_spacing.x = 5.0;
            let rows = size_stepper(ui, t!("editor-rows"), grid.rows(), &style.sides);
            (rows, size_stepper(ui, t!("editor-columns"), grid.columns(), &style.sides))
        };
        *grid = grid.resized(rows, columns);
    });
    ui.horizontal_wrapped(|ui| {
        let mut ways = vec![
            (Way::Left, t!("editor-shift-left"), Vec2::LEFT),
            (Way::Up, t!("editor-shift-up"), Vec2::UP),
            (Way::Down, t!("editor-shift-down"), Vec2::DOWN),
            (Way::Right, t!("editor-shift-right"), Vec2::RIGHT),
        ];
        ways.retain(|(_, _, arrow)| arrow.y == 0.0 || !style.is_strip);
        if let Some(way) = shift_buttons(ui, &ways) {
            *grid = grid.shifted(way);
        }
        clear_buttons(ui, grid, style.click);
        if let Some(random) = style.random
            && ui.button(t!("editor-randomise")).clicked()
        {
            *grid = Grid::of_text(&random(grid.rows(), grid.columns(), &mut fastrand::Rng::new()));
        }
    });
}

fn clear_buttons(ui: &mut Ui, grid: &mut Grid, click: Click) {
    let mut button = |ui: &mut Ui, name, is_cleared: fn(char) -> bool| {
        if ui.button(name).clicked() {
            let cell = |at| if is_cleared(grid[at]) { Grid::EMPTY } else { grid[at] };
            *grid = Grid::from_fn(grid.rows(), grid.columns(), cell);
        }
    };
    match click {
        Click::Nothing | Click::Cycles(_) => button(ui, t!("editor-clear"), |_| true),
        Click::PaintsWalls => drop(ui.menu_button(t!("editor-clear-menu"), |ui| {
            button(ui, t!("editor-walls"), |symbol| symbol == Grid::WALL);
            button(ui, t!("editor-walls-and-pieces"), |_| true);
        })),
    }
}

/// One of `sizes`, between a minus and a plus button.
fn size_stepper(ui: &mut Ui, name: &str, size: usize, sizes: &RangeInclusive<usize>) -> usize {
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
        let is_less =
            step(ui, Icon::Minus, t!("editor-decrease", name = &noun), size > *sizes.start());
        let field = DragValue::new(&mut size).range(sizes.clone()).update_while_editing(false);
        ui.add(field.speed(0.05)).accessible_name(name);
        let is_more =
            step(ui, Icon::Plus, t!("editor-increase", name = &noun), size < *sizes.end());
        size = size + usize::from(is_more) - usize::from(is_less);
    });
    size
}

/// An arrow button for each of `ways`, with its name. Returns the one that was clicked.
fn shift_buttons(ui: &mut Ui, ways: &[(Way, &str, Vec2)]) -> Option<Way> {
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
