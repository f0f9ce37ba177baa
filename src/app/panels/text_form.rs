//! The current board as text, which takes effect as it is typed.

use egui::{ScrollArea, TextEdit, Ui};

use super::PanelContext;
use crate::{
    app::request::Request,
    document::Command,
    files::Content,
    games::Change,
    text::{TextError, capitalised},
};

#[derive(Default)]
pub struct TextForm {
    typed: String,
    /// The board that `typed` was last in step with. Any other came from outside this tab.
    board: String,
    fault: Option<TextError>,
    /// Whether `typed` is no single board of this game, but is a good file.
    is_whole_file: bool,
    /// Everything typed in one visit undoes as one.
    has_edited: bool,
}

impl TextForm {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let board = cx.document.setup().text();
        if board != self.board {
            *self = Self { typed: board.trim_end().to_owned(), board, ..Self::default() };
        }
        ui.push_id("status", |ui| self.show_status(ui, cx));
        ScrollArea::vertical().id_salt("text form").show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.typed)
                .id(egui::Id::unique("text form"))
                .font(egui::TextStyle::Monospace);
            let field = ui
                .add(field.desired_width(f32::INFINITY).margin(6))
                .accessible_name("Board as text");
            if field.changed() {
                self.read(cx);
            }
            self.has_edited &= field.has_focus();
        });
    }

    fn read(&mut self, cx: &mut PanelContext<'_>) {
        let read = cx.document.game().read_setup(&self.typed);
        self.fault = read.as_ref().err().cloned();
        self.is_whole_file = read.is_err() && Content::read(&self.typed, None).is_ok();
        if let Some(setup) = read.ok().filter(|setup| setup.text() != self.board) {
            self.board = setup.text();
            let continues = std::mem::replace(&mut self.has_edited, true);
            cx.request(Command::Edit(Change { setup, continues }));
        }
    }

    fn show_status(&self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        match &self.fault {
            Some(fault) => {
                ui.colored_label(ui.visuals().error_fg_color, capitalised(&fault.to_string()))
            }
            None => ui.weak("Type or paste a board here."),
        };
        if self.is_whole_file && ui.button("Open this text as a new document").clicked() {
            cx.request(Request::Paste(self.typed.clone()));
        }
    }
}
