//! The panels, and where each goes. Each keeps its own state, and none changes the document.

mod board;
mod breakpoints;
mod bugs;
mod camera;
mod cases;
mod charts;
mod context;
mod finder;
mod flight;
mod forecast;
mod inspector;

mod lesson;
mod method;
mod notes;
mod placeholder;
mod play;
mod predict;
mod present;
mod program;
mod proof;
mod pseudocode;
mod scrubber;
mod sentence;
mod stage;
mod steering;
mod tabs;
mod text_form;
mod transport;
mod watch;
mod work_panel;

use egui::{CentralPanel, Frame, Key, Margin, Panel, Rect, Ui};

use super::{preferences::Choices, request::Request, widgets::themed};
use crate::{
    app::side::Side,
    document::{Debugger, Document, Wake},
    draw::Colour,
    files::UnreadText,
    view::{Focus, Item, MethodLabels, RunView, first_labels},
};
use context::{PanelContext, Wanted};

pub struct Panels {
    pub side: Side,
    /// Those of the last run, so that the controls stay as they are while the next is solved.
    labels: MethodLabels,
    focus: Focus,
    wanted: Option<Wanted>,
    finder: Option<finder::Finder>,
    watch: watch::WatchPanel,
    bugs: bugs::BugPanel,
    program: program::ProgramPanel,
    play: play::PlayPanel,
    predictor: predict::Predictor,
    /// `None` unless the window is presenting.
    presenter: Option<present::Presenter>,
    flights: flight::Flights,
    /// The document that was open in the last frame.
    generation: u64,
    /// Whether the view of the scene on show has been taken on.
    has_taken_scene: bool,
    board: board::BoardPanel,
    tabs: tabs::Tabs,
    stage: stage::Stage,
    work_panel: work_panel::WorkPanel,
    charts: charts::Charts,
    transport: transport::TransportBar,
}

impl Panels {
    pub fn new(wake: Wake) -> Self {
        Self {
            labels: first_labels(),
            side: Side::Charts,
            focus: Focus::default(),
            wanted: None,
            finder: None,
            watch: watch::WatchPanel::default(),
            bugs: bugs::BugPanel::default(),
            program: program::ProgramPanel::default(),
            play: play::PlayPanel::new(wake.clone()),
            predictor: predict::Predictor::default(),
            presenter: None,
            flights: flight::Flights::default(),
            generation: 0,
            has_taken_scene: false,
            board: board::BoardPanel::new(wake),
            tabs: tabs::Tabs::default(),
            stage: stage::Stage::default(),
            work_panel: work_panel::WorkPanel::default(),
            charts: charts::Charts::default(),
            transport: transport::TransportBar::default(),
        }
    }

    pub fn is_presenting(&self) -> bool {
        self.presenter.is_some()
    }

    pub fn is_busy(&self, document: &Document) -> bool {
        if self.side == Side::Play {
            self.play.is_busy(document)
        } else {
            self.board.is_busy() && !self.is_presenting()
        }
    }

    pub fn unread_text(&self, document: &Document) -> Vec<UnreadText> {
        self.tabs.text_form.unread_text(document)
    }

    /// Shows `text` in the Text tab, as if it had been typed for the current case.
    pub fn restore_text(&mut self, text: String, document: &Document) {
        self.tabs.restore_text(text, document);
    }

    pub fn labels(&self) -> MethodLabels {
        self.labels
    }

    /// Drops whatever pointed into the run before.
    pub fn forget_run(&mut self) {
        self.focus = Focus::default();
        self.stage.forget_run();
        self.watch.forget_run();
        self.finder = None;
        self.predictor.forget_run();
        self.flights = flight::Flights::default();
        self.has_taken_scene = false;
        self.work_panel = work_panel::WorkPanel::default();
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
            .run_view()
            .zip(self.in_focus(document))
            .map(|(run_view, item)| finder::Finder::new(run_view, item));
    }

    pub fn toggle_proof(&mut self) {
        self.stage.toggle_proof();
    }

    pub fn name_in_focus(&self, document: &Document) -> Option<String> {
        Some(document.run_view()?.name(self.in_focus(document)?))
    }

    fn in_focus(&self, document: &Document) -> Option<Item> {
        let run_view = document.run_view()?;
        self.focus
            .selected
            .filter(|&item| run_view.covers(item))
            .or_else(|| run_view.at(document.transport().step()).items()?.default_item())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        debugger: &Debugger,
        choices: &Choices,
        requests: &mut Vec<Request>,
    ) {
        // While an edit is solved the old words stay, but another document's would be wrong.
        if self.generation != document.subject().0 {
            self.labels = first_labels();
        }
        self.follow_lesson(document, requests);
        let run_view = document.run_view();
        self.labels = run_view.map_or(self.labels, RunView::labels);
        let step_view = run_view.map(|run_view| run_view.at(document.transport().step()));
        let mut cx = PanelContext {
            document,
            debugger,
            choices,
            hides_answers: self.predictor.is_on
                || (self.side == Side::Lesson
                    && document
                        .scene_on_show()
                        .is_some_and(|(_, scene)| !scene.text.question.is_empty())),
            drawn: Vec::new(),
            step_view: step_view.as_deref(),
            labels: self.labels,
            focus: Focus {
                hovered: self.predictor.subject(document).or(self.focus.hovered),
                ..self.focus
            },
            next_focus: Focus { hovered: None, ..self.focus },
            wanted: self.wanted,
            requests,
        };
        if ui.input(|input| input.key_pressed(Key::Escape)) && !self.is_asking() {
            cx.select(None);
        }
        cx.fetch_wanted();
        let work_panel = match &mut self.presenter {
            _ if self.side == Side::Play => {
                self.play.show(ui, &mut cx);
                Rect::NOTHING
            }
            Some(presenter) => {
                presenter.show(ui, self.stage.chosen(), &mut self.predictor, &mut cx)
            }
            None => self.lay_out(ui, &mut cx),
        };
        if self.side != Side::Play {
            self.play.leave();
        }
        self.flights.show(ui, work_panel, &mut cx);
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
                if let Some(step_view) = cx.step_view {
                    pseudocode::show(ui, &step_view.listing());
                    self.charts.show(ui, &step_view.charts(), cx);
                }
            }
            Side::Watch => self.watch.show(ui, cx),
            Side::Bugs => self.bugs.show(ui, cx),
            Side::Program => self.program.show(ui, cx),
            Side::Lesson => lesson::show(ui, &self.view_as_scene(cx.document, cx.choices), cx),
            Side::Play => {}
        }
    }

    /// Returns where the work panel is.
    fn lay_out(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) -> Rect {
        let size = ui.available_size();
        let frame =
            Frame::new().fill(themed(ui, Colour::Panel)).inner_margin(Margin::symmetric(12, 8));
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
        let (share, least) = if matches!(self.side, Side::Program | Side::Lesson) {
            (0.29, 350.0)
        } else {
            (0.235, 270.0)
        };
        side(Panel::right("side"), share, least).show(ui, |ui| self.show_side(ui, cx));
        let work_panel = (ui.available_height() * cx.labels.work_panel_share).round();
        let work_panel = Panel::bottom("work panel")
            .frame(frame)
            .resizable(false)
            .exact_size(work_panel)
            .show(ui, |ui| self.work_panel.show(ui, cx));
        CentralPanel::default()
            .frame(frame.fill(themed(ui, Colour::Stage)))
            .show(ui, |ui| self.stage.show(ui, &mut self.predictor, cx));
        work_panel.response.rect
    }
}
