//! The panels, and where each goes. Each keeps its own state, and none changes the document.

mod board;
mod camera;
mod cases;
mod charts;
mod context;
mod inspector;
mod legend;
mod method;
mod notes;
mod placeholder;
mod pseudocode;
mod scrubber;
mod sentence;
mod shelf;
mod stage;
mod tabs;
mod text_form;
mod transport;

use egui::{CentralPanel, Frame, Key, Margin, Panel, Ui};

use super::{request::Request, widgets::colour};
use crate::{
    document::Document,
    draw::Ink,
    scene::{FIRST_WORDS, Focus, Scene, Words},
};
use context::PanelContext;

pub struct Panels {
    /// Those of the last run, so that the controls stay as they are while the next is solved.
    words: Words,
    focus: Focus,
    board: board::BoardPanel,
    tabs: tabs::Tabs,
    stage: stage::Stage,
    shelf: shelf::Shelf,
    charts: charts::Charts,
    transport: transport::TransportBar,
}

impl Default for Panels {
    fn default() -> Self {
        Self {
            words: FIRST_WORDS,
            focus: Focus::default(),
            board: board::BoardPanel::default(),
            tabs: tabs::Tabs::default(),
            stage: stage::Stage::default(),
            shelf: shelf::Shelf::default(),
            charts: charts::Charts::default(),
            transport: transport::TransportBar::default(),
        }
    }
}

impl Panels {
    pub fn words(&self) -> Words {
        self.words
    }

    /// Drops whatever pointed into the run before.
    pub fn forget_run(&mut self) {
        self.focus = Focus::default();
        self.stage.forget_run();
        self.shelf = shelf::Shelf::default();
    }

    pub fn ask_for_step(&mut self) {
        self.transport.ask_for_step();
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, requests: &mut Vec<Request>) {
        let scene = document.scene();
        self.words = scene.map_or(self.words, Scene::words);
        let shot = scene.map(|scene| scene.at(document.transport().step()));
        let mut cx = PanelContext::new(document, shot.as_deref(), self.words, self.focus, requests);
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            cx.select(None);
        }

        self.lay_out(ui, &mut cx);
        if cx.next_focus() != self.focus {
            if cx.next_focus().selected.is_some_and(|item| self.focus.selected != Some(item)) {
                self.tabs.show_inspector();
            }
            self.focus = cx.next_focus();
            ui.ctx().request_repaint();
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let size = ui.available_size();
        let frame =
            Frame::new().fill(colour(ui, Ink::Panel)).inner_margin(Margin::symmetric(12, 8));
        let side = |panel: Panel, share: f32, least: f32| {
            panel
                .frame(frame)
                .resizable(false)
                .exact_size((size.x * share).clamp(least, 480.0).round())
        };

        Panel::bottom("transport")
            .frame(frame.inner_margin(Margin::symmetric(12, 5)))
            .show(ui, |ui| self.transport.show(ui, cx));
        let share = if self.tabs.wants_width() { 0.375 } else { 0.22 };
        side(Panel::left("board"), share, 296.0).show(ui, |ui| {
            self.board.show(ui, cx);
            self.tabs.show(ui, cx, self.board.overlay());
        });
        side(Panel::right("algorithm"), 0.235, 270.0).show(ui, |ui| {
            method::show(ui, cx);
            if let Some(shot) = cx.shot {
                pseudocode::show(ui, &shot.listing());
                self.charts.show(ui, &shot.charts(), cx);
            }
        });
        let shelf = (ui.available_height() * cx.words.shelf_share).round();
        Panel::bottom("shelf")
            .frame(frame)
            .resizable(false)
            .exact_size(shelf)
            .show(ui, |ui| self.shelf.show(ui, cx));
        CentralPanel::default()
            .frame(frame.fill(colour(ui, Ink::Stage)))
            .show(ui, |ui| self.stage.show(ui, cx));
    }
}
