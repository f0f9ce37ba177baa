//! SVGs as the pages of a PDF, with their text as text and its fonts embedded.
//!
//! The canvas writes only flat colours, paths and text. So this reads the same tree that PNG is made
//! from, where krilla's own converter would bring in a second SVG reader and a second shaper.

use std::collections::HashMap;

use krilla::{
    Document, SerializeSettings,
    color::rgb,
    configure::{ConfigurationBuilder, PdfVersion},
    destination::XyzDestination,
    geom::{PathBuilder, Point, Transform},
    metadata::Metadata,
    num::NormalizedF32,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, LineJoin, Paint, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use resvg::usvg::{self, Node, fontdb::ID, layout::PositionedGlyph, tiny_skia_path::PathSegment};

use super::{refused, svg::Svg, typeset::typeset};
use crate::model::Halt;

pub struct Pdf {
    document: Document,
    /// In points, for each unit of the canvas.
    scale: f32,
    page_count: usize,
    bookmarks: Option<Outline>,
    fonts: HashMap<ID, Option<Font>>,
}

impl Pdf {
    pub fn new(title: &str, scale: f32) -> Self {
        // pdfLaTeX warns of a figure in any later version.
        let configuration = ConfigurationBuilder::new().with_version(PdfVersion::Pdf15).finish();
        let configuration = configuration.expect("a version alone conflicts with nothing");
        let mut document =
            Document::new_with(SerializeSettings { configuration, ..SerializeSettings::default() });
        document.set_metadata(Metadata::new().title(title.into()).creator("Retroscope".into()));
        Self { document, scale, page_count: 0, bookmarks: None, fonts: HashMap::new() }
    }

    /// Points to this far down the next page that is added.
    pub fn bookmark(&mut self, title: &str, y: f32) {
        let place = XyzDestination::new(self.page_count, Point::from_xy(0.0, y * self.scale));
        self.bookmarks
            .get_or_insert_with(Outline::new)
            .push_child(OutlineNode::new(title.into(), place));
    }

    pub fn add(&mut self, svg: &Svg) -> Result<(), Halt> {
        let (tree, scale) = (typeset(svg)?, self.scale);
        let settings =
            PageSettings::from_wh(tree.size().width() * scale, tree.size().height() * scale);
        let mut page = self.document.start_page_with(settings.unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(scale, scale));
        let mut font = |id| {
            let load = |bytes: &[u8], index| Font::new(bytes.to_vec().into(), index);
            self.fonts.entry(id).or_insert_with(|| tree.fontdb().with_face_data(id, load)?).clone()
        };
        draw_group(&mut surface, tree.root(), &mut font);
        surface.pop();
        self.page_count += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Halt> {
        if let Some(bookmarks) = self.bookmarks {
            self.document.set_outline(bookmarks);
        }
        self.document.finish().map_err(refused)
    }
}

fn draw_group(
    surface: &mut Surface<'_>,
    group: &usvg::Group,
    font: &mut dyn FnMut(ID) -> Option<Font>,
) {
    for node in group.children() {
        match node {
            Node::Group(inner) => draw_group(surface, inner, font),
            Node::Path(path) => draw_path(surface, path),
            Node::Text(text) => {
                for span in text.layouted() {
                    surface.set_fill(span.fill.as_ref().map(fill));
                    surface.set_stroke(None);
                    for run in span.positioned_glyphs.chunk_by(|a, b| a.font == b.font) {
                        if let Some(font) = font(run[0].font) {
                            draw_glyphs(surface, run, font);
                        }
                    }
                }
            }
            Node::Image(_) => {}
        }
    }
}

fn paint(paint: &usvg::Paint, opacity: usvg::Opacity) -> (Paint, NormalizedF32) {
    let usvg::Color { red, green, blue } =
        if let usvg::Paint::Color(colour) = paint { *colour } else { usvg::Color::black() };
    let opacity = NormalizedF32::new(opacity.get()).unwrap_or(NormalizedF32::ONE);
    (rgb::Color::new(red, green, blue).into(), opacity)
}

fn fill(own: &usvg::Fill) -> Fill {
    let (paint, opacity) = paint(own.paint(), own.opacity());
    Fill { paint, opacity, ..Fill::default() }
}

fn stroke(own: &usvg::Stroke) -> Stroke {
    let ((paint, opacity), width) = (paint(own.paint(), own.opacity()), own.width().get());
    Stroke { paint, opacity, width, line_join: LineJoin::Round, ..Stroke::default() }
}

fn draw_path(surface: &mut Surface<'_>, path: &usvg::Path) {
    let mut builder = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => builder.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    if let Some(built) = builder.finish() {
        surface.set_fill(path.fill().map(fill));
        surface.set_stroke(path.stroke().map(stroke));
        surface.draw_path(&built);
    }
}

/// Draws them as one string, so that a reader can search for its words.
fn draw_glyphs(surface: &mut Surface<'_>, run: &[PositionedGlyph], font: Font) {
    // A glyph's transform takes the font's units to the page.
    let (first, em, size) = (run[0].transform(), font.units_per_em(), run[0].font_size());
    let ems = |glyph: &PositionedGlyph| {
        let own = glyph.transform();
        [(own.tx - first.tx) / first.sx / em, (first.ty - own.ty) / first.sy / em]
    };
    let (mut text, mut range) = (String::new(), 0..0);
    let placed = run.iter().enumerate().map(|(place, glyph)| {
        // Only the first glyph of a cluster has its text.
        if !glyph.text.is_empty() {
            range = text.len()..text.len() + glyph.text.len();
            text += &glyph.text;
        }
        let [x, rise] = ems(glyph);
        let advance = run.get(place + 1).map_or(0.0, |next| ems(next)[0] - x);
        KrillaGlyph::new(GlyphId::new(glyph.id.0), advance, 0.0, rise, 0.0, range.clone(), None)
    });
    let glyphs: Vec<_> = placed.collect();
    let [wide, tall] = [first.sx, first.sy].map(|scale| scale * em / size);
    surface.push_transform(&Transform::from_row(wide, 0.0, 0.0, tall, first.tx, first.ty));
    surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, font, &text, size, false);
    surface.pop();
}
