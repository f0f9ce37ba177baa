//! Someone's own program: how it is run, what it answered, and what it holds about each state.

mod answers;
mod settings;
mod states;

use egui::{Label, ProgressBar, RichText, ScrollArea, Ui};

use super::PanelContext;
use crate::{
    app::{
        request::{Arrival, Request},
        widgets::{callout, complaint, segmented},
        workspace::Workspace,
    },
    document::Document,
    draw::Tone,
    files::BuiltIn,
    games,
    text::{Message, t},
};

const MOST_SAMPLE_BYTES: usize = 130;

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
            if cx.debugger.report.is_none() && cx.document.origin().is_none() {
                choose_game(ui, cx);
            }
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

fn introduce(ui: &mut Ui, cx: &PanelContext<'_>) {
    ui.weak(t!("program-introduction"));
    if cx.document.game().judge().is_some() {
        ui.weak(t!("program-about-stress"));
    }
    ui.weak(t!("program-about-check"));
    show_sample(ui, cx.document);
}

/// The game is the document's, so choosing another opens an example of it.
fn choose_game(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        let games = games::ALL.map(|game| (game.id(), game.name()));
        if let Some(game) = segmented(ui, cx.document.game().id(), games).and_then(games::by_id) {
            cx.request(Request::Start(BuiltIn::Example(game, 0), Arrival::In(Workspace::Debug)));
        }
    });
}

/// What a judge would give a program for the case on show, and expect back.
fn show_sample(ui: &mut Ui, document: &Document) {
    let (game, setup) = (document.game(), document.setup());
    let Some((judge, Some(verdict))) =
        game.judge().zip(document.cases()[document.case()].verdict.get())
    else {
        return;
    };
    let Ok(input) = game.write_batch(&setup.clone().into(), "in") else { return };
    if input.text.len() <= MOST_SAMPLE_BYTES {
        for (heading, text) in [
            (t!("program-sample-input"), input.text),
            (t!("program-sample-output"), judge.answer_line(1, verdict.clone())),
        ] {
            ui.label(heading);
            callout(ui, Tone::Unknown, |ui| {
                ui.add(Label::new(RichText::new(text.trim_end()).monospace()).selectable(true))
            });
        }
    }
}
