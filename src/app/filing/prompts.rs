//! The questions about files, as modal boxes.

use std::path::PathBuf;

use egui::{Align, Context, Frame, Id, Key, Layout, Modal, TextEdit, Ui};

use super::{paths::file_name, recovery::Offer};
use crate::{
    app::widgets::primary_button,
    document::{Document, Job, Origin},
    files::Format,
    teach::export::Kind,
    text::{Message, m, t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Program,
    Answers,
    Dump,
    /// A board for a lesson's scene.
    Scene,
    /// With the format that is chosen, and those that the file's ending may choose instead.
    Export(Kind, &'static [Kind]),
}

impl Purpose {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Open => t!("purpose-open"),
            Self::Save => t!("purpose-save"),
            Self::Export(..) => t!("purpose-export"),
            Self::Program => t!("purpose-program"),
            Self::Answers => t!("purpose-answers"),
            Self::Scene => t!("purpose-scene"),
            Self::Dump => t!("purpose-dump"),
        }
    }
}

/// What goes on after a question.
#[derive(Clone, Copy)]
pub enum Resumption {
    Saving,
    Leaving,
}

pub enum Prompt {
    Unsaved,
    /// A native dialog is open.
    Dialog(Purpose, Job<Option<PathBuf>>),
    Path {
        purpose: Purpose,
        text: String,
    },
    Overwrite(Origin),
    OverwriteExport(Purpose, PathBuf),
    /// The format has no place for these things.
    Omits(Origin, Vec<Message>),
    /// The document's own file has comments.
    Comments(Origin),
    /// Another program has changed the document's own file.
    Changed(Origin),
    Recover(Offer),
    /// The Text sheet holds something that is not in the document.
    Typed(Resumption),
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
    Reload,
    Cancel,
}

impl Prompt {
    /// The heading, the message, and the buttons from right to left.
    fn words(&self, document: &Document) -> (String, String, Vec<(Reply, &'static str)>) {
        let cancel = (Reply::Cancel, t!("cancel"));
        let save_as = (Reply::Yes, t!("action-save-as"));
        match self {
            Self::Unsaved => (
                t!("prompt-unsaved-heading", name = document.name()),
                t!("prompt-unsaved-message").to_owned(),
                vec![
                    (Reply::Yes, t!("action-save")),
                    cancel,
                    (Reply::Otherwise, t!("prompt-discard")),
                ],
            ),
            Self::Dialog(..) => (
                t!("prompt-dialog-heading").to_owned(),
                t!("prompt-dialog-message").to_owned(),
                vec![cancel, (Reply::Otherwise, t!("prompt-type-instead"))],
            ),
            Self::Path { purpose, .. } => {
                let endings = t!("prompt-endings", formats = Format::list(document.own_game()));
                let (verb, advice) = match purpose {
                    Purpose::Save => (t!("action-save"), endings.as_str()),
                    Purpose::Export(..) => (t!("action-save"), t!("prompt-type-path")),
                    _ => (t!("prompt-open"), t!("prompt-type-path")),
                };
                (purpose.heading().to_owned(), advice.to_owned(), vec![(Reply::Yes, verb), cancel])
            }
            Self::Overwrite(Origin { path, .. }) | Self::OverwriteExport(_, path) => (
                t!("prompt-replace-heading", name = file_name(path)),
                t!("prompt-replace-message", path = path.display().to_string()),
                vec![cancel, (Reply::Otherwise, t!("prompt-replace"))],
            ),
            Self::Omits(origin, omitted) => (
                t!("prompt-omits-heading").to_owned(),
                t!(
                    "prompt-omits-message",
                    name = file_name(&origin.path),
                    things = Message::join(omitted.clone(), m!("prompt-omits-joint"))
                ),
                vec![
                    (Reply::Yes, t!("prompt-as-document")),
                    cancel,
                    (Reply::Otherwise, t!("prompt-without")),
                ],
            ),
            Self::Comments(origin) => (
                t!("prompt-omits-heading").to_owned(),
                t!("prompt-comments-message", name = file_name(&origin.path)),
                vec![save_as, cancel, (Reply::Otherwise, t!("prompt-without"))],
            ),
            Self::Changed(origin) => (
                t!("prompt-changed-heading", name = file_name(&origin.path)),
                t!("prompt-changed-message").to_owned(),
                vec![
                    save_as,
                    cancel,
                    (Reply::Otherwise, t!("prompt-overwrite")),
                    (Reply::Reload, t!("prompt-reload")),
                ],
            ),
            Self::Typed(_) => (
                t!("prompt-typed-heading").to_owned(),
                t!("prompt-typed-message").to_owned(),
                vec![(Reply::Cancel, t!("prompt-go-back")), (Reply::Otherwise, t!("prompt-go-on"))],
            ),
            Self::Recover(Offer { name, minutes, others, .. }) => (
                t!("prompt-recover-heading", name = name),
                t!("prompt-recover-message", minutes = *minutes, others = *others),
                vec![
                    (Reply::Yes, t!("prompt-recover")),
                    (Reply::Cancel, t!("prompt-not-now")),
                    (Reply::Otherwise, t!("prompt-delete")),
                ],
            ),
            Self::Problem { heading, message } => {
                (heading.clone(), message.clone(), vec![(Reply::Yes, t!("ok"))])
            }
        }
    }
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
    field.accessible_name(t!("prompt-path"));
    !text.trim().is_empty()
}

fn button_row(ui: &mut Ui, buttons: &[(Reply, &str)], is_complete: bool) -> Option<Reply> {
    ui.spacing_mut().button_padding = egui::vec2(12.0, 5.0);
    let mut clicked = None;
    for &(reply, label) in buttons {
        let button = match reply {
            Reply::Yes => ui.add_enabled(is_complete, primary_button(ui, label)),
            _ => ui.button(label),
        };
        clicked = clicked.or(button.clicked().then_some(reply));
    }
    let has_default = is_complete && buttons.iter().any(|&(reply, _)| reply == Reply::Yes);
    clicked
        .or((has_default && ui.input(|input| input.key_pressed(Key::Enter))).then_some(Reply::Yes))
}
