//! The selected state or entry.

use egui::{Grid, RichText, ScrollArea, Sense, Ui, vec2};

use crate::{
    app::{
        action::Action,
        panels::context::PanelContext,
        widgets::{bold, themed},
    },
    draw::Colour,
    playback::Motion,
    text::{capitalised, t},
    view::{Dispute, Fact, RunView},
};

pub fn show(ui: &mut Ui, cx: &mut PanelContext<'_>, overlay: Option<usize>) {
    if cx.step_view.is_none() {
        return;
    }
    let Some((items, item)) = cx.items().zip(cx.inspected()) else {
        ui.weak(t!("inspector-nothing"));
        return;
    };
    ScrollArea::vertical().id_salt(("inspector", cx.focus.selected)).auto_shrink(false).show(
        ui,
        |ui| {
            ui.add_space(6.0);
            ui.horizontal_top(|ui| {
                ui.add_space(3.0);
                cx.portrait(ui, item, vec2(ui.available_width() * 0.36, 112.0));
                ui.vertical(|ui| facts(ui, items.facts(item), cx.flags(item).dispute, cx));
            });
            if cx.hides_answers {
                return;
            }
            if let Some(prover) = cx.document.run_view().and_then(RunView::prover) {
                let is_known = items.facts(item).iter().all(|fact| {
                    fact.step.is_none_or(|step| step <= cx.document.transport().step())
                });
                if is_known {
                    ui.label(prover.sentence(item).0);
                }
                cx.action_button(ui, Action::Why, t!("inspector-why"));
            }
            let below =
                ui.available_rect_before_wrap().shrink2(vec2(3.0, 0.0)).with_max_y(f32::INFINITY);
            let clip = ui.clip_rect().intersect(below.expand(3.0));
            let (height, under) =
                cx.draw(ui, clip, |painter| items.draw_details(painter, below, item, overlay));
            let (_, area) = ui.allocate_exact_size(vec2(below.width(), height), Sense::CLICK);
            if under.is_some() {
                cx.select_on_click(&area, under);
            }
            cx.magnify(&area, under);
        },
    );
}

fn facts(ui: &mut Ui, facts: Vec<Fact>, dispute: Option<Dispute>, cx: &mut PanelContext<'_>) {
    let size = (ui.available_width() / 14.0).clamp(13.0, 16.0).round();
    Grid::new("facts").spacing([7.0, 1.0]).min_row_height(0.0).show(ui, |ui| {
        if let Some(Dispute { source, value }) = dispute {
            let colour = themed(ui, Colour::Error);
            ui.label(RichText::new(capitalised(source)).size(size).color(colour));
            ui.label(bold(value, size).color(colour));
            ui.end_row();
        }
        for Fact { name, text, tone, explanation, step, .. } in facts {
            ui.label(RichText::new(name).size(size).weak());
            let text = match tone {
                Some(tone) => bold(text, size).color(themed(ui, Colour::Strong(tone))),
                None => RichText::new(text).size(size),
            };
            let value = if step.is_some() { ui.link(text) } else { ui.label(text) };
            if let Some(step) = step.filter(|_| value.clicked()) {
                cx.request(Motion::Seek(step));
            }
            if let Some(explanation) = explanation {
                value.on_hover_text(explanation);
            }
            ui.end_row();
        }
    });
}
