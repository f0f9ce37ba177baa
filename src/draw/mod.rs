//! A small canvas of shapes, text and named colours.
//!
//! Boards, graphs and tables are drawn on it and never on egui directly, so one drawing routine
//! serves any surface that implements [`Canvas`].

mod canvas;
mod colour;
mod field;
mod figures;
mod fonts;
mod icon;
mod network;
mod paragraph;
mod routing;
mod scaled;
mod screen;

pub use canvas::{Canvas, Face, Font, Pen};
pub use colour::{Colour, Palette, Tone};
pub use field::focus_and_select;
pub use fonts::{FONT_FILES, install_fonts};
pub use icon::{Icon, icon_button};
pub use network::{Network, Node, PAGE, Projection, draw_name, fit};
pub use paragraph::Paragraph;
pub use routing::{NODE_RADIUS, curve};
pub use scaled::Scaled;
pub use screen::Screen;
