//! From SVG to pixels.

use std::sync::{Arc, LazyLock};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree, fontdb::Database},
};

use super::svg::advance;
use crate::{
    draw::{FONT_FILES, Face},
    solve::Halt,
    text::Message,
};

fn fonts(with_system: bool) -> Database {
    let mut fonts = Database::new();
    for (_, bytes) in FONT_FILES {
        fonts.load_font_data(bytes.to_vec());
    }
    if with_system {
        fonts.load_system_fonts();
    }
    fonts
}

pub fn pixels(svg: &str, scale: f32) -> Result<Pixmap, Halt> {
    static BUNDLED: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(fonts(false)));
    static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(fonts(true)));
    // The system's fonts are slow to list, and only someone's own words can need them.
    let is_covered = svg
        .chars()
        .all(|character| character.is_ascii() || advance(Face::Regular, character).is_some());
    let fontdb = if is_covered { BUNDLED.clone() } else { ALL.clone() };
    let tree = Tree::from_str(svg, &Options { fontdb, ..Options::default() })
        .map_err(|error| Halt::Refused(Message::verbatim(error)))?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height)
        .ok_or_else(|| Halt::Refused(Message::verbatim(format_args!("{width}×{height}"))))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
