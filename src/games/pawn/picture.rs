//! Drawing a board and its pieces, at any size from a thumbnail to the editor.

use emath::Rect;

use super::grid::{Cell, Grid};
use crate::{
    boards::Frame,
    draw::{Canvas, Colour, Pen},
};

pub fn draw(canvas: &mut dyn Canvas, rect: Rect, grid: &Grid) {
    let frame = draw_ground(canvas, rect, grid);
    for at in grid.places().filter(|&at| grid[at].is_piece()) {
        draw_piece(canvas, frame.cell(at), grid[at]);
    }
}

/// Everything but the pieces. Row 1, Black's goal, is tinted.
pub fn draw_ground(canvas: &mut dyn Canvas, rect: Rect, grid: &Grid) -> Frame {
    let frame = Frame::fit(rect, grid);
    frame.draw_board(canvas, &[0]);
    for at in grid.find(Cell::Wall) {
        canvas.fill(frame.cell(at), 0.0, Colour::Wall);
    }
    frame
}

pub fn draw_piece(canvas: &mut dyn Canvas, cell: Rect, piece: Cell) {
    let (centre, side) = (cell.center(), cell.width());
    let colour = if piece == Cell::Black { Colour::BlackPiece } else { Colour::RedPiece };
    if side < Frame::DETAIL {
        canvas.disc(centre, (side * 0.55).max(1.5), colour);
    } else if piece == Cell::Black {
        canvas.disc(centre, side * 0.39, colour);
        canvas.cross(centre, side * 0.15, Pen::new(side * 0.08, Colour::Cell));
    } else {
        canvas.ring(centre, side * 0.38, Pen::new(side * 0.17, colour));
    }
}

/// Inside the ring of another red, where only a bug can put it.
pub fn draw_second_red(canvas: &mut dyn Canvas, cell: Rect) {
    canvas.disc(cell.center(), cell.width() * 0.13, Colour::RedPiece);
}

/// A piece off the board, on a patch of board so that it shows in any theme.
pub fn draw_loose_piece(canvas: &mut dyn Canvas, rect: Rect, piece: Cell) {
    canvas.disc(rect.center(), rect.width() * 0.48, Colour::Cell);
    draw_piece(canvas, rect, piece);
}

/// Black and a red in one cell.
pub fn draw_capture(canvas: &mut dyn Canvas, cell: Rect) {
    canvas.fill(cell, 0.0, Colour::RedPiece);
    draw_piece(canvas, cell.shrink(cell.width() * 0.06), Cell::Black);
}
