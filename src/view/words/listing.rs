//! Pseudocode, with the current line marked.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    draw::{Canvas, Colour, Font, Icon, Pen, Tone},
    view::step_view::Listing,
};

/// The longest line in characters, and the width of one in font sizes.
const COLUMNS: f32 = 35.0;
const ADVANCE: f32 = 0.6;
const GUTTER: f32 = 15.0;
const LEADING: f32 = 1.28;

impl Listing {
    /// The height of the largest listing that fits `space`.
    pub fn height(&self, space: Vec2) -> f32 {
        let size = ((space.x - GUTTER) / (COLUMNS * ADVANCE))
            .min(space.y / self.lines.len() as f32 / LEADING);
        (size.floor() * LEADING).round() * self.lines.len() as f32
    }

    /// `rect` is as tall as [`Self::height`] says.
    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        let Self { lines, current, faulty } = self;
        // Where there is no room to read all of the lines, those round the current one are shown.
        let room = ((rect.height() / (canvas.least_text() * LEADING).floor()) as usize)
            .clamp(1, lines.len());
        let first = current.end.saturating_sub(room.div_ceil(2) + 1).min(lines.len() - room);
        let pitch = rect.height() / room as f32;
        let font = Font::mono((pitch / LEADING).round().max(canvas.least_text()));
        for (index, line) in lines.iter().enumerate().skip(first).take(room) {
            let row = Rect::from_min_size(
                rect.min + vec2(0.0, pitch * (index - first) as f32),
                vec2(rect.width(), pitch),
            );
            let is_current = current.contains(&index);
            if is_current {
                canvas.fill(row, 0.0, Colour::Wash(Tone::Active));
            }
            if is_current && index + 1 == current.end {
                Icon::Play.draw(
                    canvas,
                    row.left_center() + vec2(6.0, 0.0),
                    4.5,
                    Colour::Strong(Tone::Active),
                );
            }
            let colour = match (*faulty == Some(index), is_current) {
                (true, _) => Colour::Error,
                (false, true) => Colour::Text,
                (false, false) => Colour::Muted,
            };
            if *faulty == Some(index) {
                canvas.outline(row, 3.0, Pen::new(1.0, Colour::Error));
            }
            canvas.text(
                row.left_center() + vec2(GUTTER, 0.0),
                Align2::LEFT_CENTER,
                line,
                font,
                colour,
            );
        }
    }
}
