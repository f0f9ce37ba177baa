//! What a drawing surface must be able to do.

use emath::{Align2, Pos2, Rect, vec2};

use super::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub width: f32,
    pub colour: Colour,
}

impl Pen {
    pub fn new(width: f32, colour: Colour) -> Self {
        Self { width, colour }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f32,
    pub face: Face,
}

impl Font {
    /// Below this size text is noise, and is left out.
    pub const SMALLEST: f32 = 6.5;

    pub fn regular(size: f32) -> Self {
        Self { size, face: Face::Regular }
    }

    pub fn bold(size: f32) -> Self {
        Self { size, face: Face::Bold }
    }

    pub fn mono(size: f32) -> Self {
        Self { size, face: Face::Mono }
    }
}

pub trait Canvas {
    /// The area that can be seen. Whatever lies outside need not be drawn.
    fn visible(&self) -> Rect;

    fn fill(&mut self, rect: Rect, radius: f32, colour: Colour);

    /// Draws just inside the edge of `rect`.
    fn outline(&mut self, rect: Rect, radius: f32, pen: Pen);

    fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour);

    fn ring(&mut self, centre: Pos2, radius: f32, pen: Pen);

    fn line(&mut self, points: &[Pos2], pen: Pen);

    /// Fills a convex polygon.
    fn polygon(&mut self, corners: &[Pos2], colour: Colour);

    /// Draws one line of text, and returns the space that it takes.
    fn text(&mut self, at: Pos2, anchor: Align2, text: &str, font: Font, colour: Colour) -> Rect;

    fn text_width(&self, text: &str, font: Font) -> f32;

    /// Asks to be drawn on again in a moment. Returns whether that will happen, as in the window.
    fn redraw_soon(&self) -> bool {
        false
    }

    /// Fills `rect` with pixels, each the average of some points' inks. By default they are coarse,
    /// and have one point each.
    fn mosaic(&mut self, rect: Rect, colour_at: &(dyn Fn(Pos2) -> Colour + Sync)) {
        const SIDE: f32 = 3.0;
        let [columns, rows] = [rect.width(), rect.height()].map(|length| (length / SIDE) as usize);
        let pixel = |column: usize, row: usize| rect.min + vec2(column as f32, row as f32) * SIDE;
        for row in 0..rows {
            let (colours, mut column): (Vec<_>, _) =
                ((0..columns).map(|column| colour_at(pixel(column, row))).collect(), 0);
            for run in colours.chunk_by(Colour::eq) {
                self.fill(
                    Rect::from_min_max(pixel(column, row), pixel(column + run.len(), row + 1))
                        .expand(0.3),
                    0.0,
                    run[0],
                );
                column += run.len();
            }
        }
    }
}
