//! An SVG with its text set in glyphs, ready to become pixels or PDF.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{Options, Tree, fontdb::Database};

use super::{
    refused,
    svg::{Svg, advance},
};
use crate::{
    draw::{FONT_FILES, Face},
    model::Halt,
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

pub fn typeset(svg: &Svg) -> Result<Tree, Halt> {
    static BUNDLED: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(fonts(false)));
    static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(fonts(true)));
    let svg = svg.to_string();
    // The system's fonts are slow to list, and only someone's own words can need them.
    let is_covered = svg
        .chars()
        .all(|character| character.is_ascii() || advance(Face::Regular, character).is_some());
    let fontdb = if is_covered { BUNDLED.clone() } else { ALL.clone() };
    Tree::from_str(&svg, &Options { fontdb, ..Options::default() }).map_err(refused)
}
