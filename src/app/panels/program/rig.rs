//! The command, its limits, and the buttons that run it.

use egui::{Align, Button, CollapsingHeader, DragValue, Grid, Key, Layout, Response, TextEdit, Ui};

use crate::{
    app::{
        action::Action,
        filing::Purpose,
        panels::PanelContext,
        request::Request,
        widgets::{bold, primary_button},
    },
    document::Rig,
};

pub fn show(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let mut rig = cx.lab.rig.clone();
    let can_stress = Action::Stress.is_enabled(cx.document);
    ui.label(bold(format!("Your {} program", cx.document.game().name().to_lowercase()), 15.0));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Browse…").clicked() {
                cx.request(Request::Pick(Purpose::Program));
            }
            let field =
                TextEdit::singleline(&mut rig.command).hint_text("./a.out, or python3 main.py");
            let field = ui
                .add(field.desired_width(ui.available_width()).margin(4))
                .accessible_name("Command");
            if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                cx.request(if can_stress { Action::Stress } else { Action::Check });
            }
        });
    });
    ui.horizontal(|ui| {
        let is_ready = !rig.command.trim().is_empty();
        let check = if can_stress { Button::new("Check") } else { primary_button(ui, "Check") };
        let stress = can_stress.then(|| {
            (
                primary_button(ui, "Stress"),
                Action::Stress,
                "Look for the smallest input that it gets wrong",
            )
        });
        for (button, action, meaning) in
            stress.into_iter().chain([(check, Action::Check, "Run it on this file's cases")])
        {
            if ui
                .add_enabled(is_ready, button)
                .on_hover_text(meaning)
                .on_disabled_hover_text("Give a command first")
                .clicked()
            {
                cx.request(action);
            }
        }
        if ui
            .button("Load output…")
            .on_hover_text("Compare an output that you have saved")
            .clicked()
        {
            cx.request(Request::Pick(Purpose::Answers));
        }
        if cx.lab.last_task().is_some() {
            cx.action_button(ui, Action::RunAgain, "Again (F5)");
        }
    });
    CollapsingHeader::new("Options").show_unindented(ui, |ui| options(ui, &mut rig, can_stress));
    if rig != cx.lab.rig {
        cx.request(Request::SetRig(rig));
    }
}

fn options(ui: &mut Ui, rig: &mut Rig, can_stress: bool) {
    let row = |ui: &mut Ui, name: &str, field: &mut dyn FnMut(&mut Ui) -> Response| {
        ui.label(name);
        field(ui).accessible_name(name);
        ui.end_row();
    };
    Grid::new("rig").num_columns(2).show(ui, |ui| {
        row(ui, "Time limit", &mut |ui| {
            ui.add(
                DragValue::new(&mut rig.seconds)
                    .range(0.1..=3600.0)
                    .speed(0.1)
                    .max_decimals(1)
                    .suffix(" s"),
            )
        });
        if can_stress {
            row(ui, "Seed", &mut |ui| ui.add(DragValue::new(&mut rig.seed).speed(0.1)));
            let usual = |rounds: f64, _| {
                if rounds < 1.0 { "up to 45 s".to_owned() } else { rounds.to_string() }
            };
            row(ui, "Rounds", &mut |ui| {
                ui.add(DragValue::new(&mut rig.rounds).custom_formatter(usual))
            });
            row(ui, "Generator", &mut |ui| {
                ui.add(
                    TextEdit::singleline(&mut rig.generator)
                        .hint_text("built in, or: python3 gen.py {seed}"),
                )
            });
        }
    });
}
