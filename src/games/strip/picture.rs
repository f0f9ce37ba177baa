//! Drawing a whole strip, wrapped like text, and one gap with a move made in it.

use std::ops::Range;

use emath::{Align2, Rangef, Rect, Vec2, pos2, vec2};

use super::{
    row::{Mark, Row},
    rules::{End, Gap},
};
use crate::{
    boards::Frame,
    draw::{Canvas, Colour, Font, Pen},
};

/// The band above a run of cells, once for each line that the run is on.
pub fn bands(frame: Frame, cells: Range<usize>) -> Vec<Rect> {
    let band = |line: usize| {
        let first = frame.cell((0, cells.start.max(line * frame.per_line)));
        let last = frame.cell((0, cells.end.min((line + 1) * frame.per_line) - 1));
        Rect::from_min_max(first.min - vec2(0.0, frame.band * frame.side), last.right_top())
    };
    (cells.start / frame.per_line..cells.end.div_ceil(frame.per_line)).map(band).collect()
}

/// Empty cells show their numbers, and equal marks that touch are outlined.
pub fn draw_row(canvas: &mut dyn Canvas, space: Rect, row: &Row) {
    let frame = Frame::strip(space, row.cells.len());
    for (cell, &mark) in row.cells.iter().enumerate() {
        let rect = frame.cell((0, cell));
        draw_cell(canvas, rect, mark);
        if mark.is_none() {
            let (number, font) = ((cell + 1).to_string(), Font::regular(frame.side * 0.36));
            canvas.centred(rect.shrink(1.0), &number, font, Colour::Wall);
        }
    }
    for cell in row.clashes().flat_map(|(cell, _)| [cell - 1, cell]) {
        canvas.outline(frame.cell((0, cell)), 0.0, Pen::new(2.0, Colour::RedPiece));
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
        canvas.centred(rect, &format!("· {length} ·"), font, Colour::BlackPiece);
    } else {
        for cell in 0..length {
            let corner = rect.min + vec2(cell as f32 * rect.height(), 0.0);
            draw_box(canvas, Rect::from_min_size(corner, Vec2::splat(rect.height())), Colour::Cell);
        }
    }
    (length > 0).then(|| rect.x_range())
}
