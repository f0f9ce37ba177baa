//! A drawing without the empty room round it.

use emath::{Pos2, Rect, Vec2};

use super::svg::Svg;
use crate::draw::{Canvas, Palette, Scaled, fit};

/// Leaves room for half of the widest pen.
const MARGIN: f32 = 3.0;

pub struct Cropped<Draw> {
    draw: Draw,
    /// What it is laid out in, and the part of that which it uses.
    room: Rect,
    used: Rect,
}

impl<Draw: Fn(&mut dyn Canvas, Rect)> Cropped<Draw> {
    pub fn new(room: Vec2, draw: Draw) -> Self {
        let drawn = Svg::of(room, Palette::Light, &draw).bounds;
        let room = Rect::from_min_size(Pos2::ZERO, room);
        let used = if drawn.is_positive() { drawn } else { Rect::ZERO };
        Self { draw, room, used: used.expand(MARGIN) }
    }

    pub fn size(&self) -> Vec2 {
        self.used.size()
    }

    /// As large as it fits into the middle of `rect`.
    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        let to_inner = fit(self.used, rect);
        (self.draw)(
            &mut Scaled { inner: canvas, to_inner, page: self.room, least_text: 0.0 },
            self.room,
        );
    }

    pub fn svg(&self, palette: Palette) -> Svg {
        Svg::of(self.size().ceil(), palette, |canvas, whole| self.draw(canvas, whole))
    }
}
