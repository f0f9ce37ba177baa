//! The board editor: tools above, and a board on which walls are painted and pieces dragged.

use std::sync::Arc;

use egui::{
    Align2, CursorIcon, Id, PointerButton, Rect, Response, Sense, Ui, Vec2, WidgetInfo,
    accesskit::Role, vec2,
};

use super::{
    gesture::Gesture,
    grid::{Cell, Grid, MAX_SIDE, Way},
    picture::{Frame, draw_loose_piece, draw_piece},
};
use crate::{
    draw::{Canvas, Colour, Font, Pen, Screen},
    games::{
        Change, Editor,
        controls::{shift_buttons, size_stepper},
    },
    text::t,
};

const LARGEST_CELL: f32 = 56.0;
/// Room for the row and column numbers.
const RULER: f32 = 15.0;

/// A gesture that outlives its frame.
#[derive(Clone, Copy)]
struct Drag {
    gesture: Gesture,
    has_changed_board: bool,
}

pub fn show(before: &Grid, ui: &mut Ui, height: f32) -> Editor {
    let mut grid = before.clone();
    tools(&mut grid, ui);

    let (space, _) = ui.allocate_exact_size(board_space(&grid, ui, height), Sense::hover());
    let frame = Frame::fit(Rect::from_min_max(space.min + Vec2::splat(RULER), space.max), &grid);
    let board = ui.interact(frame.rect, ui.scope_id().with("board"), Sense::drag() | Sense::CLICK);
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("editor-board")));
    let continues = follow_pointer(&mut grid, ui, &board, frame);

    draw(&grid, &mut Screen::new(ui, space), frame);
    show_hover(&grid, ui, &board, frame);
    tray(&mut grid, ui, board.id);
    let change = (grid != *before).then(|| Change::new(Arc::new(grid), continues));
    Editor { board: Some(frame.rect), change }
}

fn tools(grid: &mut Grid, ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let rows = size_stepper(ui, t!("editor-rows"), grid.rows(), MAX_SIDE);
        let columns = size_stepper(ui, t!("editor-columns"), grid.columns(), MAX_SIDE);
        *grid = grid.resized(rows, columns);
    });
    ui.horizontal(|ui| {
        let ways = [
            (Way::Left, t!("editor-shift-left"), Vec2::LEFT),
            (Way::Up, t!("editor-shift-up"), Vec2::UP),
            (Way::Down, t!("editor-shift-down"), Vec2::DOWN),
            (Way::Right, t!("editor-shift-right"), Vec2::RIGHT),
        ];
        if let Some(way) = shift_buttons(ui, &ways) {
            *grid = grid.shifted(way);
        }
        ui.menu_button(t!("editor-clear-menu"), |ui| {
            if ui.button(t!("editor-walls")).clicked() {
                *grid = grid.without_walls();
            }
            if ui.button(t!("editor-walls-and-pieces")).clicked() {
                *grid = Grid::empty(grid.rows(), grid.columns());
            }
        });
        if ui.button(t!("editor-randomise")).clicked() {
            *grid = grid.randomised(&mut fastrand::Rng::new());
        }
    });
}

fn board_space(grid: &Grid, ui: &Ui, height: f32) -> Vec2 {
    let (width, rows) = (ui.available_width(), grid.rows() as f32);
    let side = ((width - RULER) / grid.columns() as f32).min(LARGEST_CELL);
    vec2(width, (side * rows + RULER).min(height))
}

/// Applies the drag in progress. Returns whether that drag has changed the board before.
fn follow_pointer(grid: &mut Grid, ui: &Ui, board: &Response, frame: Frame) -> bool {
    let (pointer, is_down) =
        ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    let under = pointer.and_then(|pointer| frame.cell_under(pointer));
    if let Some(at) = under.filter(|_| board.secondary_clicked()) {
        grid[at] = Cell::Empty;
    }

    let stored = ui.data(|data| data.get_temp::<Drag>(board.id));
    ui.data_mut(|data| data.remove::<Drag>(board.id));
    let begun = || {
        let is_held = is_down && board.is_pointer_button_down_on();
        let origin = ui.input(|input| input.pointer.press_origin()).or(pointer)?;
        let at = frame
            .cell_under(origin)
            .filter(|_| is_held || board.clicked_by(PointerButton::Primary))?;
        Some(Drag { gesture: Gesture::begin(grid, at), has_changed_board: false })
    };
    let Some(Drag { mut gesture, has_changed_board }) =
        stored.or_else(begun).filter(|drag| drag.gesture.fits(grid))
    else {
        return false;
    };

    let before = grid.clone();
    match under {
        Some(at) => gesture.move_to(grid, at),
        None if !is_down => gesture.end_off_board(grid),
        None => {}
    }
    if is_down {
        let drag = Drag { gesture, has_changed_board: has_changed_board || *grid != before };
        ui.data_mut(|data| data.insert_temp(board.id, drag));
    }
    has_changed_board
}

fn draw(grid: &Grid, canvas: &mut dyn Canvas, frame: Frame) {
    frame.draw_ground(canvas, grid);
    for at in grid.places().filter(|&at| grid[at].is_piece()) {
        draw_piece(canvas, frame.cell(at), grid[at]);
    }
    let every = (RULER / frame.side).ceil() as usize;
    let mut number = |index: usize, at, anchor| {
        canvas.text(at, anchor, &(index + 1).to_string(), Font::regular(10.0), Colour::Muted);
    };
    for row in (0..grid.rows()).step_by(every) {
        number(row, frame.cell((row, 0)).left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER);
    }
    for column in (0..grid.columns()).step_by(every) {
        number(
            column,
            frame.cell((0, column)).center_top() - vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
        );
    }
}

fn show_hover(grid: &Grid, ui: &Ui, board: &Response, frame: Frame) {
    let Some(pointer) = ui.input(|input| input.pointer.hover_pos()) else { return };
    let drag = ui.data(|data| data.get_temp::<Drag>(board.id));
    match (drag.map(|drag| drag.gesture), frame.cell_under(pointer)) {
        (Some(Gesture::Carry { piece, .. }), under) => {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            if under.is_none() {
                let rect = Rect::from_center_size(pointer, Vec2::splat(frame.side.min(32.0)));
                draw_loose_piece(&mut Screen::new(ui, ui.clip_rect()), rect, piece);
            }
        }
        (_, Some(at)) if board.hovered() => {
            let is_piece = grid[at].is_piece();
            ui.set_cursor_icon(if is_piece { CursorIcon::Grab } else { CursorIcon::PointingHand });
            Screen::new(ui, frame.rect).outline(
                frame.cell(at),
                0.0,
                Pen::new(2.0, Colour::MoveMark),
            );
        }
        _ => {}
    }
}

/// The pieces that the board lacks, to be dragged or clicked onto it.
fn tray(grid: &mut Grid, ui: &mut Ui, board: Id) {
    let missing = grid.missing_pieces();
    if missing.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        ui.label(t!("editor-tray"));
        for piece in missing {
            let (rect, response) =
                ui.allocate_exact_size(Vec2::splat(30.0), Sense::click_and_drag());
            let name =
                if piece == Cell::Black { t!("editor-black-pawn") } else { t!("editor-red-piece") };
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            draw_loose_piece(&mut Screen::new(ui, rect), rect, piece);
            if response.drag_started() {
                let gesture = Gesture::Carry { piece, at: None };
                ui.data_mut(|data| {
                    data.insert_temp(board, Drag { gesture, has_changed_board: false })
                });
            }
            if response.on_hover_cursor(CursorIcon::Grab).clicked() {
                let empty: Vec<_> = grid.find(Cell::Empty).collect();
                if let Some(&at) = if piece == Cell::Black { empty.last() } else { empty.first() } {
                    grid[at] = piece;
                }
            }
        }
    });
}
