//! The canvas that writes SVG. Text stays text, and is measured in the bundled fonts.

use std::{fmt::Write, sync::LazyLock};

use emath::{Align2, Pos2, Rect, Vec2, vec2};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

use crate::draw::{Canvas, Colour, FONT_FILES, Face, Font, Palette, Pen};

static FONTS: LazyLock<Vec<FontRef<'static>>> =
    LazyLock::new(|| FONT_FILES.iter().filter_map(|(_, bytes)| FontRef::new(bytes).ok()).collect());

/// In ems. `None` for a character that no bundled font has.
pub fn advance(face: Face, character: char) -> Option<f32> {
    [&FONTS[face as usize], &FONTS[FONTS.len() - 1]].into_iter().find_map(|font| {
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        Some(metrics.advance_width(font.charmap().map(character)?)? / 1000.0)
    })
}

pub struct Svg {
    size: Vec2,
    palette: Palette,
    body: String,
}

impl Svg {
    pub fn new(size: Vec2, palette: Palette) -> Self {
        Self { size, palette, body: String::new() }
    }

    pub fn finish(self) -> String {
        let Vec2 { x, y } = self.size;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{x}\" height=\"{y}\" viewBox=\"0 0 {x} {y}\" \
             font-family=\"Inter, 'Noto Sans CJK SC', sans-serif\" stroke-linejoin=\"round\" \
             xml:space=\"preserve\">\n{}</svg>\n",
            self.body
        )
    }

    /// The attributes that give `property` this colour.
    fn paint(&self, property: &str, colour: Colour) -> String {
        let [red, green, blue, alpha] = self.palette.colour(colour).to_srgba_unmultiplied();
        let opacity = (alpha < 255)
            .then(|| format!(" {property}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0));
        format!("{property}=\"#{red:02x}{green:02x}{blue:02x}\"{}", opacity.unwrap_or_default())
    }

    fn stroke(&self, pen: Pen) -> String {
        format!(
            "fill=\"none\" {} stroke-width=\"{:.2}\"",
            self.paint("stroke", pen.colour),
            pen.width
        )
    }

    fn rect(&mut self, rect: Rect, radius: f32, style: &str) {
        let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (rect.min, rect.size());
        let radius = radius.min(width / 2.0).min(height / 2.0).max(0.0);
        if rect.is_positive() && rect.is_finite() {
            writeln!(self.body, "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" rx=\"{radius:.1}\" {style}/>").ok();
        }
    }

    fn circle(&mut self, Pos2 { x, y }: Pos2, radius: f32, style: &str) {
        writeln!(
            self.body,
            "<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{:.2}\" {style}/>",
            radius.max(0.0)
        )
        .ok();
    }

    fn shape(&mut self, element: &str, points: &[Pos2], style: &str) {
        let points: Vec<_> = points.iter().map(|Pos2 { x, y }| format!("{x:.1},{y:.1}")).collect();
        writeln!(self.body, "<{element} points=\"{}\" {style}/>", points.join(" ")).ok();
    }
}

/// XML has no way at all to write a control character.
fn escaped(text: &str) -> String {
    let is_barred =
        |letter: char| letter.is_control() || ['\u{fffe}', '\u{ffff}'].contains(&letter);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_barred, " ")
}

impl Canvas for Svg {
    fn visible(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.rect(rect, radius, &self.paint("fill", colour));
    }

    fn outline(&mut self, rect: Rect, radius: f32, pen: Pen) {
        self.rect(rect.shrink(pen.width / 2.0), radius - pen.width / 2.0, &self.stroke(pen));
    }

    fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour) {
        self.circle(centre, radius, &self.paint("fill", colour));
    }

    fn ring(&mut self, centre: Pos2, radius: f32, pen: Pen) {
        self.circle(centre, radius, &self.stroke(pen));
    }

    fn line(&mut self, points: &[Pos2], pen: Pen) {
        self.shape("polyline", points, &self.stroke(pen));
    }

    fn polygon(&mut self, corners: &[Pos2], colour: Colour) {
        self.shape("polygon", corners, &self.paint("fill", colour));
    }

    fn text(&mut self, at: Pos2, anchor: Align2, text: &str, font: Font, colour: Colour) -> Rect {
        if font.size < Font::SMALLEST || text.is_empty() {
            return Rect::from_pos(at);
        }
        let metrics =
            FONTS[font.face as usize].metrics(Size::new(font.size), LocationRef::default());
        let rect = anchor
            .anchor_size(at, vec2(self.text_width(text, font), metrics.ascent - metrics.descent));
        // Anchored and with its length, so that it stays in place in a viewer that has other fonts.
        let side = ["start", "middle", "end"][anchor.x() as usize];
        let face = match font.face {
            Face::Regular => "",
            // The bundled file has a family name of its own.
            Face::Bold => {
                " font-weight=\"600\" font-family=\"'Inter Semi Bold', Inter, 'Noto Sans CJK SC', sans-serif\""
            }
            Face::Mono => " font-family=\"'JetBrains Mono', 'Noto Sans CJK SC', monospace\"",
        };
        let (x, y, size, paint) =
            (at.x, rect.top() + metrics.ascent, font.size, self.paint("fill", colour));
        writeln!(
            self.body,
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" text-anchor=\"{side}\" \
             textLength=\"{:.1}\" lengthAdjust=\"spacingAndGlyphs\"{face} {paint}>{}</text>",
            rect.width(),
            escaped(text)
        )
        .ok();
        rect
    }

    fn text_width(&self, text: &str, font: Font) -> f32 {
        text.chars().map(|character| advance(font.face, character).unwrap_or(1.0)).sum::<f32>()
            * font.size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_fonts_have_every_character_of_every_message() {
        let locales =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
        let files = locales.flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap());
        let text: String =
            files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        assert!(text.contains("必胜"));
        for face in [Face::Regular, Face::Bold, Face::Mono] {
            let missing: String = text
                .chars()
                .filter(|&character| character != '\n' && advance(face, character).is_none())
                .collect();
            assert_eq!(missing, "", "{face:?}");
        }
    }
}
