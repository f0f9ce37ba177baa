//! From SVG to pixels.

use resvg::tiny_skia::{Pixmap, Transform};

use super::{refused, svg::Svg, typeset::typeset};
use crate::model::Halt;

pub fn pixels(svg: &Svg, scale: f32) -> Result<Pixmap, Halt> {
    let tree = typeset(svg)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).round() as u32);
    let mut pixmap =
        Pixmap::new(width, height).ok_or_else(|| refused(format_args!("{width}×{height}")))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
