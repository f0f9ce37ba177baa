//! The strip editor: tools above, and cells that cycle through empty, X and O when clicked.

use std::sync::Arc;

use egui::{CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo, accesskit::Role, vec2};

use super::{
    picture::Lines,
    row::{MAX_CELLS, Mark, Row},
};
use crate::{
    draw::{Canvas, Colour, Pen, Screen},
    games::{
        Change, Editor,
        controls::{shift_buttons, size_stepper},
    },
    text::t,
};

pub fn show(before: &Row, ui: &mut Ui, height: f32) -> Editor {
    let mut row = before.clone();
    tools(&mut row, ui);

    let (length, width) = (row.cells.len(), ui.available_width());
    let needed = Lines::fit(Rect::from_min_size(ui.cursor().min, vec2(width, height)), length).rect;
    let (space, board) = ui.allocate_exact_size(vec2(width, needed.height() + 2.0), Sense::click());
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("editor-board")));
    let lines = Lines::fit(space, length);
    let pointer = board.interact_pointer_pos().or(board.hover_pos());
    let under = pointer.and_then(|pointer| lines.cell_under(pointer, length));
    if let Some(cell) = under.map(|cell| &mut row.cells[cell]) {
        *cell = match *cell {
            _ if board.secondary_clicked() => None,
            unchanged if !board.clicked() => unchanged,
            None => Some(Mark::X),
            Some(Mark::X) => Some(Mark::O),
            Some(Mark::O) => None,
        };
    }

    let canvas = &mut Screen::new(ui, space.expand(1.0));
    lines.draw(canvas, &row);
    if let Some(cell) = under {
        ui.set_cursor_icon(CursorIcon::PointingHand);
        canvas.outline(lines.cell(cell), 0.0, Pen::new(2.0, Colour::MoveMark));
    }
    for cell in row.clashes().flat_map(|(cell, _)| [cell - 1, cell]) {
        canvas.outline(lines.cell(cell), 0.0, Pen::new(2.0, Colour::RedPiece));
    }
    let change = (row != *before).then(|| Change::new(Arc::new(row), false));
    Editor { board: Some(space), change }
}

fn tools(row: &mut Row, ui: &mut Ui) {
    let cells = row.cells.len();
    ui.horizontal(|ui| {
        row.cells.resize(size_stepper(ui, t!("editor-cells"), cells, MAX_CELLS), None);
    });
    ui.horizontal(|ui| {
        let cells = row.cells.len();
        let rotations = [
            (1, t!("editor-shift-left"), Vec2::LEFT),
            (cells - 1, t!("editor-shift-right"), Vec2::RIGHT),
        ];
        if let Some(rotation) = shift_buttons(ui, &rotations) {
            row.cells.rotate_left(rotation);
        }
        if ui.button(t!("editor-clear")).clicked() {
            row.cells.fill(None);
        }
        if ui.button(t!("editor-randomise")).clicked() {
            *row = Row::random(cells, 4, &mut fastrand::Rng::new());
        }
    });
}
