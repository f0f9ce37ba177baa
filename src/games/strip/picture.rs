//! Drawing a whole strip, wrapped like text, and one gap with a move made in it.

use std::ops::Range;

use egui::{Align2, Pos2, Rangef, Rect, Vec2, pos2, vec2};

use super::{
    row::{Mark, Row},
    rules::{End, Gap},
};
use crate::draw::{Canvas, Colour, Font, Pen};

const LARGEST_CELL: f32 = 54.0;
/// A strip wraps rather than have smaller cells than this, while there is room to.
const COMFORTABLE_CELL: f32 = 26.0;
/// The band above each line, in cells. Gaps are labelled there.
const BAND: f32 = 0.7;

/// Where a strip's cells lie.
#[derive(Clone, Copy)]
pub struct Lines {
    pub rect: Rect,
    side: f32,
    per_line: usize,
}

impl Lines {
    pub fn fit(space: Rect, length: usize) -> Self {
        let wrapped = |lines: usize| {
            let per_line = length.div_ceil(lines);
            let cells = vec2(per_line as f32, length.div_ceil(per_line) as f32 * (1.0 + BAND));
            let side = (space.size() / cells).min_elem().min(LARGEST_CELL);
            Self { rect: Rect::from_center_size(space.center(), cells * side), side, per_line }
        };
        let is_better =
            |best: &Self, next: &Self| best.side < COMFORTABLE_CELL && next.side > best.side;
        (2..=length.isqrt() * 2)
            .map(wrapped)
            .fold(wrapped(1), |best, next| if is_better(&best, &next) { next } else { best })
    }

    pub fn cell(self, cell: usize) -> Rect {
        let (line, place) = ((cell / self.per_line) as f32, (cell % self.per_line) as f32);
        let corner = self.rect.min + vec2(place, line * (1.0 + BAND) + BAND) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    pub fn cell_under(self, pointer: Pos2, length: usize) -> Option<usize> {
        (0..length).find(|&cell| self.cell(cell).contains(pointer))
    }

    /// The band above a run of cells, once for each line that the run is on.
    pub fn bands(self, cells: Range<usize>) -> Vec<Rect> {
        let band = |line: usize| {
            let first = self.cell(cells.start.max(line * self.per_line));
            let last = self.cell(cells.end.min((line + 1) * self.per_line) - 1);
            Rect::from_min_max(first.min - vec2(0.0, BAND * self.side), last.right_top())
        };
        (cells.start / self.per_line..cells.end.div_ceil(self.per_line)).map(band).collect()
    }

    /// Empty cells show their numbers.
    pub fn draw(self, canvas: &mut dyn Canvas, row: &Row) {
        for (cell, &mark) in row.cells.iter().enumerate() {
            let rect = self.cell(cell);
            draw_cell(canvas, rect, mark);
            if mark.is_none() {
                let (number, font) = ((cell + 1).to_string(), Font::regular(self.side * 0.36));
                canvas.fitted(rect.shrink(1.0), Align2::CENTER_CENTER, &number, font, Colour::Wall);
            }
        }
    }
}

pub fn draw_cell(canvas: &mut dyn Canvas, rect: Rect, mark: Option<Mark>) {
    draw_box(canvas, rect, if mark.is_some() { Colour::Goal } else { Colour::Cell });
    if let Some(mark) = mark {
        canvas.mark(rect, mark.symbol(), Colour::BlackPiece);
    }
}

pub fn draw_box(canvas: &mut dyn Canvas, rect: Rect, colour: Colour) {
    canvas.fill(rect, 0.0, colour);
    canvas.outline(rect.expand(0.5), 0.0, Pen::new(1.0, Colour::CellLine));
}

/// The one or two marks that win in a cell: small, so as not to pass for marks already made.
pub fn draw_winning(canvas: &mut dyn Canvas, cell: Rect, marks: &[Mark]) {
    canvas.fill(cell.shrink(0.5), 0.0, Colour::Hint);
    let size = cell.size() * if marks.len() > 1 { 0.55 } else { 0.6 };
    let corners = if marks.len() > 1 {
        [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM]
    } else {
        [Align2::CENTER_CENTER; 2]
    };
    for (&mark, corner) in marks.iter().zip(corners) {
        canvas.mark(corner.align_size_within_rect(size, cell), mark.symbol(), Colour::HintMark);
    }
}

/// Draws a gap between its ends, with a mark written in it if given, in the middle of `rect`.
/// A run of cells that is too long to draw becomes one box with its length in it.
/// Returns where the empty cells before and after the mark lie.
pub fn draw_gap(
    canvas: &mut dyn Canvas,
    rect: Rect,
    gap: Gap,
    written: Option<(u32, Mark)>,
) -> [Option<Rangef>; 2] {
    let runs = written.map_or([gap.length, 0], |(cell, _)| [cell, gap.length - cell - 1]);
    let for_runs = gap.length - u32::from(written.is_some());
    let others = 2 + u32::from(written.is_some());
    // Cells may shrink by a third before runs are shortened.
    let room =
        ((rect.width() / rect.height() * 1.5) as u32).saturating_sub(others).max(4).min(for_runs);
    let first = runs[0].min(room - runs[1].min(room / 2));
    let widths = [first, room - first];
    let side = rect.height().min(rect.width() / (room + others) as f32);

    let mut x = rect.center().x - (room + others) as f32 * side / 2.0;
    let mut take = |cells: u32| {
        let corner = pos2(x, rect.center().y - side / 2.0);
        x += cells as f32 * side;
        Rect::from_min_size(corner, vec2(cells as f32 * side, side))
    };
    draw_end(canvas, take(1), gap.left, Align2::RIGHT_CENTER);
    let before = draw_run(canvas, take(widths[0]), runs[0], widths[0]);
    let written = written.map(|(_, mark)| (take(1), mark));
    let after = draw_run(canvas, take(widths[1]), runs[1], widths[1]);
    draw_end(canvas, take(1), gap.right, Align2::LEFT_CENTER);
    if let Some((cell, mark)) = written {
        draw_box(canvas, cell, Colour::CellActive);
        canvas.mark(cell, mark.symbol(), Colour::MoveMark);
    }
    [before, after]
}

fn draw_end(canvas: &mut dyn Canvas, cell: Rect, end: End, towards_gap: Align2) {
    if end.is_some() {
        draw_cell(canvas, cell, end);
    } else {
        let edge = towards_gap.align_size_within_rect(cell.size() * vec2(0.2, 1.25), cell);
        canvas.fill(edge, 0.0, Colour::Wall);
    }
}

fn draw_run(canvas: &mut dyn Canvas, rect: Rect, length: u32, width: u32) -> Option<Rangef> {
    if width < length {
        draw_box(canvas, rect, Colour::Cell);
        let font = Font::regular(rect.height() * 0.6);
        canvas.fitted(
            rect,
            Align2::CENTER_CENTER,
            &format!("· {length} ·"),
            font,
            Colour::BlackPiece,
        );
    } else {
        for cell in 0..length {
            let corner = rect.min + vec2(cell as f32 * rect.height(), 0.0);
            draw_box(canvas, Rect::from_min_size(corner, Vec2::splat(rect.height())), Colour::Cell);
        }
    }
    (length > 0).then(|| rect.x_range())
}
