//! The canvas that writes SVG. Text stays text, and is measured in the bundled fonts.

use std::sync::LazyLock;

use emath::{Align2, Pos2, Rect, Vec2, vec2};
use quick_xml::{
    Writer,
    escape::partial_escape,
    events::{BytesEnd, BytesStart, BytesText, Event},
};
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

type Attributes = Vec<(&'static str, String)>;

pub struct Svg {
    size: Vec2,
    palette: Palette,
    xml: Writer<Vec<u8>>,
}

impl Svg {
    pub fn new(size: Vec2, palette: Palette) -> Self {
        let (Vec2 { x, y }, mut svg) = (size, Self { size, palette, xml: Writer::new(Vec::new()) });
        let root = [
            ("xmlns", "http://www.w3.org/2000/svg"),
            ("width", &x.to_string()),
            ("height", &y.to_string()),
            ("viewBox", &format!("0 0 {x} {y}")),
            ("font-family", "Inter, 'Noto Sans CJK SC', sans-serif"),
            ("stroke-linejoin", "round"),
            ("xml:space", "preserve"),
        ];
        svg.write_line([Event::Start(BytesStart::new("svg").with_attributes(root.map(constant)))]);
        svg
    }

    pub fn finish(mut self) -> String {
        self.write_line([Event::End(BytesEnd::new("svg"))]);
        String::from_utf8(self.xml.into_inner()).expect("only strings have been written")
    }

    fn write_line<'a>(&mut self, events: impl IntoIterator<Item = Event<'a>>) {
        for event in events.into_iter().chain([Event::Text(BytesText::new("\n"))]) {
            self.xml.write_event(event).expect("memory takes every write");
        }
    }

    fn paint(&self, property: [&'static str; 2], colour: Colour) -> Attributes {
        let [red, green, blue, alpha] = self.palette.colour(colour).to_srgba_unmultiplied();
        let opacity =
            (alpha < 255).then(|| (property[1], format!("{:.2}", f32::from(alpha) / 255.0)));
        [(property[0], format!("#{red:02x}{green:02x}{blue:02x}"))]
            .into_iter()
            .chain(opacity)
            .collect()
    }

    fn filled(&self, colour: Colour) -> Attributes {
        self.paint(["fill", "fill-opacity"], colour)
    }

    fn stroked(&self, pen: Pen) -> Attributes {
        let colour = self.paint(["stroke", "stroke-opacity"], pen.colour);
        [vec![("fill", "none".to_owned())], colour, numbers(2, [("stroke-width", pen.width)])]
            .concat()
    }

    fn rect(&mut self, rect: Rect, radius: f32, style: Attributes) {
        let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (rect.min, rect.size());
        let place = numbers(2, [("x", x), ("y", y), ("width", width), ("height", height)]);
        let corner = numbers(1, [("rx", radius.min(width / 2.0).min(height / 2.0).max(0.0))]);
        if rect.is_positive() && rect.is_finite() {
            self.write_line([Event::Empty(tag("rect", &[place, corner, style]))]);
        }
    }

    fn circle(&mut self, Pos2 { x, y }: Pos2, radius: f32, style: Attributes) {
        let place = numbers(2, [("cx", x), ("cy", y), ("r", radius.max(0.0))]);
        self.write_line([Event::Empty(tag("circle", &[place, style]))]);
    }

    fn shape(&mut self, element: &str, points: &[Pos2], style: Attributes) {
        let points: Vec<_> = points.iter().map(|Pos2 { x, y }| format!("{x:.1},{y:.1}")).collect();
        self.write_line([Event::Empty(tag(element, &[vec![("points", points.join(" "))], style]))]);
    }
}

fn numbers<const N: usize>(decimals: usize, values: [(&'static str, f32); N]) -> Attributes {
    values.map(|(name, value)| (name, format!("{value:.decimals$}"))).into()
}

/// No attribute holds anyone's text, and the quotes in a font's name are more readable as they are.
fn constant<'a>((key, value): (&'a str, &'a str)) -> (&'a [u8], &'a [u8]) {
    (key.as_bytes(), value.as_bytes())
}

fn tag<'name>(name: &'name str, attributes: &[Attributes]) -> BytesStart<'name> {
    BytesStart::new(name)
        .with_attributes(attributes.iter().flatten().map(|(key, value)| constant((key, value))))
}

impl Canvas for Svg {
    fn visible(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.rect(rect, radius, self.filled(colour));
    }

    fn outline(&mut self, rect: Rect, radius: f32, pen: Pen) {
        self.rect(rect.shrink(pen.width / 2.0), radius - pen.width / 2.0, self.stroked(pen));
    }

    fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour) {
        self.circle(centre, radius, self.filled(colour));
    }

    fn ring(&mut self, centre: Pos2, radius: f32, pen: Pen) {
        self.circle(centre, radius, self.stroked(pen));
    }

    fn line(&mut self, points: &[Pos2], pen: Pen) {
        self.shape("polyline", points, self.stroked(pen));
    }

    fn polygon(&mut self, corners: &[Pos2], colour: Colour) {
        self.shape("polygon", corners, self.filled(colour));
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
        let face: &[_] = match font.face {
            Face::Regular => &[],
            // The bundled file has a family name of its own.
            Face::Bold => &[
                ("font-weight", "600"),
                ("font-family", "'Inter Semi Bold', Inter, 'Noto Sans CJK SC', sans-serif"),
            ],
            Face::Mono => &[("font-family", "'JetBrains Mono', 'Noto Sans CJK SC', monospace")],
        };
        let words =
            |pairs: &[(_, &str)]| pairs.iter().map(|&(key, word)| (key, word.into())).collect();
        let attributes = [
            numbers(1, [("x", at.x), ("y", rect.top() + metrics.ascent), ("font-size", font.size)]),
            words(&[("text-anchor", side)]),
            numbers(1, [("textLength", rect.width())]),
            words(&[&[("lengthAdjust", "spacingAndGlyphs")], face].concat()),
            self.filled(colour),
        ];
        // XML has no way at all to write these.
        let text =
            text.replace(|own: char| own.is_control() || "\u{fffe}\u{ffff}".contains(own), " ");
        self.write_line([
            Event::Start(tag("text", &attributes)),
            Event::Text(BytesText::from_escaped(partial_escape(&text))),
            Event::End(BytesEnd::new("text")),
        ]);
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
