//! The menu bar.

use egui::{
    Align, Button, Frame, Label, Layout, Margin, MenuBar, Panel, RichText, Ui,
    gui_zoom::kb_shortcuts,
};

use super::{
    action::Action,
    preferences::{Preferences, Theme},
    request::{Arrival, Request},
    widgets::{segmented, themed},
    workspace::Workspace,
};
use crate::{
    document::Document,
    draw::Colour,
    files::BuiltIn,
    games,
    playback::Stride,
    text::{Language, Letters, t},
    view::MethodLabels,
};

struct Menus<'frame> {
    document: &'frame Document,
    words: &'frame MethodLabels,
    preferences: &'frame Preferences,
    requests: &'frame mut Vec<Request>,
}

/// `workspace` is `None` while the gallery is open.
pub fn show(
    ui: &mut Ui,
    document: &Document,
    is_edited: bool,
    words: &MethodLabels,
    workspace: Option<Workspace>,
    preferences: &Preferences,
    requests: &mut Vec<Request>,
) {
    let mut menus = Menus { document, words, preferences, requests };
    let frame = Frame::new().fill(themed(ui, Colour::Panel)).inner_margin(Margin::symmetric(10, 3));
    Panel::top("menu").frame(frame).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.menu_button(t!("menu-file"), |ui| menus.file(ui));
            ui.menu_button(t!("menu-edit"), |ui| menus.edit(ui));
            ui.menu_button(t!("menu-view"), |ui| menus.view(ui));
            ui.menu_button(t!("menu-steps"), |ui| menus.steps(ui));
            ui.menu_button(t!("menu-help"), |ui| {
                menus.items(ui, &[&[Action::Help, Action::Legend]]);
            });
            ui.add_space((ui.max_rect().center().x - 190.0 - ui.cursor().left()).max(0.0));
            ui.spacing_mut().button_padding.x = 12.0;
            let gallery = [(None, t!("action-gallery"))].into_iter();
            let places = gallery.chain(Workspace::ALL.map(|own| (Some(own), own.name())));
            if let Some(place) = segmented(ui, workspace, places) {
                menus.requests.push(place.map_or(Action::Gallery, Action::GoTo).into());
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                file_status(ui, document, is_edited);
            });
        });
    });
}

fn file_status(ui: &mut Ui, document: &Document, is_edited: bool) {
    match (document.origin(), is_edited) {
        (Some(origin), _) => {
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
                self.requests
                    .push(Request::Start(BuiltIn::Blank(game), Arrival::In(Workspace::Solve)));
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
        self.items(
            ui,
            &[
                &[Action::Undo, Action::Redo],
                &[Action::Copy, Action::Paste],
                &[Action::Find],
                &cases,
                &[Action::PreviousCase, Action::NextCase],
                &[Action::AddScene],
            ],
        );
    }

    fn view(&mut self, ui: &mut Ui) {
        self.items(ui, &[&[Action::Present, Action::Predict, Action::Why], &[]]);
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
        ui.radio_value(&mut choices.letters, Letters::WonLost, t!("letters-won-lost"));
        ui.radio_value(&mut choices.letters, Letters::NextPrevious, t!("letters-next-previous"));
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
    }

    fn steps(&mut self, ui: &mut Ui) {
        let moves = [Action::PlayOrPause, Action::Next, Action::Previous];
        let jumps = [Action::ToStart, Action::ToEnd, Action::ToAnswer, Action::GoToStep];
        let stops = [Action::Continue, Action::ContinueBack, Action::ToggleBreakpoint];
        let tests = [Action::Check, Action::Stress, Action::RunAgain];
        self.items(ui, &[&moves, &jumps, &Stride::ALL.map(Action::StepBy), &stops, &tests]);
    }
}
