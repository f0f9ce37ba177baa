//! The bundled typefaces, so that the window reads the same on a machine with none installed.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

use super::{Face, Font};

/// One for each [`Face`] in order, and last the one for what they lack.
pub const FONT_FILES: [(&str, &[u8]); 4] = [
    ("regular", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
    ("bold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
    ("mono", include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf")),
    ("symbols", include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf")),
];

pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    for (name, bytes) in FONT_FILES {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (face, name) in [(Face::Regular, "regular"), (Face::Bold, "bold"), (Face::Mono, "mono")] {
        let ours = [name, "symbols"].map(str::to_owned);
        fonts.families.insert(family(face), ours.into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
}

fn family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        Face::Bold => FontFamily::Name("bold".into()),
        Face::Mono => FontFamily::Monospace,
    }
}

impl From<Font> for FontId {
    fn from(font: Font) -> Self {
        // Every size has its own glyphs in the atlas, which a smooth zoom would soon fill.
        Self::new(font.size.round().clamp(1.0, 96.0), family(font.face))
    }
}
