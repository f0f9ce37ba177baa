//! A table too long for cells, whose chart is zoomed and panned.

use emath::Rect;

use crate::{model::Nimber, view::painter::Painter};

/// The heaps at the left and right edges of a chart.
pub type Window = [f64; 2];

pub trait LongTable {
    fn whole(&self) -> Window;

    /// Where the values are plotted, in a picture in `rect`.
    fn plot_area(&self, rect: Rect) -> Rect;

    /// The entry that is nearest to this place on the axis.
    fn entry_near(&self, place: f64) -> LongEntry;

    fn draw(&self, painter: &mut Painter<'_>, rect: Rect, step: u64, window: Window);
}

pub struct LongEntry {
    pub heap: usize,
    pub value: Nimber,
    pub deciding_step: u64,
}
