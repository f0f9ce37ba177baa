//! The menu bar.

use egui::{
    Align, Button, Frame, Label, Layout, Margin, MenuBar, Panel, RichText, TextFormat, Ui,
    gui_zoom::kb_shortcuts, text::LayoutJob,
};

use super::{
    action::Action,
    panels::Panels,
    preferences::{Preferences, Theme},
    request::Request,
    side::Side,
    widgets::{segmented, themed},
};
use crate::{
    document::Document,
    draw::{Colour, Font},
    files::{self, BuiltIn},
    games,
    playback::Stride,
    text::{Language, t},
    view::MethodLabels,
};

struct Menus<'frame> {
    document: &'frame Document,
    words: &'frame MethodLabels,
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
    let mut menus = Menus { document, words: &panels.labels(), preferences, requests };
    let frame = Frame::new().fill(themed(ui, Colour::Panel)).inner_margin(Margin::symmetric(10, 3));
    Panel::top("menu").frame(frame).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.menu_button(t!("menu-file"), |ui| menus.file(ui));
            ui.menu_button(t!("menu-edit"), |ui| menus.edit(ui));
            ui.menu_button(t!("menu-view"), |ui| menus.view(ui));
            ui.menu_button(t!("menu-run"), |ui| menus.run(ui));
            ui.menu_button(t!("menu-debug"), |ui| menus.debug(ui));
            ui.menu_button(t!("menu-teach"), |ui| menus.teach(ui));
            ui.menu_button(t!("menu-examples"), |ui| menus.examples(ui));
            ui.menu_button(t!("menu-help"), |ui| {
                menus.items(ui, &[&[Action::Help, Action::Legend]]);
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                // Straight above the panel that it switches.
                if let Some(side) = segmented(ui, panels.side, Side::named()) {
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
            let status = if is_edited { t!("menu-edited") } else { t!("menu-saved") };
            ui.add(
                Label::new(RichText::new(format!("{} · {status}", document.name())).weak())
                    .truncate(),
            )
            .on_hover_text(origin.path.display().to_string());
        }
        (None, true) => drop(ui.weak(t!("menu-not-saved"))),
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
            let label = t!("menu-new-game", game = game.name().to_lowercase());
            if ui
                .add(Button::new(&label).shortcut_text(keys.unwrap_or_default()))
                .accessible_name(label)
                .clicked()
            {
                self.requests.push(Request::Start(BuiltIn::Blank(game)));
            }
        }
        self.items(ui, &[&[], &[Action::Open, Action::OpenTypedPath]]);
        let recent = self.preferences.recent();
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            ui.menu_button(t!("menu-recent"), |ui| {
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
            &[
                &[],
                &[Action::Save, Action::SaveAs, Action::SaveToTypedPath],
                &[Action::Export],
                &[Action::Quit],
            ],
        );
    }

    fn edit(&mut self, ui: &mut Ui) {
        let cases = [Action::AddCase, Action::DuplicateCase, Action::RemoveCase];
        self.items(ui, &[&[Action::Undo, Action::Redo], &[Action::Copy, Action::Paste], &cases]);
    }

    fn view(&mut self, ui: &mut Ui) {
        let mut choices = self.preferences.choices().clone();
        let themes = [
            (Theme::System, t!("theme-system")),
            (Theme::Light, t!("theme-light")),
            (Theme::Dark, t!("theme-dark")),
            (Theme::HighContrast, t!("theme-high-contrast")),
        ];
        for (theme, name) in themes {
            ui.radio_value(&mut choices.theme, theme, name);
        }
        ui.separator();
        ui.radio_value(&mut choices.language, None, t!("language-system"));
        for language in Language::ALL {
            ui.radio_value(&mut choices.language, Some(language), language.name());
        }
        ui.separator();
        ui.checkbox(&mut choices.animates, t!("animate"));
        if choices != *self.preferences.choices() {
            self.requests.push(Request::Choose(choices));
        }
        ui.separator();
        let zooms = [
            (t!("zoom-in"), kb_shortcuts::ZOOM_IN, 0.1),
            (t!("zoom-out"), kb_shortcuts::ZOOM_OUT, -0.1),
            (t!("zoom-reset"), kb_shortcuts::ZOOM_RESET, 1.0 - ui.zoom_factor()),
        ];
        for (name, keys, change) in zooms {
            if ui
                .add(Button::new(name).shortcut_text(ui.ctx().format_shortcut(&keys)))
                .accessible_name(name)
                .clicked()
            {
                ui.set_zoom_factor((ui.zoom_factor() + change).max(0.5));
            }
        }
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

    fn teach(&mut self, ui: &mut Ui) {
        self.items(
            ui,
            &[&[Action::Present, Action::Predict, Action::PlayGame], &[Action::AddScene], &[]],
        );
        for (built_in, title) in
            [(BuiltIn::Course, t!("course-whole").to_owned())].into_iter().chain(BuiltIn::lessons())
        {
            if ui.button(title).clicked() {
                self.requests.push(Request::Start(built_in));
            }
        }
    }

    fn examples(&mut self, ui: &mut Ui) {
        for game in games::ALL {
            ui.menu_button(game.name(), |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for (place, example) in files::examples(game).enumerate() {
                    let mut text = LayoutJob::default();
                    let style =
                        |font: Font, colour| TextFormat::simple(font.into(), themed(ui, colour));
                    text.append(
                        &format!("{}\n", example.title),
                        0.0,
                        style(Font::bold(14.0), Colour::Text),
                    );
                    text.append(&example.notes, 0.0, style(Font::regular(13.0), Colour::Muted));
                    if ui.button(text).accessible_name(&example.title).clicked() {
                        self.requests.push(Request::Start(BuiltIn::Example(game, place)));
                    }
                }
            });
        }
    }
}
