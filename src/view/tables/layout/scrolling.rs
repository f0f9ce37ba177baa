//! A low, wide grid, of which only some columns are in view. Its rows' headings stay put.

use std::ops::Range;

use emath::{Rangef, Rect, Vec2, pos2, vec2};

use super::{Axis, Layout, lines::Lines};
use crate::{boards::At, view::painter::page};

const HIGHEST_ROW: f32 = 30.0;
/// How far a column may reach into the gap after the rows' headings and still be shown.
const LEEWAY: f32 = 3.0;

pub struct Scrolling<'a> {
    /// What the columns count.
    pub corner: &'a str,
    pub rows: Axis<'a>,
    pub columns: Axis<'a>,
    /// Names need wider columns than numbers do.
    pub has_named_columns: bool,
}

impl Scrolling<'_> {
    /// The width of the whole table, if it has this height.
    pub fn width(&self, height: f32) -> f32 {
        self.margin(height) + self.cell(height).x * self.columns.count as f32 + 4.0
    }

    /// What has to be scrolled into view to show a column, and the one after it.
    pub fn span(&self, rect: Rect, column: usize) -> Rangef {
        let width = self.cell(rect.height()).x;
        let left = rect.left() + width * column as f32;
        Rangef::new(left, left + self.margin(rect.height()) + 2.0 * width)
    }

    /// The columns that lie wholly within `visible`, since half of a number reads as another number.
    pub fn scrolled(&self, rect: Rect, visible: Rangef) -> Layout<At> {
        let width = self.cell(rect.height()).x;
        let margin = self.margin(rect.height());
        let left = visible.min.max(rect.left());
        let first = ((left - LEEWAY - rect.left()) / width).ceil() as usize;
        let end = ((visible.max + 1.0 - margin - rect.left()) / width) as usize;
        let first_left = rect.left() + margin + width * first as f32;
        self.layout(rect.with_min_x(left), first..end.min(self.columns.count), first_left)
    }

    /// The page of columns that has `column` on it, for an audience who cannot scroll.
    pub fn paged(&self, rect: Rect, column: usize) -> Layout<At> {
        let margin = self.margin(rect.height());
        let per_page = ((rect.width() - margin) / self.cell(rect.height()).x) as usize;
        self.layout(rect, page(self.columns.count, per_page, column), rect.left() + margin)
    }

    fn layout(&self, rect: Rect, shown: Range<usize>, first_left: f32) -> Layout<At> {
        let margin = Rangef::new(rect.left(), rect.left() + self.margin(rect.height()));
        let mut lines = Lines::new(margin, pos2(first_left, rect.top()), self.cell(rect.height()));
        lines.add_headings(self.corner.to_owned(), shown.clone().map(self.columns.heading));
        for row in 0..self.rows.count {
            lines.add_row((self.rows.heading)(row), row, shown.clone());
        }
        lines.finish()
    }

    fn cell(&self, height: f32) -> Vec2 {
        let shape = match self.rows.count {
            _ if self.has_named_columns => 2.4,
            // The rows of a tall table are low, and need relatively more width.
            5.. => 2.0,
            _ => 1.15,
        };
        vec2(shape, 1.0) * (height / (self.rows.count + 1) as f32).min(HIGHEST_ROW)
    }

    /// The width of the rows' headings. It is estimated, since it is needed before there is a canvas.
    fn margin(&self, height: f32) -> f32 {
        let lengths = (0..self.rows.count).map(|row| (self.rows.heading)(row).chars().count());
        (lengths.max().unwrap_or(0) as f32 * 0.4 + 0.8).max(3.0) * self.cell(height).y
    }
}

#[cfg(test)]
mod tests {
    use emath::Pos2;

    use super::*;

    #[test]
    fn a_column_that_is_scrolled_to_is_whole_and_clear_of_the_headings() {
        let heading = |index: usize| index.to_string();
        let table = Scrolling {
            corner: "size",
            rows: Axis { count: 9, heading: &heading },
            columns: Axis { count: 100, heading: &heading },
            has_named_columns: false,
        };
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(table.width(173.0), 173.0));
        for column in 0..100 {
            let visible = table.span(rect, column);
            let layout = table.scrolled(rect, visible);
            assert!(layout.patches().any(|(at, _)| at == (0, column)), "{column}");
            for (_, patch) in layout.patches() {
                assert!(patch.right() <= visible.max);
                assert!(layout.headings.iter().all(|heading| !heading.area.intersects(patch)));
            }
        }
    }
}
