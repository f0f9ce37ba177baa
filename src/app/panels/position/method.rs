//! How the game is solved: the method, which states it covers, and any bug that is switched on.

use egui::{Button, Label, Sides, Ui};

use crate::{
    app::{
        panels::context::PanelContext,
        widgets::{bold, segmented, themed},
    },
    document::Command,
    draw::Colour,
    methods::Plan,
    playback::{Motion, Scope, Topic},
    text::t,
};

pub fn show(ui: &mut Ui, has_tools: bool, cx: &mut PanelContext<'_>) {
    let (plan, methods) = (cx.document.plan(), cx.document.game().profile().approaches());
    if let Some(bug) = plan.bug.and_then(|id| cx.document.game().profile().bug(id)) {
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
    ui.spacing_mut().button_padding.x = 5.0;
    if methods.len() > 1 {
        let row = ui.horizontal(|ui| {
            let options =
                methods.iter().map(|&method| (Some(method), method.label(methods.len() > 2)));
            if let Some(Some(method)) =
                segmented(ui, plan.topic.is_none().then_some(plan.method), options)
            {
                cx.request(Command::SetPlan(Plan { method, topic: None, ..plan }));
            }
        });
        row.response.on_hover_text(t!("method-hint"));
    }
    // The theorems are of normal play, and a state's code is for a programmer or a lesson.
    let is_offered = |&&topic: &&Topic| {
        plan.topic == Some(topic)
            || !plan.method.is_misere() && (topic != Topic::Encoding || has_tools)
    };
    let topics: Vec<_> = cx.document.setup().outline().topics.iter().filter(is_offered).collect();
    if !topics.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for &topic in topics {
                topic_button(ui, topic, cx);
            }
        });
    }
}

fn topic_button(ui: &mut Ui, topic: Topic, cx: &mut PanelContext<'_>) {
    let (plan, name) = (
        cx.document.plan(),
        match topic {
            Topic::SumTheorem => t!("topic-sum-theorem"),
            Topic::NimProducts => t!("topic-nim-products"),
            Topic::Encoding => t!("topic-encoding"),
            Topic::LongTable => t!("topic-long-table"),
        },
    );
    let is_on = plan.topic == Some(topic);
    if ui.add(Button::new(name).selected(is_on)).clicked() {
        cx.request(Command::SetPlan(Plan { topic: (!is_on).then_some(topic), ..plan }));
        // A long table is first of all a chart, which is veiled until it has been filled.
        cx.request(if topic == Topic::LongTable && !is_on {
            Motion::ToEnd
        } else {
            Motion::ToStart
        });
    }
}
