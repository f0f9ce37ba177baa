//! What the stage says while it has no solution to show.

use egui::{Align, Label, Layout, ProgressBar, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::PanelContext;
use crate::{
    app::widgets::as_sentence,
    document::{Command, Status},
    model::Monitor,
    text::t,
};

const BAR: Vec2 = vec2(240.0, 6.0);

pub fn message(status: &Status) -> String {
    match status {
        Status::Unfinished(fault) => t!("nothing-to-solve", fault = &fault.cause),
        Status::Failed(cause) => as_sentence(cause),
        Status::Stopped => t!("solve-stopped").to_owned(),
        Status::Solving(job) if job.monitor().positions() > 0 => {
            t!("exploring", count = job.monitor().positions())
        }
        Status::Solving(_) | Status::Ready(_) => t!("solving").to_owned(),
    }
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut PanelContext<'_>) {
    let status = cx.document.status();
    let inner = rect.shrink(30.0).with_min_y(rect.top() + rect.height() * 0.3);
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(inner).layout(Layout::top_down(Align::Center)));
    let text = RichText::new(message(status)).size(17.0);
    let text = if let Status::Failed(_) = status {
        text.color(ui.visuals().error_fg_color)
    } else {
        text.weak()
    };
    ui.add(Label::new(text).wrap().selectable(true));
    if let Status::Solving(job) = status {
        let bytes = cx.document.setup().fast_solver().map(|solver| solver.bytes(true));
        if let Some(bytes) = bytes.filter(|&bytes| bytes >= Monitor::SMALL_BYTES) {
            ui.weak(t!("solving-memory", mebibytes = bytes >> 20));
        }
        if let Some(share) = job.monitor().share() {
            let bar = ProgressBar::new(share).desired_width(BAR.x).desired_height(BAR.y);
            let bar = bar.fill(ui.visuals().selection.stroke.color);
            ui.visuals_mut().extreme_bg_color = ui.visuals().widgets.noninteractive.bg_stroke.color;
            ui.allocate_ui(BAR, |ui| ui.add(bar));
        }
    }
    match status {
        Status::Solving(_) if ui.button(t!("cancel")).clicked() => cx.request(Command::Stop),
        Status::Stopped if ui.button(t!("solve-again")).clicked() => cx.request(Command::Retry),
        _ => {}
    }
}
