//! The name of the method, or the choice of one where the game has several.

use egui::{Label, Sides, Ui};

use super::PanelContext;
use crate::{
    app::widgets::{bold, segmented, themed},
    document::Command,
    draw::Colour,
    playback::{Method, Plan},
    text::t,
};

pub fn show(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let (plan, methods) = (cx.document.plan(), cx.document.game().profile().methods);
    let name = |method| match method {
        Method::Search if methods.len() > 2 => t!("method-bfs"),
        Method::Search => t!("method-search"),
        Method::Grundy => t!("method-grundy"),
        Method::Misere => t!("method-misere"),
    };
    if let Some(bug) = plan.bug.and_then(|id| cx.document.game().bug(id)) {
        let colour = themed(ui, if bug.habit().is_some() { Colour::Error } else { Colour::Text });
        let name = |ui: &mut Ui| ui.add(Label::new(bold(bug.name(), 15.0).color(colour)).wrap());
        if Sides::new()
            .shrink_left()
            .wrap()
            .show(ui, name, |ui| {
                ui.button(t!("off")).accessible_name(t!("method-bug-off")).clicked()
            })
            .1
        {
            cx.request(Command::SetPlan(Plan { bug: None, ..plan }));
        }
        return;
    }
    if methods.len() == 1 {
        ui.label(bold(name(plan.method), 15.0));
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        if let Some(method) =
            segmented(ui, plan.method, methods.iter().map(|&method| (method, name(method))))
        {
            cx.request(Command::SetPlan(Plan::new(method, plan.scope)));
        }
    });
}
