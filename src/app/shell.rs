//! One frame from start to finish: take in input, lay out the panels, carry out their requests.

use std::{path::Path, sync::Arc, time::Duration};

use egui::{Context, Event, Ui, ViewportCommand};

use super::{
    action::Action,
    filing::{Filing, Purpose},
    help, menu,
    panels::{Panels, Side},
    preferences::Preferences,
    request::Request,
    theme,
};
use crate::{
    compare::Program,
    document::{Command, Document, Lab, Source, Status, Task, Wake},
    files::{self, Content},
    games::{self, Change, Game},
    playback::{Mark, Motion, Trigger},
};

/// The whole window, for an [`eframe`] host or a test harness to run.
pub struct App {
    document: Document,
    lab: Lab,
    panels: Panels,
    filing: Filing,
    preferences: Preferences,
    is_help_open: bool,
    window_title: String,
    /// When the last frame began, if the run was playing then.
    playing_since: Option<f64>,
}

impl App {
    /// Starts on the first example. The theme and the recent files are kept in the `settings`
    /// folder, or forgotten if there is none.
    #[must_use]
    pub fn new(ctx: &Context, settings: Option<&Path>) -> Self {
        let preferences = Preferences::load(settings);
        theme::install(ctx);
        theme::choose(ctx, preferences.theme());
        let ctx = ctx.clone();
        let wake: Wake = Arc::new(move || ctx.request_repaint());
        let game = games::ALL[0];
        let first = files::examples(game).next().unwrap_or_else(|| Content::blank(game));
        Self {
            document: Document::new(first, Source::BuiltIn, wake.clone()),
            lab: Lab::new(preferences.rig().clone(), wake.clone()),
            panels: Panels::default(),
            filing: Filing::new(wake),
            preferences,
            is_help_open: false,
            window_title: String::new(),
            playing_since: None,
        }
    }

    /// Opens a file as File > Open does. A bad file is reported in the window.
    pub fn open(&mut self, path: &Path) {
        self.open_as(path, None);
    }

    /// Whether a solve, or a test of a program, is still running in the background.
    #[must_use]
    pub fn is_busy(&self) -> bool {
        self.document.is_busy() || self.lab.progress().is_some()
    }

    /// The step on show; 0 is the moment before the first.
    #[must_use]
    pub fn step(&self) -> u64 {
        self.document.transport().step()
    }

    /// Goes to a step, or to the last one if there are fewer.
    pub fn seek(&mut self, step: u64) {
        self.document.apply(Command::Move(Motion::Seek(step)));
    }

    pub(super) fn open_as(&mut self, path: &Path, game: Option<&'static dyn Game>) {
        self.filing.open(path, game, &mut self.document);
    }

    fn keep_time(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let elapsed = self.playing_since.map_or(0.0, |then| (now - then).max(0.0));
        self.lab.tick(&mut self.document);
        if self.document.tick(Duration::from_secs_f64(elapsed)) {
            self.panels.forget_run();
        }
    }

    /// An idle window asks for no frames at all.
    fn schedule_next_frame(&mut self, ctx: &Context) {
        let wait = self.document.transport().time_to_next_stride();
        self.playing_since = wait.map(|_| ctx.input(|input| input.time));
        // A solve shows its progress as it goes.
        let progress = matches!(self.document.status(), Status::Solving(_))
            .then_some(Duration::from_millis(150));
        if let Some(wait) = wait.or(progress) {
            ctx.request_repaint_after(wait);
        }
    }

    fn input_requests(&self, ctx: &Context) -> Vec<Request> {
        if self.filing.is_asking() || self.is_help_open || self.panels.is_asking() {
            return Vec::new();
        }
        let mut requests: Vec<Request> = Action::pressed(ctx).into_iter().map(Into::into).collect();
        let is_typing = ctx.text_edit_focused();
        ctx.input(|input| {
            let dropped = input.raw.dropped_files.first();
            requests.extend(dropped.map(|file| Request::Open(file.path().to_owned())));
            requests.extend(input.events.iter().filter(|_| !is_typing).filter_map(|event| {
                match event {
                    Event::Paste(text) => Some(Request::Paste(text.clone())),
                    Event::Copy => Some(Action::Copy.into()),
                    _ => None,
                }
            }));
        });
        requests
    }

    fn carry_out(&mut self, request: Request, ctx: &Context) {
        let document = &mut self.document;
        match request {
            Request::Command(command) => document.apply(command),
            Request::Action(action) => self.act(action, ctx),
            Request::Open(path) => self.open(&path),
            Request::Start(content) => self.filing.start(content, Source::BuiltIn, document),
            Request::Paste(text) => self.paste(&text),
            Request::Show(side) => self.panels.side = side,
            Request::SetRig(rig) => self.lab.rig = rig,
            Request::Test(task) => self.test(task),
            Request::CancelTest => self.lab.cancel(),
            Request::Pick(purpose) => self.filing.choose_file(purpose, document),
            Request::SetTheme(choice) => {
                theme::choose(ctx, choice);
                self.preferences.set_theme(choice);
            }
        }
    }

    fn act(&mut self, action: Action, ctx: &Context) {
        let (document, filing) = (&mut self.document, &mut self.filing);
        let command = match action {
            Action::New => {
                return filing.start(Content::blank(document.game()), Source::BuiltIn, document);
            }
            Action::Open => return filing.choose_file(Purpose::Open, document),
            Action::OpenTypedPath => return filing.ask_path_to_open(),
            Action::Save => return filing.save(document),
            Action::SaveAs => return filing.choose_file_to_save(document),
            Action::SaveToTypedPath => return filing.ask_path_to_save(document),
            Action::Quit => return ctx.send_viewport_cmd(ViewportCommand::Close),
            Action::Copy => return ctx.copy_text(document.setup().text()),
            Action::Paste => return ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::GoToStep => return self.panels.ask_for_step(),
            Action::Help => return self.is_help_open = true,
            Action::Find => return self.panels.ask_for_state(document),
            Action::Why => return self.panels.toggle_proof(),
            Action::Check => return self.test(Task::Check),
            Action::Stress => return self.test(Task::Stress),
            Action::RunAgain => {
                return self.test(self.lab.last_task().cloned().unwrap_or(Task::Check));
            }
            Action::ToggleBreakpoint => {
                let Some(name) = self.panels.name_in_focus(document) else { return };
                Command::ToggleMark(Mark::Break(Trigger::Decided.on(name)))
            }
            Action::Continue => Command::Continue,
            Action::ContinueBack => Command::ContinueBack,
            Action::Undo => Command::Undo,
            Action::Redo => Command::Redo,
            Action::AddCase => Command::AddCase,
            Action::DuplicateCase => Command::DuplicateCase,
            Action::RemoveCase => Command::RemoveCase,
            Action::PreviousCase => Command::SelectCase(document.case().saturating_sub(1)),
            Action::NextCase => Command::SelectCase(document.case() + 1),
            Action::PlayOrPause => Command::Move(Motion::PlayOrPause),
            Action::Forward => Command::Move(Motion::Forward),
            Action::Back => Command::Move(Motion::Back),
            Action::ToStart => Command::Move(Motion::ToStart),
            Action::ToEnd => Command::Move(Motion::ToEnd),
            Action::ToAnswer => Command::Move(Motion::ToAnswer),
            Action::StepBy(stride) => Command::Move(Motion::SetStride(stride)),
        };
        document.apply(command);
    }

    fn test(&mut self, task: Task) {
        self.panels.side = Side::Program;
        self.preferences.set_rig(&self.lab.rig);
        self.lab.start(task, &self.document);
    }

    fn use_picked_file(&mut self) {
        match self.filing.take_picked() {
            Some((Purpose::Program, path)) => self.lab.rig.command = Program::command_for(&path),
            Some((Purpose::Answers, path)) => self.test(Task::SavedAnswers(path)),
            Some((Purpose::Dump, path)) => self.test(Task::SavedDump(path)),
            _ => {}
        }
    }

    /// One board of the open game replaces the current one. Anything else is a new document.
    fn paste(&mut self, text: &str) {
        let game = self.document.game();
        let setup = match Content::read(text, None) {
            Ok((content, _)) if content.game.id() == game.id() && content.is_one_bare_case() => {
                content.batch.cases[0].clone()
            }
            Ok((content, _)) => {
                return self.filing.start(content, Source::Clipboard, &mut self.document);
            }
            Err(error) => match game.read_setup(text) {
                Ok(half_finished) => half_finished,
                Err(_) => return self.filing.report("Cannot read the pasted text", &error),
            },
        };
        self.document.apply(Command::Edit(Change::new(setup, false)));
    }

    fn update_title(&mut self, ctx: &Context) {
        let mark = if self.document.has_unsaved_edits() { "*" } else { "" };
        let title = format!("{}{mark} - Retroscope", self.document.name());
        if title != self.window_title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        for request in self.input_requests(ctx) {
            self.carry_out(request, ctx);
        }
        self.keep_time(ctx);

        let mut requests = Vec::new();
        menu::show(ui, &self.document, &self.panels, &self.preferences, &mut requests);
        self.panels.show(ui, &self.document, &self.lab, &mut requests);
        if self.is_help_open {
            self.is_help_open = help::show(ctx, self.document.game(), &self.panels.words());
        }
        self.filing.show(ctx, &mut self.document, &mut self.preferences);

        self.use_picked_file();
        for request in requests {
            self.carry_out(request, ctx);
            ctx.request_repaint();
        }
        self.update_title(ctx);
        self.schedule_next_frame(ctx);
    }
}
