//! The menu bar.

use egui::{
    Align, Button, Frame, Label, Layout, Margin, MenuBar, Panel, RichText, TextFormat, Ui,
    text::LayoutJob,
};

use super::{
    action::Action,
    panels::{Panels, Side},
    preferences::{Preferences, Theme},
    request::Request,
    widgets::{colour, segmented},
};
use crate::{
    document::Document,
    draw::{Font, Ink},
    files::{self, Content},
    games,
    playback::Stride,
    scene::Words,
};

struct Menus<'frame> {
    document: &'frame Document,
    words: &'frame Words,
    preferences: &'frame Preferences,
    requests: &'frame mut Vec<Request>,
}

pub fn show(
    ui: &mut Ui,
    document: &Document,
    panels: &Panels,
    preferences: &Preferences,
    requests: &mut Vec<Request>,
) {
    let mut menus = Menus { document, words: &panels.words(), preferences, requests };
    let frame = Frame::new().fill(colour(ui, Ink::Panel)).inner_margin(Margin::symmetric(10, 3));
    Panel::top("menu").frame(frame).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.menu_button("File", |ui| menus.file(ui));
            ui.menu_button("Edit", |ui| menus.edit(ui));
            ui.menu_button("View", |ui| menus.view(ui));
            ui.menu_button("Run", |ui| menus.run(ui));
            ui.menu_button("Debug", |ui| menus.debug(ui));
            ui.menu_button("Examples", |ui| menus.examples(ui));
            ui.menu_button("Help", |ui| menus.items(ui, &[&[Action::Help]]));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                // Straight above the panel that it switches.
                if let Some(side) = segmented(ui, panels.side, Side::ALL) {
                    menus.requests.push(Request::Show(side));
                }
                ui.add_space(8.0);
                file_status(ui, document);
            });
        });
    });
}

fn file_status(ui: &mut Ui, document: &Document) {
    match (document.origin(), document.has_unsaved_edits()) {
        (Some(origin), is_edited) => {
            let status = if is_edited { "edited" } else { "saved" };
            ui.add(
                Label::new(RichText::new(format!("{} · {status}", document.name())).weak())
                    .truncate(),
            )
            .on_hover_text(origin.path.display().to_string());
        }
        (None, true) => drop(ui.weak("Not saved yet")),
        (None, false) => {}
    }
}

impl Menus<'_> {
    /// A line separates one group from the next.
    fn items(&mut self, ui: &mut Ui, groups: &[&[Action]]) {
        for (index, &group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &action in group {
                let keys = action.shortcuts().first().map(|keys| ui.ctx().format_shortcut(keys));
                let button =
                    Button::new(action.label(self.words)).shortcut_text(keys.unwrap_or_default());
                let item = ui.add_enabled(action.is_enabled(self.document), button);
                if item.accessible_name(action.label(self.words)).clicked() {
                    self.requests.push(action.into());
                }
            }
        }
    }

    fn file(&mut self, ui: &mut Ui) {
        for game in games::ALL {
            let is_current = game.id() == self.document.game().id();
            let keys = Action::New
                .shortcuts()
                .first()
                .filter(|_| is_current)
                .map(|keys| ui.ctx().format_shortcut(keys));
            let label = format!("New {} document", game.name().to_lowercase());
            if ui
                .add(Button::new(&label).shortcut_text(keys.unwrap_or_default()))
                .accessible_name(label)
                .clicked()
            {
                self.requests.push(Request::Start(Content::blank(game)));
            }
        }
        self.items(ui, &[&[], &[Action::Open, Action::OpenTypedPath]]);
        let recent = self.preferences.recent();
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            ui.menu_button("Open recent", |ui| {
                for path in recent {
                    let name = path.file_name().unwrap_or_default().display().to_string();
                    let folder =
                        path.parent().and_then(|folder| folder.file_name()).unwrap_or_default();
                    let button = Button::new(name)
                        .right_text(RichText::new(folder.display().to_string()).weak());
                    if ui.add(button).on_hover_text(path.display().to_string()).clicked() {
                        self.requests.push(Request::Open(path.clone()));
                    }
                }
            });
        });
        self.items(
            ui,
            &[&[], &[Action::Save, Action::SaveAs, Action::SaveToTypedPath], &[Action::Quit]],
        );
    }

    fn edit(&mut self, ui: &mut Ui) {
        let cases = [Action::AddCase, Action::DuplicateCase, Action::RemoveCase];
        self.items(ui, &[&[Action::Undo, Action::Redo], &[Action::Copy, Action::Paste], &cases]);
    }

    fn view(&mut self, ui: &mut Ui) {
        let themes =
            [(Theme::System, "System theme"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
        for (theme, name) in themes {
            if ui.radio(self.preferences.theme() == theme, name).clicked() {
                self.requests.push(Request::SetTheme(theme));
            }
        }
        ui.separator();
        egui::gui_zoom::zoom_menu_buttons(ui);
        self.items(ui, &[&[], &[Action::PreviousCase, Action::NextCase]]);
    }

    fn run(&mut self, ui: &mut Ui) {
        let moves = [Action::PlayOrPause, Action::Forward, Action::Back];
        let jumps = [Action::ToStart, Action::ToEnd, Action::ToAnswer, Action::GoToStep];
        self.items(ui, &[&moves, &jumps, &Stride::ALL.map(Action::StepBy)]);
    }

    fn debug(&mut self, ui: &mut Ui) {
        let stops = [Action::Continue, Action::ContinueBack, Action::ToggleBreakpoint];
        let tests = [Action::Check, Action::Stress, Action::RunAgain];
        self.items(ui, &[&[Action::Find, Action::Why], &stops, &tests]);
    }

    fn examples(&mut self, ui: &mut Ui) {
        for game in games::ALL {
            ui.menu_button(game.name(), |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for example in files::examples(game) {
                    let mut text = LayoutJob::default();
                    let style = |font: Font, ink| TextFormat::simple(font.into(), colour(ui, ink));
                    text.append(
                        &format!("{}\n", example.title),
                        0.0,
                        style(Font::bold(14.0), Ink::Text),
                    );
                    text.append(&example.notes, 0.0, style(Font::regular(13.0), Ink::Muted));
                    if ui.button(text).accessible_name(&example.title).clicked() {
                        self.requests.push(Request::Start(example));
                    }
                }
            });
        }
    }
}
