//! The name of the method, or the choice of one where the game has several.

use egui::Ui;

use super::PanelContext;
use crate::{
    app::widgets::{bold, segmented},
    document::Command,
    playback::{Method, Plan},
};

pub fn show(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let (plan, methods) = (cx.document.plan(), cx.document.game().methods());
    let name = |method| match method {
        Method::Search if methods.len() > 2 => "BFS",
        Method::Search => "Retrograde BFS",
        Method::Grundy => "Grundy values",
        Method::Misere => "Misère BFS",
    };
    if methods.len() == 1 {
        ui.label(bold(name(plan.method), 15.0));
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        if let Some(method) =
            segmented(ui, plan.method, methods.iter().map(|&method| (method, name(method))))
        {
            cx.request(Command::SetPlan(Plan { method, ..plan }));
        }
    });
}
