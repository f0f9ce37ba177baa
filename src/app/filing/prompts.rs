//! The questions about files, as modal boxes.

use std::path::Path;

use egui::{Align, Context, Frame, Id, Key, Layout, Modal, TextEdit, Ui};

use super::native::Choice;
use crate::{
    app::widgets::primary_button,
    document::{Document, Job, Origin},
    files::Format,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Program,
    Answers,
    Dump,
}

impl Purpose {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Open => "Open a file",
            Self::Save => "Save to a file",
            Self::Program => "Choose your compiled program",
            Self::Answers => "Open your program's saved output",
            Self::Dump => "Open your program's dump",
        }
    }
}

pub enum Prompt {
    Unsaved,
    /// A native dialog is open.
    Dialog(Purpose, Job<Choice>),
    Path {
        purpose: Purpose,
        text: String,
        is_last_resort: bool,
    },
    Overwrite(Origin),
    /// The format has no place for these things.
    Omits(Origin, Vec<&'static str>),
    Problem {
        heading: String,
        message: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// The answer that Enter gives.
    Yes,
    Otherwise,
    Cancel,
}

impl Prompt {
    pub fn path(purpose: Purpose, text: String, is_last_resort: bool) -> Self {
        Self::Path { purpose, text, is_last_resort }
    }

    /// The heading, the message, and the buttons from right to left.
    fn words(&self, document: &Document) -> (String, String, Vec<(Reply, &'static str)>) {
        let cancel = (Reply::Cancel, "Cancel");
        match self {
            Self::Unsaved => (
                format!("Save the changes to {}?", document.name()),
                "They will be lost if you do not.".to_owned(),
                vec![(Reply::Yes, "Save"), cancel, (Reply::Otherwise, "Don't save")],
            ),
            Self::Dialog(..) => (
                "Choosing a file".to_owned(),
                "The system's file dialog is open. It may be behind this window.".to_owned(),
                vec![cancel, (Reply::Otherwise, "Type a path instead")],
            ),
            Self::Path { purpose, is_last_resort, .. } => {
                let endings = format!(
                    "Type a path that ends in {}. A .retro document keeps everything.",
                    Format::list(document.game())
                );
                let (verb, advice) = match purpose {
                    Purpose::Save => ("Save", endings.as_str()),
                    _ => ("Open", "Type the file's path."),
                };
                let reason = "This system has no file dialog: neither a desktop portal nor zenity \
                              answered. ";
                let message = [if *is_last_resort { reason } else { "" }, advice].concat();
                (purpose.heading().to_owned(), message, vec![(Reply::Yes, verb), cancel])
            }
            Self::Overwrite(origin) => (
                format!("Replace {}?", file_name(&origin.path)),
                format!("{} already exists.", origin.path.display()),
                vec![cancel, (Reply::Otherwise, "Replace")],
            ),
            Self::Omits(origin, omitted) => (
                "Some things would be left out".to_owned(),
                format!(
                    "{} has no place for {}.",
                    file_name(&origin.path),
                    omitted.join(", or for ")
                ),
                vec![
                    (Reply::Yes, "Save as a document…"),
                    cancel,
                    (Reply::Otherwise, "Save without them"),
                ],
            ),
            Self::Problem { heading, message } => {
                (heading.clone(), message.clone(), vec![(Reply::Yes, "OK")])
            }
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

pub fn show(ctx: &Context, prompt: &mut Prompt, document: &Document) -> Option<Reply> {
    let (heading, message, buttons) = prompt.words(document);
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18);
    let modal = Modal::new(Id::unique(&heading)).frame(frame).show(ctx, |ui| {
        ui.set_width(470.0);
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.heading(&heading);
        ui.label(message);
        let is_complete = match prompt {
            Prompt::Path { text, .. } => path_field(ui, text),
            _ => true,
        };
        let row = ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                button_row(ui, &buttons, is_complete)
            })
            .inner
        });
        row.inner
    });
    modal.inner.or(modal.should_close().then_some(Reply::Cancel))
}

/// Returns whether anything has been typed.
fn path_field(ui: &mut Ui, text: &mut String) -> bool {
    let field = ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY).margin(6));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    field.accessible_name("Path");
    !text.trim().is_empty()
}

fn button_row(ui: &mut Ui, buttons: &[(Reply, &str)], is_complete: bool) -> Option<Reply> {
    ui.spacing_mut().button_padding = egui::vec2(12.0, 5.0);
    let mut clicked = None;
    for &(reply, label) in buttons {
        let button = match reply {
            Reply::Yes => ui.add_enabled(is_complete, primary_button(ui, label)),
            Reply::Otherwise | Reply::Cancel => ui.button(label),
        };
        clicked = clicked.or(button.clicked().then_some(reply));
    }
    let has_default = is_complete && buttons.iter().any(|&(reply, _)| reply == Reply::Yes);
    clicked
        .or((has_default && ui.input(|input| input.key_pressed(Key::Enter))).then_some(Reply::Yes))
}
