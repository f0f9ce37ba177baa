//! The usual bugs: switching one on, and where its run leaves the right one.

use std::{collections::HashMap, sync::Arc};

use egui::{Button, RichText, ScrollArea, Ui, vec2};

use super::{PanelContext, context::Wanted, method, pseudocode};
use crate::{
    app::widgets::{callout, section},
    compare::smallest_witness,
    document::Command,
    draw::Tone,
    games::{Bug, Judge, Setup},
    playback::Plan,
    scene::{Departure, Scene},
    solve::Monitor,
    text::{counted, grouped},
};

#[derive(Default)]
pub struct BugPanel {
    /// By the bug's id. Finding one takes a few milliseconds.
    witnesses: HashMap<&'static str, Option<Arc<dyn Setup>>>,
}

/// Switches on the bug with this id, at the step where it first shows.
pub fn switch_on(id: &'static str, cx: &mut PanelContext<'_>) {
    let usual = Plan::new(cx.document.game().usual_method(), cx.document.plan().scope);
    cx.request(Command::SetPlan(Plan { bug: Some(id), ..usual }));
    cx.wanted = Some(Wanted::Departure);
}

impl BugPanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let game = cx.document.game();
        let Some(judge) = game.judge() else {
            ui.label("The usual bugs are those of the pawn and strip problems. Open one of their boards to watch them.");
            return;
        };
        let chosen = cx.document.plan().bug.and_then(|id| game.bug(id));
        if chosen.is_some() {
            method::show(ui, cx);
            if let Some(shot) = cx.shot {
                pseudocode::show(ui, &shot.listing());
            }
        }
        ScrollArea::vertical().id_salt(("bugs", chosen.is_some())).auto_shrink(false).show(ui, |ui| {
            if let Some(bug) = chosen {
                ui.label(bug.about().rule);
                if let Some((scene, departure)) = cx.document.scene().and_then(|scene| Some((scene, scene.departure()?))) {
                    callout(ui, Tone::Unknown, |ui| show_departure(ui, scene, departure, cx));
                }
                self.witness(ui, judge, bug, cx);
                section(ui, "Another bug");
            } else {
                section(ui, "The usual bugs");
                ui.label("Switch one on to watch a program that has it, and to see where it first goes wrong.");
            }
            ui.spacing_mut().item_spacing.y = 2.0;
            for about in game.bugs().iter().map(|bug| bug.about()) {
                let row = Button::new(about.name).right_text("").selected(cx.document.plan().bug == Some(about.id));
                if ui.add(row.min_size(vec2(ui.available_width(), 24.0))).on_hover_text(about.rule).clicked() {
                    switch_on(about.id, cx);
                }
            }
        });
    }

    fn witness(
        &mut self,
        ui: &mut Ui,
        judge: &dyn Judge,
        bug: &dyn Bug,
        cx: &mut PanelContext<'_>,
    ) {
        let find = || smallest_witness(judge, bug, &Monitor::default()).ok().flatten();
        let Some(witness) = self.witnesses.entry(bug.about().id).or_insert_with(find) else {
            return;
        };
        let label = format!("Smallest board that exposes it: {}", witness.size());
        if ui
            .add(Button::new(label).wrap())
            .on_hover_text(RichText::new(witness.text().trim_end()).monospace())
            .clicked()
        {
            cx.request(Command::Visit("Smallest board", vec![witness.clone()]));
            cx.wanted = Some(Wanted::Departure);
        }
    }
}

fn show_departure(
    ui: &mut Ui,
    scene: &dyn Scene,
    departure: &Departure,
    cx: &mut PanelContext<'_>,
) {
    let Some(step) = departure.step else {
        ui.label("On this board the bug makes no difference, step for step.");
        return;
    };
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        ui.label("It first departs at");
        cx.step_link(ui, step);
    });
    let instead = departure.instead.as_ref().map(|text| format!("The right run there: {text}"));
    ui.label(
        RichText::new(instead.as_deref().unwrap_or("The right run has ended by then."))
            .size(13.0)
            .weak(),
    );
    ui.add_space(4.0);
    if let Some(first) = departure.first_wrong {
        ui.horizontal_wrapped(|ui| {
            let which = if departure.wrong_count == 1 { "" } else { ", the first" };
            ui.label(format!("{}{which} at", counted(departure.wrong_count, "wrong value")));
            cx.step_link(ui, first);
        });
    }
    let (own, right) = (scene.answer().verdict, &departure.right_answer.verdict);
    let steps = scene.timeline().last_step();
    ui.label(match departure.first_wrong {
        _ if own != *right => format!("It answers {own} instead of {right}."),
        Some(_) => format!("Its answer, {own}, is right all the same."),
        None if steps == departure.right_steps => "Its answer is right on this board.".to_owned(),
        None => format!(
            "Its values are right here, in {} steps instead of {}.",
            grouped(steps),
            grouped(departure.right_steps)
        ),
    });
}
