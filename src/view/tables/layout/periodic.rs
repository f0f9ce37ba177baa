//! Rows as a textbook prints them: wrapped by their periods, on as many pages as that takes.

use std::ops::Range;

use emath::{Rangef, Rect, vec2};

use super::{Axis, LARGEST_CELL, Layout, WIDEST_SHAPE, lines::Lines};
use crate::{
    boards::At,
    draw::{Canvas, Font},
    view::painter::page,
};

const LEAST_WIDTH: f32 = 17.0;
const LEAST_HEIGHT: f32 = 21.0;

/// A table whose columns are numbered from 0.
pub struct Periodic<'a> {
    /// What the columns count.
    pub corner: &'a str,
    pub rows: Axis<'a>,
    pub columns: usize,
    /// The length of a row's period, if it has one.
    pub period: &'a dyn Fn(usize) -> Option<usize>,
}

pub struct Page {
    pub layout: Layout<At>,
    /// From 0.
    pub number: usize,
    /// How many pages the table has.
    pub count: usize,
}

struct Line {
    /// `None` for a line of column numbers.
    row: Option<usize>,
    heading: String,
    columns: Range<usize>,
}

impl Periodic<'_> {
    /// The page that is `wanted`, or else the one with the cell `at_work`.
    pub fn page(
        &self,
        canvas: &dyn Canvas,
        rect: Rect,
        wanted: Option<usize>,
        at_work: Option<At>,
    ) -> Page {
        let name_width = |row| canvas.text_width(&(self.rows.heading)(row), Font::bold(14.0));
        let margin = (0..self.rows.count).map(name_width).fold(56.0, f32::max) + 12.0;
        let width = rect.width() - margin;
        let wraps_together = self.rows.count > 1
            && (0..self.rows.count).all(|row| self.period_within(row, width).is_none());
        let lines = if wraps_together { self.bands(width) } else { self.blocks(width) };

        let room = ((rect.height() / LEAST_HEIGHT) as usize).max(3);
        let band = self.rows.count + 1;
        let has_whole_bands = wraps_together && band <= room;
        let (per_page, most_on_page) = if lines.len() <= room {
            (room, lines.len())
        } else if has_whole_bands {
            (room / band * band, room / band * band)
        } else {
            // A page that begins in the middle of a block needs a line to repeat its numbers.
            (room - 1, room)
        };
        let is_at_work = |line: &Line| {
            at_work.is_some_and(|(row, column)| {
                line.row == Some(row) && line.columns.contains(&column)
            })
        };
        let current = match wanted {
            Some(number) => number * per_page,
            None => lines.iter().position(is_at_work).unwrap_or(0),
        };
        let shown = page(lines.len(), per_page, current);
        let repeated = match lines[shown.start].row {
            Some(_) => lines[..shown.start].iter().rfind(|line| line.row.is_none()),
            None => None,
        };

        let longest = lines.iter().map(|line| line.columns.len()).max().unwrap_or(1) as f32;
        let height = (rect.height() / most_on_page as f32).min(LARGEST_CELL);
        let cell_width = (width / longest).min(height * WIDEST_SHAPE);
        let cell = vec2(cell_width, height.min(cell_width * 1.3));
        let corner = rect.center_top() + vec2((margin - longest * cell.x) / 2.0, 0.0);
        let mut placed = Lines::new(Rangef::new(corner.x - margin, corner.x), corner, cell);
        for line in repeated.into_iter().chain(&lines[shown.clone()]) {
            let heading = line.heading.clone();
            let columns = line.columns.clone();
            match line.row {
                Some(row) => placed.add_row(heading, row, columns),
                None => placed.add_headings(heading, columns.map(|column| column.to_string())),
            }
        }
        Page {
            layout: placed.finish(),
            number: shown.start / per_page,
            count: lines.len().div_ceil(per_page),
        }
    }

    /// All rows wrapped together, in bands that each begin with their column numbers.
    fn bands(&self, width: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        for columns in self.stretches(self.round_length(width)) {
            let line = |row, heading| Line { row, heading, columns: columns.clone() };
            lines.push(line(None, self.corner.to_owned()));
            lines.extend((0..self.rows.count).map(|row| line(Some(row), (self.rows.heading)(row))));
        }
        lines
    }

    /// Each row wrapped into a block of its own, under one line of column numbers.
    fn blocks(&self, width: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        for row in 0..self.rows.count {
            let length = match self.period_within(row, width) {
                // A very short period is wrapped by a multiple of itself.
                Some(period) => 4_usize.next_multiple_of(period),
                None => self.round_length(width).min(20),
            };
            let numbers = 0..length.min(self.columns);
            lines.push(Line { row: None, heading: (self.rows.heading)(row), columns: numbers });
            lines.extend(self.stretches(length).map(|columns| Line {
                row: Some(row),
                heading: format!("{} +", columns.start),
                columns,
            }));
        }
        lines
    }

    /// A row's period, if a line of that many cells fits into `width`.
    fn period_within(&self, row: usize, width: f32) -> Option<usize> {
        (self.period)(row).filter(|&period| period as f32 * LEAST_WIDTH <= width)
    }

    /// The length of a line that no period decides: all columns if they fit, or else whole tens.
    fn round_length(&self, width: f32) -> usize {
        // A cell has room for its column's number, since values may be as long.
        let digits = ((self.columns.max(2) - 1).ilog10() + 1).clamp(2, 4) as f32;
        match ((width / (digits * 8.0 + 6.0)) as usize).max(4) {
            most if self.columns <= most => self.columns,
            most @ 10.. => most / 10 * 10,
            most => most,
        }
    }

    fn stretches(&self, length: usize) -> impl Iterator<Item = Range<usize>> {
        (0..self.columns).step_by(length).map(move |first| first..self.columns.min(first + length))
    }
}
