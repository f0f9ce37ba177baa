//! The grid editor: a board on which cells are clicked or painted and pieces dragged, and its tools.

use egui::{
    CursorIcon, Id, PointerButton, Rect, Response, Sense, Ui, Vec2, WidgetInfo, accesskit::Role,
    vec2,
};

use super::{Edited, grid_tools};
use crate::{
    app::{screen::Screen, widgets::segmented},
    boards::{Click, Diagram, Edit, Frame, Gesture, Grid, GridStyle, Piece, Supply},
    contract::Setup,
    document::Change,
    draw::{Canvas, Colour, Pen},
    model::Player,
    text::t,
};

const LARGEST_CELL: f32 = 72.0;
/// Room for the row and column numbers.
const RULER: f32 = 17.0;

/// A gesture that outlives its frame.
#[derive(Clone, Copy)]
struct Drag {
    gesture: Gesture,
    has_changed_board: bool,
}

pub fn show(
    ui: &mut Ui,
    setup: &dyn Setup,
    (style, before): (&GridStyle, &Diagram),
    height: f32,
    has_tools: bool,
) -> Edited {
    let Diagram { mut grid, mut mover } = before.clone();

    // The tools below stay where they are while the board changes its size.
    let size =
        if has_tools { vec2(ui.available_width(), height) } else { size(ui, &grid, style, height) };
    let (space, _) = ui.allocate_exact_size(size, Sense::hover());
    let (picture, frame, area) = if style.is_strip {
        (space, Frame::strip(space, grid.columns()), space)
    } else {
        let picture = Rect::from_min_max(space.min + Vec2::splat(RULER), space.max);
        (picture, Frame::fit(picture, &grid), Frame::fit(picture, &grid).rect)
    };
    let sense = if let Click::Cycles(_) = style.click { Sense::click() } else { Sense::drag() };
    let board = ui.interact(area, ui.scope_id().with("board"), sense | Sense::CLICK);
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("editor-board")));
    follow_clicks(&mut grid, &board, frame, style.click);
    let continues = sense.senses_drag() && follow_drag(&mut grid, ui, &board, frame, style.click);
    if !style.movers.is_empty() {
        let movers = Player::BOTH.into_iter().zip(style.movers.iter().cloned());
        mover = ui.horizontal(|ui| segmented(ui, mover, movers)).inner.unwrap_or(mover);
    }
    if has_tools {
        grid_tools::show(ui, &mut grid, style);
    }
    tray(&mut grid, ui, board.id, style.pieces, has_tools);

    let after = Diagram { grid: grid.clone(), mover };
    let changed = (after != *before).then(|| setup.editable()?.edited(Edit::Grid(after))).flatten();
    let canvas = &mut Screen::new(ui, space.expand(if style.is_strip { 1.0 } else { 0.0 }));
    changed.as_deref().unwrap_or(setup).draw(canvas, picture);
    if !style.is_strip {
        Frame::fit(picture, &grid).lettered(style.is_lettered).draw_rulers(canvas, 11.0);
    }
    show_hover(&before.grid, ui, &board, frame, style.pieces);
    Edited { board: Some(area), change: changed.map(|setup| Change::new(setup, continues)) }
}

fn size(ui: &Ui, grid: &Grid, style: &GridStyle, height: f32) -> Vec2 {
    let width = ui.available_width();
    if style.is_strip {
        let most = Rect::from_min_size(ui.cursor().min, vec2(width, height));
        return vec2(width, Frame::strip(most, grid.columns()).rect.height() + 2.0);
    }
    let side = ((width - RULER) / grid.columns() as f32).min(LARGEST_CELL);
    vec2(width, (side * grid.rows() as f32 + RULER).min(height))
}

fn follow_clicks(grid: &mut Grid, board: &Response, frame: Frame, click: Click) {
    let Some(at) = board.interact_pointer_pos().and_then(|pointer| frame.cell_under(pointer))
    else {
        return;
    };
    match click {
        _ if board.secondary_clicked() => grid[at] = Grid::EMPTY,
        Click::Cycles(symbols) if board.clicked() => {
            let place = symbols.iter().position(|&symbol| symbol == grid[at]);
            grid[at] = symbols[place.map_or(0, |place| (place + 1) % symbols.len())];
        }
        _ => {}
    }
}

/// Applies the drag in progress. Returns whether that drag has changed the board before.
fn follow_drag(grid: &mut Grid, ui: &Ui, board: &Response, frame: Frame, click: Click) -> bool {
    let (pointer, is_down) =
        ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    let under = pointer.and_then(|pointer| frame.cell_under(pointer));
    let stored = ui.data(|data| data.get_temp::<Drag>(board.id));
    ui.data_mut(|data| data.remove::<Drag>(board.id));
    let begun = || {
        let is_held = is_down && board.is_pointer_button_down_on();
        let origin = ui.input(|input| input.pointer.press_origin()).or(pointer)?;
        let at = frame
            .cell_under(origin)
            .filter(|_| is_held || board.clicked_by(PointerButton::Primary))?;
        let is_idle = matches!(click, Click::Nothing) && grid[at] == Grid::EMPTY;
        (!is_idle).then(|| Drag { gesture: Gesture::begin(grid, at), has_changed_board: false })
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

fn show_hover(grid: &Grid, ui: &Ui, board: &Response, frame: Frame, pieces: &[Piece]) {
    let Some(pointer) = ui.input(|input| input.pointer.hover_pos()) else { return };
    let piece_with = |symbol| pieces.iter().find(|piece| piece.symbol == symbol);
    let drag = ui.data(|data| data.get_temp::<Drag>(board.id));
    match (drag.map(|drag| drag.gesture), frame.cell_under(pointer)) {
        (Some(Gesture::Carry { piece, .. }), under) => {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            if let Some(piece) = piece_with(piece).filter(|_| under.is_none()) {
                let rect = Rect::from_center_size(pointer, Vec2::splat(frame.side.min(32.0)));
                (piece.draw)(&mut Screen::new(ui, ui.clip_rect()), rect);
            }
        }
        (_, Some(at)) if board.hovered() => {
            let is_piece = piece_with(grid[at]).is_some();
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
fn tray(grid: &mut Grid, ui: &mut Ui, board: Id, pieces: &[Piece], has_tools: bool) {
    let lacking = |piece: &Piece| match piece.supply {
        Supply::Exactly(count) => count.saturating_sub(grid.find(piece.symbol).count()),
        Supply::Any => has_tools.into(),
    };
    let missing: Vec<_> = pieces.iter().flat_map(|piece| vec![piece; lacking(piece)]).collect();
    if missing.is_empty() {
        return;
    }
    if missing.len() > 3 {
        ui.label(t!("editor-tray"));
    }
    ui.horizontal_wrapped(|ui| {
        if missing.len() <= 3 {
            ui.label(t!("editor-tray"));
        }
        for piece in missing {
            let (rect, response) =
                ui.allocate_exact_size(Vec2::splat(30.0), Sense::click_and_drag());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &piece.name));
            (piece.draw)(&mut Screen::new(ui, rect), rect);
            if response.drag_started() {
                let gesture = Gesture::Carry { piece: piece.symbol, at: None };
                ui.data_mut(|data| {
                    data.insert_temp(board, Drag { gesture, has_changed_board: false })
                });
            }
            if response.on_hover_cursor(CursorIcon::Grab).clicked() {
                let empty: Vec<_> = grid.find(Grid::EMPTY).collect();
                if let Some(&at) = if piece.starts_low { empty.last() } else { empty.first() } {
                    grid[at] = piece.symbol;
                }
            }
        }
    });
}
