//! Someone's own program: how it is run, what it answered, and what it holds about each state.

mod answers;
mod settings;
mod states;

use egui::{Label, ProgressBar, RichText, ScrollArea, Ui};

use super::PanelContext;
use crate::{
    app::{
        request::{Arrival, Request},
        widgets::complaint,
        workspace::Workspace,
    },
    files::BuiltIn,
    games,
    text::{Message, t},
};

#[derive(Default)]
pub struct ProgramPanel {
    snippets: states::Snippets,
}

impl ProgramPanel {
    pub fn is_asking(&self) -> bool {
        self.snippets.is_open()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        ScrollArea::vertical().id_salt("program").auto_shrink(false).show(ui, |ui| {
            settings::show(ui, cx);
            ui.separator();
            if let Some((news, share)) = cx.debugger.progress() {
                ui.horizontal(|ui| {
                    if ui.button(t!("cancel")).clicked() {
                        cx.request(Request::CancelTest);
                    }
                    ui.label(news);
                });
                if let Some(share) = share {
                    ui.add(ProgressBar::new(share).desired_height(6.0));
                }
                return;
            }
            if let Some(problem) = &cx.debugger.problem {
                show_problem(ui, problem);
            }
            match &cx.debugger.report {
                Some(report) => answers::show(ui, report, cx),
                None if cx.debugger.problem.is_none()
                    && cx.debugger.states(cx.document).is_none() =>
                {
                    introduce(ui, cx);
                }
                None => {}
            }
            states::show(ui, &mut self.snippets, cx);
        });
        self.snippets.show(ui.ctx(), cx);
    }
}

/// The first line is the cause, and any others are the end of the program's standard error.
fn show_problem(ui: &mut Ui, problem: &Message) {
    let problem = problem.to_string();
    let (cause, stderr) = problem.split_once('\n').unwrap_or((&problem, ""));
    ui.label(complaint(ui, cause));
    show_stderr(ui, stderr);
}

fn show_stderr(ui: &mut Ui, stderr: &str) {
    if !stderr.is_empty() {
        ui.weak(t!("program-stderr"));
        ui.add(Label::new(RichText::new(stderr).monospace().size(12.0)).selectable(true));
    }
}

fn introduce(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    ui.weak(t!("program-introduction"));
    if cx.document.game().judge().is_some() {
        ui.weak(t!("program-about-stress"));
    }
    ui.weak(t!("program-about-check"));
    ui.menu_button(t!("program-other-problem"), |ui| {
        for game in games::ALL.into_iter().filter(|game| ui.button(game.name()).clicked()) {
            cx.request(Request::Start(BuiltIn::Example(game, 0), Arrival::In(Workspace::Debug)));
        }
    });
}
