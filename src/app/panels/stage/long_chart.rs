//! The chart of a long table on the stage. The wheel zooms, a drag pans, and a click seeks.

use egui::{Align2, Button, CursorIcon, Rect, Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use super::PanelContext;
use crate::{
    playback::Motion,
    text::t,
    view::{LongTable, Window},
};

const FEWEST_HEAPS: f64 = 20.0;

#[derive(Default)]
pub struct LongChart {
    /// `None` for the whole table.
    window: Option<Window>,
}

impl LongChart {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        table: &dyn LongTable,
        cx: &mut PanelContext<'_>,
    ) {
        let (plot, [first, last]) = (table.plot_area(rect), table.whole());
        let area = ui.interact(plot, ui.scope_id().with("long-chart"), Sense::CLICK | Sense::DRAG);
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("name-long-chart")));
        let [mut low, high] = self.window.unwrap_or([first, last]);
        let mut span = high - low;
        let share = |x: f32| f64::from((x - plot.left()) / plot.width());
        low -= f64::from(area.drag_delta().x / plot.width()) * span;
        if let Some(pointer) = area.hover_pos() {
            let zoom =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 120.0).exp());
            let under = low + share(pointer.x) * span;
            span = (span / f64::from(zoom)).max(FEWEST_HEAPS).min(last - first);
            low = under - share(pointer.x) * span;

            let entry = table.entry_near(under);
            if area.clicked() {
                cx.request(Motion::Seek(entry.deciding_step));
            }
            let hint = t!("long-hint", heap = entry.heap, value = entry.value.0);
            area.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(hint);
        }
        low = low.min(last - span).max(first);
        let (window, step) = ([low, low + span], cx.document.transport().step());
        cx.draw(ui, rect, |painter| table.draw(painter, rect, step, window));

        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(44.0, 24.0), rect);
        let is_whole =
            span >= last - first || ui.place(corner, Button::new(t!("view-fit"))).clicked();
        self.window = (!is_whole).then_some(window);
    }
}
