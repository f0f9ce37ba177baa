//! Taking a run out of the room: pictures, animations, the graph, and a chart's numbers.
//!
//! A picture is a slide or a chart drawn on an SVG canvas, and PNG and GIF are made from that, so
//! every format shows what the window's own drawing code draws.

mod animation;
mod chart_csv;
mod dot;
mod raster;
mod request;
mod svg;

pub use animation::MOST_FRAMES;
pub use request::{ExportRequest, Kind};
