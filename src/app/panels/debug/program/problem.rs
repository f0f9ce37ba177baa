//! Which problem a program is for, and for a script's problem the input in hand.

use egui::{Button, ComboBox, ScrollArea, TextEdit, TextStyle, Ui};

use crate::{
    app::{
        panels::PanelContext,
        request::{Arrival, Request},
        workspace::Workspace,
    },
    document::{Document, Task},
    files::{self, BuiltIn},
    games,
    text::t,
};

/// A longer input would make every frame slow.
const MOST_EDITED_BYTES: usize = 20_000;

pub fn name(document: &Document) -> String {
    let setup = document.setup();
    if setup.own_problem().is_none() {
        return document.game().name();
    }
    let [name, _] = files::heading(&**setup, setup.usual_method());
    name
}

/// The problem is the document's, so choosing another opens an example of it.
pub fn choose(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let current = name(cx.document);
    let list = |ui: &mut Ui| {
        let judged = games::ALL.into_iter().filter(|game| game.judge().is_some());
        let built_in = judged.map(|game| (BuiltIn::Example(game, 0), game.name()));
        let shelf = files::shelf().map(|(example, content)| (example, content.title));
        for (example, name) in built_in.chain(shelf) {
            if ui.selectable_label(name == current, name).clicked() {
                cx.request(Request::Start(example, Arrival::In(Workspace::Debug)));
            }
        }
    };
    ui.horizontal(|ui| {
        ui.label(t!("problem"));
        let choice = ComboBox::from_id_salt("problem").width(ui.available_width()).height(400.0);
        choice
            .truncate()
            .selected_text(&current)
            .show_ui(ui, list)
            .response
            .accessible_name(t!("problem"));
    });
}

#[derive(Default)]
pub struct InputBox {
    /// How many inputs have been made, so that each differs.
    made: u64,
}

impl InputBox {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let Some(problem) = cx.document.setup().own_problem() else { return };
        let has_generator = problem.generator().is_some_and(|generator| generator.is_defined());
        let input = cx.debugger.input(cx.document);
        let (mut make, mut solve) = (false, false);
        ui.horizontal(|ui| {
            ui.label(t!("problem-input"));
            let button = ui.add_enabled(!input.trim().is_empty(), Button::new(t!("problem-solve")));
            solve = button.on_hover_text(t!("problem-solve-hint")).clicked();
            make = has_generator
                && ui.button(t!("problem-make")).on_hover_text(t!("problem-make-hint")).clicked();
        });
        let mut typed = None;
        if input.len() > MOST_EDITED_BYTES {
            ui.horizontal(|ui| {
                ui.weak(t!("problem-long-input", count = input.len()));
                if ui.button(t!("problem-copy")).clicked() {
                    ui.ctx().copy_text(input.to_owned());
                }
                typed = ui.button(t!("problem-clear")).clicked().then(String::new);
            });
        } else {
            let mut text = input.to_owned();
            let field = TextEdit::multiline(&mut text).font(TextStyle::Monospace).desired_rows(2);
            let field = field.hint_text(t!("problem-input-hint")).desired_width(f32::INFINITY);
            let scrolled = ScrollArea::vertical().id_salt("judge input").max_height(104.0);
            let field = scrolled.show(ui, |ui| ui.add(field)).inner;
            typed = field.accessible_name(t!("problem-input")).changed().then_some(text);
        }
        self.made += u64::from(make);
        let task = make.then_some(Task::Generate(self.made)).or(solve.then_some(Task::Solve));
        for request in typed.map(Request::SetJudgeInput).into_iter().chain(task.map(Request::Test))
        {
            cx.request(request);
        }
    }
}
