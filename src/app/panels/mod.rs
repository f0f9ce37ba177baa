//! The panels, and where each goes. Each keeps its own state, and none changes the document.

mod board;
mod breakpoints;
mod bugs;
mod camera;
mod cases;
mod charts;
mod context;
mod finder;
mod inspector;
mod legend;
mod method;
mod notes;
mod placeholder;
mod program;
mod proof;
mod pseudocode;
mod scrubber;
mod sentence;
mod shelf;
mod stage;
mod tabs;
mod text_form;
mod transport;
mod watch;

use egui::{CentralPanel, Frame, Key, Margin, Panel, Ui};

use super::{request::Request, widgets::colour};
use crate::{
    document::{Document, Lab},
    draw::Ink,
    scene::{Focus, Item, Scene, Words, first_words},
};
use context::{PanelContext, Wanted};

/// What the right-hand panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Charts,
    Watch,
    Bugs,
    Program,
}

impl Side {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Charts, "Charts"),
        (Self::Watch, "Watch"),
        (Self::Bugs, "Bugs"),
        (Self::Program, "My program"),
    ];
}

pub struct Panels {
    pub side: Side,
    /// Those of the last run, so that the controls stay as they are while the next is solved.
    words: Words,
    focus: Focus,
    wanted: Option<Wanted>,
    finder: Option<finder::Finder>,
    watch: watch::WatchPanel,
    bugs: bugs::BugPanel,
    program: program::ProgramPanel,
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
            words: first_words(),
            side: Side::Charts,
            focus: Focus::default(),
            wanted: None,
            finder: None,
            watch: watch::WatchPanel::default(),
            bugs: bugs::BugPanel::default(),
            program: program::ProgramPanel::default(),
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
        self.watch.forget_run();
        self.finder = None;
        self.shelf = shelf::Shelf::default();
    }

    pub fn ask_for_step(&mut self) {
        self.transport.ask_for_step();
    }

    /// Whether a box of theirs has the keyboard.
    pub fn is_asking(&self) -> bool {
        self.finder.is_some() || self.program.is_asking()
    }

    pub fn ask_for_state(&mut self, document: &Document) {
        self.finder = document
            .scene()
            .zip(self.in_focus(document))
            .map(|(scene, item)| finder::Finder::new(scene, item));
    }

    pub fn toggle_proof(&mut self) {
        self.stage.toggle_proof();
    }

    pub fn name_in_focus(&self, document: &Document) -> Option<String> {
        Some(document.scene()?.name(self.in_focus(document)?))
    }

    fn in_focus(&self, document: &Document) -> Option<Item> {
        let scene = document.scene()?;
        self.focus
            .selected
            .filter(|&item| scene.covers(item))
            .or_else(|| scene.at(document.transport().step()).default_item())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        lab: &Lab,
        requests: &mut Vec<Request>,
    ) {
        let scene = document.scene();
        self.words = scene.map_or(self.words, Scene::words);
        let shot = scene.map(|scene| scene.at(document.transport().step()));
        let mut cx = PanelContext {
            document,
            lab,
            shot: shot.as_deref(),
            words: self.words,
            focus: self.focus,
            next_focus: Focus { hovered: None, ..self.focus },
            wanted: self.wanted,
            requests,
        };
        if ui.input(|input| input.key_pressed(Key::Escape)) && !self.is_asking() {
            cx.select(None);
        }
        cx.fetch_wanted();
        self.lay_out(ui, &mut cx);
        self.finder = self
            .finder
            .take()
            .and_then(|mut finder| finder.show(ui.ctx(), &mut cx).then_some(finder));
        if cx.next_focus != self.focus || (cx.wanted.is_some() && self.wanted.is_none()) {
            if cx.next_focus.selected.is_some_and(|item| self.focus.selected != Some(item)) {
                self.tabs.show_inspector();
            }
            ui.ctx().request_repaint();
        }
        (self.focus, self.wanted) = (cx.next_focus, cx.wanted);
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        match self.side {
            Side::Charts => {
                method::show(ui, cx);
                if let Some(shot) = cx.shot {
                    pseudocode::show(ui, &shot.listing());
                    self.charts.show(ui, &shot.charts(), cx);
                }
            }
            Side::Watch => self.watch.show(ui, cx),
            Side::Bugs => self.bugs.show(ui, cx),
            Side::Program => self.program.show(ui, cx),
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
        let (share, least) =
            if self.side == Side::Program { (0.29, 350.0) } else { (0.235, 270.0) };
        side(Panel::right("side"), share, least).show(ui, |ui| self.show_side(ui, cx));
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
