//! Under the stage: the queue, or the Grundy table.

use egui::{
    Rect, ScrollArea, Sense, Ui, WidgetInfo, accesskit::Role, style::ScrollAnimation, vec2,
};

use super::PanelContext;
use crate::text::t;

#[derive(Default)]
pub struct WorkPanel {
    /// The step that the work panel last scrolled for. Between steps, scrolling is left to the person.
    followed: Option<u64>,
}

impl WorkPanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let Some(step_view) = cx.step_view else { return };
        let step = cx.document.transport().step();
        let size = ui.available_size();
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().auto_shrink(false).content_margin(0).show(ui, |ui| {
            let height = ui.available_height();
            let wanted = vec2(step_view.work_panel_width(height).max(size.x), height);
            let (rect, area) = ui.allocate_exact_size(wanted, Sense::CLICK);
            area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("name-work-panel")));
            let (at_work, under) =
                cx.draw(ui, rect.expand(4.0), |painter| step_view.draw_work_panel(painter, rect));
            cx.select_on_click(&area, under);
            cx.magnify(&area, under);
            if let Some(span) = at_work.filter(|_| self.followed != Some(step)) {
                let target = Rect::from_x_y_ranges(span, rect.y_range());
                ui.scroll_to_rect_animation(target, None, ScrollAnimation::none());
                ui.ctx().request_repaint();
            }
        });
        self.followed = Some(step);
    }
}
