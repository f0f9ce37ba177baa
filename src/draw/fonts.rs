//! The bundled typefaces, so that the window reads the same on a machine with none installed.

/// One for each [`Face`](super::Face) in order, and last the one for what they lack.
pub const FONT_FILES: [(&str, &[u8]); 4] = [
    ("regular", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
    ("bold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
    ("mono", include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf")),
    ("symbols", include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf")),
];
