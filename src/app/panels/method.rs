//! How the game is solved: the method, which states it covers, and any bug that is switched on.

use egui::{Label, Sides, Ui};

use super::PanelContext;
use crate::{
    app::widgets::{bold, segmented, themed},
    document::Command,
    draw::Colour,
    playback::{Method, Plan, Scope},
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
    if let Some(whole) = cx.labels.whole {
        let mut is_reachable = plan.scope == Scope::Reachable;
        if ui
            .checkbox(&mut is_reachable, t!("view-reachable"))
            .on_hover_text(t!("view-reachable-hint", whole = whole))
            .changed()
        {
            cx.request(Command::SetPlan(Plan {
                scope: if is_reachable { Scope::Reachable } else { Scope::All },
                ..plan
            }));
        }
    }
    if methods.len() == 1 {
        return;
    }
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        if let Some(method) =
            segmented(ui, plan.method, methods.iter().map(|&method| (method, name(method))))
        {
            cx.request(Command::SetPlan(Plan { method, ..plan }));
        }
    });
    row.response.on_hover_text(t!("method-hint"));
}
