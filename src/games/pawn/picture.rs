//! Drawing a board and its pieces, at any size from a thumbnail to the editor.

use egui::{Pos2, Rect, Vec2, vec2};

use super::grid::{At, Cell, Grid};
use crate::draw::{Canvas, Colour, Pen};

/// In cells smaller than this, pieces are plain dots, and a thumbnail has no lines.
const DETAIL: f32 = 7.0;

/// Where a board's cells lie.
#[derive(Clone, Copy)]
pub struct Frame {
    pub rect: Rect,
    pub side: f32,
}

impl Frame {
    /// The largest board that fits in the middle of `space`.
    pub fn fit(space: Rect, grid: &Grid) -> Self {
        let cells = vec2(grid.columns() as f32, grid.rows() as f32);
        let side = (space.size() / cells).min_elem();
        Self { rect: Rect::from_center_size(space.center(), cells * side), side }
    }

    pub fn cell(self, (row, column): At) -> Rect {
        let corner = self.rect.min + vec2(column as f32, row as f32) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    pub fn cell_under(self, pointer: Pos2) -> Option<At> {
        let offset = (pointer - self.rect.min) / self.side;
        self.rect.shrink(0.01).contains(pointer).then_some((offset.y as usize, offset.x as usize))
    }

    /// Everything but the pieces. Row 1, Black's goal, is tinted.
    pub fn draw_ground(self, canvas: &mut dyn Canvas, grid: &Grid) {
        let rect = self.rect;
        canvas.fill(rect, 0.0, Colour::Cell);
        canvas.fill(rect.with_max_y(rect.top() + self.side), 0.0, Colour::Goal);
        let pen = Pen::new(1.0, Colour::CellLine);
        if self.side >= DETAIL || (self.side >= 4.0 && rect.size().max_elem() >= 150.0) {
            for y in (1..grid.rows()).map(|row| self.cell((row, 0)).top()) {
                canvas.line(&[Pos2::new(rect.left(), y), Pos2::new(rect.right(), y)], pen);
            }
            for x in (1..grid.columns()).map(|column| self.cell((0, column)).left()) {
                canvas.line(&[Pos2::new(x, rect.top()), Pos2::new(x, rect.bottom())], pen);
            }
        }
        canvas.outline(rect, 0.0, pen);
        for at in grid.find(Cell::Wall) {
            canvas.fill(self.cell(at), 0.0, Colour::Wall);
        }
    }
}

pub fn draw_piece(canvas: &mut dyn Canvas, cell: Rect, piece: Cell) {
    let (centre, side) = (cell.center(), cell.width());
    let colour = if piece == Cell::Black { Colour::BlackPiece } else { Colour::RedPiece };
    if side < DETAIL {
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

pub fn tint_move(canvas: &mut dyn Canvas, [from, to]: [Rect; 2]) {
    canvas.fill(from.union(to), 0.0, Colour::CellActive);
}

pub fn draw_move(canvas: &mut dyn Canvas, [from, to]: [Rect; 2]) {
    let side = from.width();
    let points = [0.3, 1.1].map(|along| from.center().lerp(to.center(), along));
    canvas.arrow(&points, Pen::new((side * 0.15).max(1.5), Colour::MoveMark), side * 0.48);
}
