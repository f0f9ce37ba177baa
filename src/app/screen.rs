//! The canvas that draws in the window.

use egui::{
    Align2, Color32, ColorImage, Id, Painter, Pos2, Rect, Shape, Stroke, StrokeKind,
    TextureOptions, Ui, Vec2, vec2,
};
use rayon::prelude::*;

use crate::draw::{Canvas, Colour, Font, Palette, Pen};

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        Self::in_use(ui.visuals())
    }

    /// High contrast is the one theme in which even weak text is black.
    pub fn in_use(visuals: &egui::Visuals) -> Self {
        match visuals {
            visuals if visuals.dark_mode => Self::Dark,
            visuals if visuals.weak_text_color == Some(Color32::BLACK) => Self::HighContrast,
            _ => Self::Light,
        }
    }
}

pub struct Screen {
    painter: Painter,
    palette: Palette,
}

impl Screen {
    /// Draws in `ui`, and nowhere outside `clip`.
    pub fn new(ui: &Ui, clip: Rect) -> Self {
        Self { painter: ui.painter_at(clip), palette: Palette::of(ui) }
    }

    fn stroke(&self, pen: Pen) -> Stroke {
        Stroke::new(pen.width, self.palette.colour(pen.colour))
    }
}

impl Canvas for Screen {
    fn visible(&self) -> Rect {
        self.painter.clip_rect()
    }

    fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.painter.rect_filled(rect, radius, self.palette.colour(colour));
    }

    fn outline(&mut self, rect: Rect, radius: f32, pen: Pen) {
        self.painter.rect_stroke(rect, radius, self.stroke(pen), StrokeKind::Inside);
    }

    fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour) {
        self.painter.circle_filled(centre, radius, self.palette.colour(colour));
    }

    fn ring(&mut self, centre: Pos2, radius: f32, pen: Pen) {
        // egui strokes a circle on its outside.
        self.painter.circle_stroke(centre, radius - pen.width / 2.0, self.stroke(pen));
    }

    fn line(&mut self, points: &[Pos2], pen: Pen) {
        if let &[from, to] = points {
            self.painter.line_segment([from, to], self.stroke(pen));
        } else {
            self.painter.line(points.to_vec(), self.stroke(pen));
        }
    }

    fn polygon(&mut self, corners: &[Pos2], colour: Colour) {
        let fill = self.palette.colour(colour);
        self.painter.add(Shape::convex_polygon(corners.to_vec(), fill, Stroke::NONE));
    }

    fn text(&mut self, at: Pos2, anchor: Align2, text: &str, font: Font, colour: Colour) -> Rect {
        if font.size < Font::SMALLEST {
            return Rect::from_pos(at);
        }
        self.painter.text(at, anchor, text, font.into(), self.palette.colour(colour))
    }

    fn redraw_soon(&self) -> bool {
        self.painter.ctx().request_repaint_after_secs(0.03);
        true
    }

    fn mosaic(&mut self, rect: Rect, colour_at: &(dyn Fn(Pos2) -> Colour + Sync)) {
        const POINTS: [Vec2; 4] =
            [vec2(0.125, 0.375), vec2(0.625, 0.125), vec2(0.875, 0.625), vec2(0.375, 0.875)];
        let (size, palette) =
            ([rect.width(), rect.height()].map(|length| (length as usize).max(1)), self.palette);
        let mut pixels = vec![Color32::BLACK; size[0] * size[1]];
        pixels.par_chunks_mut(size[0]).enumerate().for_each(|(row, pixels)| {
            for (column, pixel) in pixels.iter_mut().enumerate() {
                let [a, b, c, d] = POINTS.map(|point| {
                    palette.colour(colour_at(rect.min + vec2(column as f32, row as f32) + point))
                });
                let mean = |channel: usize| {
                    ([a, b, c, d].iter().map(|colour| u16::from(colour[channel])).sum::<u16>() / 4)
                        as u8
                };
                *pixel = Color32::from_rgb(mean(0), mean(1), mean(2));
            }
        });
        let (ctx, whole) =
            (self.painter.ctx(), Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)));
        let texture =
            ctx.load_texture("mosaic", ColorImage::new(size, pixels), TextureOptions::NEAREST);
        self.painter.image(texture.id(), rect, whole, Color32::WHITE);
        // It is freed when the next takes its place.
        ctx.data_mut(|data| data.insert_temp(Id::unique("mosaic"), texture));
    }

    fn text_width(&self, text: &str, font: Font) -> f32 {
        self.painter.layout_no_wrap(text.to_owned(), font.into(), Color32::PLACEHOLDER).size().x
    }
}
