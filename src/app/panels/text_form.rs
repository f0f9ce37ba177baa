//! The current board as text, which takes effect as it is typed.

use std::sync::Arc;

use egui::{Label, RichText, ScrollArea, TextBuffer, TextEdit, Ui};

use super::PanelContext;
use crate::{
    app::request::Request,
    document::Command,
    draw::{Face, Font},
    files::{Content, tidy},
    games::{Change, Setup},
    text::{TextError, capitalised, t},
};

const FONT: Font = Font { size: 13.0, face: Face::Mono };
/// Characters that fit across the panel at its usual width.
const NARROW: usize = 30;
const MOST_BYTES: usize = 200_000;

#[derive(Default)]
pub struct TextForm {
    typed: String,
    /// The setup that `typed` was last in step with. Any other came from outside this tab.
    setup: Option<Arc<dyn Setup>>,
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
        let setup = cx.document.setup();
        if !self.is_about(setup) {
            let board = setup.text();
            *self = Self {
                typed: board.trim_end().to_owned(),
                board,
                setup: Some(setup.clone()),
                ..Self::default()
            };
        }
        if self.board.len() > MOST_BYTES {
            ui.weak(t!("form-too-long"));
            return;
        }
        ui.push_id("status", |ui| self.show_status(ui, cx));
        ScrollArea::both().id_salt("text form").show(ui, |ui| {
            let numbers: Vec<_> =
                (1..=self.typed.split('\n').count()).map(|line| format!("{line:>2}")).collect();
            let numbers = numbers.join("\n");
            // A wrapped row of a board, or line of a script, would read as two.
            let mut unwrapped = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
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
            if field.changed() {
                self.read(cx);
            }
            self.has_edited &= field.has_focus();
        });
    }

    /// Whether what is typed in place of `setup` cannot be read in any way.
    pub fn has_unread_text(&self, setup: &Arc<dyn Setup>) -> bool {
        self.fault.is_some()
            && !self.is_whole_file
            && !self.typed.trim().is_empty()
            && self.is_about(setup)
    }

    fn is_about(&self, setup: &Arc<dyn Setup>) -> bool {
        self.setup.as_ref().is_some_and(|own| Arc::ptr_eq(own, setup))
    }

    /// Whether the text is far too wide for the panel, as a script is.
    pub fn has_long_lines(&self) -> bool {
        self.board.len() <= MOST_BYTES && self.board.lines().any(|line| line.len() > 2 * NARROW)
    }

    fn read(&mut self, cx: &mut PanelContext<'_>) {
        let read = cx.document.game().read_setup(&tidy(&self.typed));
        self.fault = read.as_ref().err().cloned();
        self.is_whole_file = read.is_err() && Content::read(&self.typed, None).is_ok();
        if let Some(setup) = read.ok().filter(|setup| setup.text() != self.board) {
            (self.board, self.setup) = (setup.text(), Some(setup.clone()));
            let continues = std::mem::replace(&mut self.has_edited, true);
            cx.request(Command::Edit(Change::new(setup, continues)));
        }
    }

    fn show_status(&self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        match &self.fault {
            Some(fault) => {
                ui.colored_label(ui.visuals().error_fg_color, capitalised(&fault.to_string()))
            }
            None => ui.weak(t!("form-hint")),
        };
        if self.is_whole_file && ui.button(t!("form-open")).clicked() {
            cx.request(Request::Paste(self.typed.clone()));
        }
    }
}
