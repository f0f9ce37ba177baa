//! The current board as text, which takes effect as it is typed.

use std::sync::{Arc, Weak};

use egui::{Key, Label, RichText, ScrollArea, TextBuffer, TextEdit, Ui, vec2};

use super::highlighting::highlighted;
use crate::{
    app::{panels::context::PanelContext, request::Request},
    contract::{Game, Setup},
    document::{Change, Command, Document, Status},
    draw::{Face, Font},
    files::{Content, UnreadText, tidy},
    text::{TextError, capitalised, t},
};

const FONT: Font = Font { size: 13.0, face: Face::Mono };
/// Characters that fit across the panel at its usual width.
const NARROW: usize = 30;
const MOST_BYTES: usize = 200_000;

#[derive(Default)]
pub struct TextForm {
    current: Entry,
    /// Faulty text for boards that are not on show. It comes back with its board.
    waiting: Vec<Entry>,
}

#[derive(Default)]
struct Entry {
    typed: String,
    /// The setup that `typed` was last in step with. Any other came from outside this tab.
    setup: Option<Weak<dyn Setup>>,
    /// That setup's own text.
    board: String,
    fault: Option<TextError>,
    /// Whether `typed` is no single board of this game, but is a good file.
    is_whole_file: bool,
    /// Everything typed in one visit undoes as one.
    has_edited: bool,
}

impl TextForm {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        self.turn_to(cx.document.setup());
        self.current.show(ui, cx);
    }

    /// For each case, what is typed in its place, if that cannot be read in any way.
    pub fn unread_text(&self, document: &Document) -> Vec<UnreadText> {
        let entries = self.waiting.iter().chain([&self.current]);
        let unread = |entry: &Entry| {
            let case = document.cases().iter().position(|case| entry.is_about(&case.setup))?;
            Some(UnreadText { case, text: entry.typed.clone() })
        };
        entries.filter(|entry| entry.is_faulty()).filter_map(unread).collect()
    }

    pub fn restore(&mut self, text: String, document: &Document) {
        self.turn_to(document.setup());
        self.current.typed = text;
        self.current.read(document.game());
    }

    /// Whether the text is far too wide for the panel, as a script is.
    pub fn has_long_lines(&self) -> bool {
        let board = &self.current.board;
        board.len() <= MOST_BYTES && board.lines().any(|line| line.len() > NARROW)
    }

    fn turn_to(&mut self, setup: &Arc<dyn Setup>) {
        if self.current.is_about(setup) {
            return;
        }
        let waiting = self.waiting.extract_if(.., |entry| entry.is_about(setup)).next();
        let left =
            std::mem::replace(&mut self.current, waiting.unwrap_or_else(|| Entry::of(setup)));
        self.waiting.extend(left.is_faulty().then_some(left));
        self.waiting.retain(|entry| entry.setup.as_ref().is_some_and(|own| own.strong_count() > 0));
    }
}

impl Entry {
    fn of(setup: &Arc<dyn Setup>) -> Self {
        let (board, setup) = (setup.text(), Some(Arc::downgrade(setup)));
        Self { typed: board.trim_end().to_owned(), board, setup, ..Self::default() }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        if self.board.len() > MOST_BYTES {
            ui.weak(t!("form-too-long"));
            return;
        }
        ui.push_id("status", |ui| self.show_status(ui, cx));
        let is_script = cx.document.setup().settings().is_some();
        let faulty_line =
            if let Status::Failed(cause) = cx.document.status() { cause.line() } else { None };
        ScrollArea::both().id_salt("text form").show(ui, |ui| {
            let numbers: Vec<_> =
                (1..=self.typed.split('\n').count()).map(|line| format!("{line:>2}")).collect();
            let numbers = numbers.join("\n");
            // A wrapped row of a board, or line of a script, would read as two.
            let mut unwrapped = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
                if is_script {
                    return ui.painter().layout_job(highlighted(
                        ui,
                        text.as_str(),
                        &FONT.into(),
                        faulty_line,
                    ));
                }
                ui.painter().layout_no_wrap(
                    text.as_str().to_owned(),
                    FONT.into(),
                    ui.visuals().text_color(),
                )
            };
            let field = TextEdit::multiline(&mut self.typed)
                .id(egui::Id::unique("text form"))
                .code_editor()
                .lock_focus(false)
                .layouter(&mut unwrapped);
            let field = ui
                .horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    ui.vertical(|ui| {
                        ui.add_space(6.0);
                        ui.add(Label::new(RichText::new(numbers).font(FONT.into()).weak()).extend())
                    });
                    ui.add(field.desired_width(ui.available_width()).margin(6))
                        .accessible_name(t!("form-name"))
                })
                .inner;
            // Back at a line's start, the view would stop short of the line numbers.
            if field.has_focus()
                && ui.input(|input| {
                    [Key::Enter, Key::Home].iter().any(|&key| input.key_pressed(key))
                })
            {
                ui.scroll_with_delta(vec2(ui.min_rect().width(), 0.0));
            }
            if field.changed() {
                self.take_effect(cx);
            }
            self.has_edited &= field.has_focus();
        });
    }

    fn is_faulty(&self) -> bool {
        self.fault.is_some() && !self.typed.trim().is_empty()
    }

    fn is_about(&self, setup: &Arc<dyn Setup>) -> bool {
        self.setup.as_ref().is_some_and(|own| std::ptr::addr_eq(own.as_ptr(), Arc::as_ptr(setup)))
    }

    fn read(&mut self, game: &dyn Game) -> Option<Arc<dyn Setup>> {
        let read = game.read(&tidy(&self.typed));
        self.fault = read.as_ref().err().cloned();
        self.is_whole_file = read.is_err() && Content::read(&self.typed, None).is_ok();
        read.ok()
    }

    fn take_effect(&mut self, cx: &mut PanelContext<'_>) {
        if let Some(setup) =
            self.read(cx.document.game()).filter(|setup| setup.text() != self.board)
        {
            let setup = cx.document.setup().succeeded_by(setup);
            (self.board, self.setup) = (setup.text(), Some(Arc::downgrade(&setup)));
            let continues = std::mem::replace(&mut self.has_edited, true);
            cx.request(Command::Edit(Change::new(setup, continues)));
        }
    }

    fn show_status(&self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let (game, templates) = (cx.document.game(), cx.document.game().profile().templates);
        match &self.fault {
            Some(fault) => drop(ui.colored_label(ui.visuals().error_fg_color, capitalised(fault))),
            None if templates.is_empty() => drop(ui.weak(t!("form-hint"))),
            None => drop(ui.horizontal_wrapped(|ui| {
                ui.weak(t!("template-begin"));
                for (name, text) in templates {
                    if ui
                        .small_button(name.to_string())
                        .on_hover_text(t!("template-hint"))
                        .clicked()
                        && let Ok(setup) = game.read(text)
                    {
                        cx.request(Command::Edit(Change::new(setup, false)));
                    }
                }
            })),
        }
        if self.is_whole_file && ui.button(t!("form-open")).clicked() {
            cx.request(Request::Paste(self.typed.clone()));
        }
    }
}
