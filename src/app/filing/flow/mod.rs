//! Which question comes next, and what each answer does.

mod opening;
mod saving;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use egui::{Context, ViewportCommand};

use super::{
    native,
    paths::{absolute, export_path, file_name, suggested_path, typed_path},
    prompts::{self, Prompt, Purpose, Reply, Resumption},
    recovery::Recovery,
};
use crate::{
    app::preferences::Preferences,
    document::{Document, Origin, Source, Wake},
    files::{self, Content, Format, RecoveryCopy, UnreadText},
    teach::export::Kind,
    text::{Message, capitalised, t},
};
use opening::Ambiguity;

/// How long typing a path is offered, after a dialog has given no file.
const OFFER_TIME: Duration = Duration::from_secs(10);

/// Something that ends the open document.
enum Leaving {
    Replace(Box<Content>, Source, Option<Box<Ambiguity>>),
    /// The copy stays as it is until the open document has really been left.
    Recover(Box<Content>, Source, RecoveryCopy),
    Quit,
}

pub struct Filing {
    prompt: Option<Prompt>,
    /// Waits for the open document to be saved or given up.
    leaving: Option<Leaving>,
    is_quitting: bool,
    /// What the person has agreed to leave out of which file, so that each save does not ask again.
    waived: Option<(Origin, Vec<Message>)>,
    /// A file that has just been opened or saved, for the list of recent ones.
    used: Option<PathBuf>,
    /// A file that has just been chosen for something other than opening or saving.
    picked: Option<(Purpose, PathBuf)>,
    ambiguity: Option<Ambiguity>,
    recovery: Recovery,
    /// Something that has gone wrong in the background, and is no reason to stop a lecture.
    pub trouble: Option<Message>,
    /// What the last dialog was for and when it ended, if it gave no file.
    pub unchosen: Option<(Purpose, Instant)>,
    /// What the Text sheet holds now.
    pub unread: Vec<UnreadText>,
    /// What it held before a crash, for it to take back.
    pub recovered: Vec<UnreadText>,
    wake: Wake,
}

impl Filing {
    pub fn new(settings: Option<&Path>, wake: Wake) -> Self {
        Self {
            prompt: None,
            leaving: None,
            is_quitting: false,
            waived: None,
            used: None,
            picked: None,
            ambiguity: None,
            recovery: Recovery::new(settings, wake.clone()),
            trouble: None,
            unchosen: None,
            unread: Vec::new(),
            recovered: Vec::new(),
            wake,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.recovery.is_busy()
    }

    pub fn report(&mut self, heading: impl Into<String>, cause: &dyn Display) {
        self.leaving = None;
        let message = capitalised(cause);
        self.prompt = Some(Prompt::Problem { heading: heading.into(), message });
    }

    /// Makes `content` the open document.
    pub fn start(&mut self, content: Content, source: Source, document: &mut Document) {
        self.leave(Leaving::Replace(Box::new(content), source, None), document);
    }

    pub fn take_picked(&mut self) -> Option<(Purpose, PathBuf)> {
        self.picked.take()
    }

    pub fn choose_file(&mut self, purpose: Purpose, document: &Document) {
        let near = document.origin().map(|origin| &*origin.path);
        let dialog = match purpose {
            Purpose::Export(kind, _) => {
                let extension = kind.extension();
                native::pick_to_save(&export_path(document, extension), &[extension], &self.wake)
            }
            _ => native::pick_to_open(purpose.heading(), near, &self.wake),
        };
        self.prompt = Some(Prompt::Dialog(purpose, dialog));
    }

    pub fn choose_file_to_save(&mut self, document: &Document) {
        let extensions: Vec<_> = Format::all(document.own_game()).map(Format::extension).collect();
        let dialog = native::pick_to_save(&suggested_path(document), &extensions, &self.wake);
        self.prompt = Some(Prompt::Dialog(Purpose::Save, dialog));
    }

    /// Whether there is anything that the file lacks, in the document or typed beside it.
    pub fn is_edited(&self, document: &Document) -> bool {
        document.has_unsaved_edits() || !self.unread.is_empty()
    }

    fn has_unsaved_work(&self, document: &Document) -> bool {
        !self.is_quitting && self.is_edited(document)
    }

    /// Keeps the window open, and brings it into view, if closing it would lose work.
    pub fn guard_closing(&mut self, ctx: &Context, document: &mut Document) {
        if ctx.input(|input| input.viewport().close_requested()) && self.has_unsaved_work(document)
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            self.leave(Leaving::Quit, document);
        }
    }

    /// For when the system ends the program and allows no question.
    pub fn safeguard_at_once(&mut self, document: &Document) {
        self.recovery.finish_writing();
        self.safeguard(document, false);
        self.recovery.finish_writing();
    }

    pub fn show(&mut self, ctx: &Context, document: &mut Document, preferences: &mut Preferences) {
        if self.prompt.is_none() && !self.is_quitting {
            self.prompt = self.recovery.next_offer().map(Prompt::Recover);
        }
        if let Some(mut prompt) = self.prompt.take() {
            match prompts::show(ctx, &mut prompt, document) {
                Some(reply) => {
                    self.answer(prompt, reply, document);
                    ctx.request_repaint();
                }
                None => self.prompt = Some(prompt),
            }
        }
        self.poll_dialog(ctx, document);
        let left = self.unchosen.and_then(|(_, since)| OFFER_TIME.checked_sub(since.elapsed()));
        match left.filter(|_| self.prompt.is_none()) {
            Some(left) => ctx.request_repaint_after(left),
            None => self.unchosen = None,
        }
        if let Some(path) = self.used.take() {
            preferences.remember(&path);
        }
        if self.is_quitting {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Keeps a copy of any unsaved work. In the middle of a gesture it can wait.
    pub fn safeguard(&mut self, document: &Document, can_wait: bool) {
        if !self.has_unsaved_work(document) {
            self.recovery.discard();
        } else if !can_wait && let Some(trouble) = self.recovery.keep(document, &self.unread) {
            self.trouble = Some(trouble);
        }
    }

    fn answer(&mut self, prompt: Prompt, reply: Reply, document: &mut Document) {
        match (prompt, reply) {
            (Prompt::Typed(_), Reply::Cancel) => {
                self.leaving = None;
                let on_show = document.board_number(document.setup());
                if self.unread.iter().all(|unread| Some(unread.case) != on_show)
                    && let Some(unread) = self.unread.first()
                {
                    document.go_to_board(unread.case);
                }
            }
            (_, Reply::Cancel) | (Prompt::Problem { .. }, _) => self.leaving = None,
            (Prompt::Unsaved, Reply::Yes) | (Prompt::Typed(Resumption::Saving), _) => {
                self.save_document(document);
            }
            (Prompt::Unsaved, _) => self.depart(document),
            (Prompt::Dialog(purpose, _), _) => self.ask_path(purpose, document),
            (Prompt::Path { purpose, text, .. }, _) => {
                self.use_path(purpose, &typed_path(&text), false, document);
            }
            (Prompt::OverwriteExport(purpose, path), _) => self.picked = Some((purpose, path)),
            (Prompt::Overwrite(origin), _) => self.save_if_whole(origin, document),
            (Prompt::Omits(origin, omitted), Reply::Otherwise) => {
                self.waived = Some((origin.clone(), omitted));
                self.save_if_unchanged(origin, document);
            }
            (Prompt::Comments(origin), Reply::Otherwise) => {
                self.save_if_unchanged(origin, document);
            }
            (Prompt::Changed(origin), Reply::Otherwise) => self.write(origin, document),
            (Prompt::Changed(origin), Reply::Reload) => self.reload(&origin.path, document),
            (Prompt::Omits(..) | Prompt::Comments(_) | Prompt::Changed(_), _) => {
                self.choose_file_to_save(document);
            }
            (Prompt::Recover(offer), Reply::Yes) => self.recover(offer.copy, document),
            (Prompt::Recover(offer), _) => offer.copy.discard(),
            (Prompt::Typed(Resumption::Leaving), _) => self.leave_document(document),
        }
    }

    fn poll_dialog(&mut self, ctx: &Context, document: &mut Document) {
        let Some(Prompt::Dialog(purpose, dialog)) = &self.prompt else { return };
        let (purpose, Some(choice)) = (*purpose, dialog.poll(Duration::ZERO)) else { return };
        self.prompt = None;
        if let Some(path) = choice.ok().flatten() {
            self.use_path(purpose, &path, true, document);
        } else {
            (self.leaving, self.unchosen) = (None, Some((purpose, Instant::now())));
        }
        ctx.request_repaint();
    }

    pub fn ask_path(&mut self, purpose: Purpose, document: &Document) {
        let text = match purpose {
            Purpose::Save => suggested_path(document).display().to_string(),
            Purpose::Export(kind, _) => {
                export_path(document, kind.extension()).display().to_string()
            }
            _ => String::new(),
        };
        (self.prompt, self.unchosen) = (Some(Prompt::Path { purpose, text }), None);
    }

    /// A native dialog has already asked about overwriting `path`, which `is_confirmed` says.
    fn use_path(
        &mut self,
        purpose: Purpose,
        path: &Path,
        is_confirmed: bool,
        document: &mut Document,
    ) {
        match purpose {
            Purpose::Open => self.open(path, None, document),
            Purpose::Scene => self.open_for_scene(path, document),
            Purpose::Save => self.save_to(&absolute(path), is_confirmed, document),
            Purpose::Export(kind, offered) => {
                let is_named = Kind::named_by(path).is_some_and(|own| offered.contains(&own));
                let path = absolute(&if is_named {
                    path.to_owned()
                } else {
                    path.with_added_extension(kind.extension())
                });
                if document.origin().is_some_and(|own| files::is_same_file(&own.path, &path)) {
                    self.report(t!("cannot-save", name = file_name(&path)), &t!("export-own-file"));
                } else if path.exists() && !(is_confirmed && is_named) {
                    self.prompt = Some(Prompt::OverwriteExport(purpose, path));
                } else {
                    self.picked = Some((purpose, path));
                }
            }
            _ => self.picked = Some((purpose, absolute(path))),
        }
    }

    fn leave(&mut self, leaving: Leaving, document: &mut Document) {
        self.leaving = Some(leaving);
        if self.unread.is_empty() {
            self.leave_document(document);
        } else {
            self.prompt = Some(Prompt::Typed(Resumption::Leaving));
        }
    }

    fn leave_document(&mut self, document: &mut Document) {
        if document.has_unsaved_edits() {
            self.prompt = Some(Prompt::Unsaved);
        } else {
            self.depart(document);
        }
    }

    fn depart(&mut self, document: &mut Document) {
        match self.leaving.take() {
            // Reopening the file that has just been saved must not bring back what it held before.
            Some(Leaving::Replace(_, Source::File(origin, _), _))
                if self.used.as_ref() == Some(&origin.path) => {}
            Some(Leaving::Replace(content, source, ambiguity)) => {
                document.replace(*content, source);
                self.waived = None;
                self.ambiguity = ambiguity.map(|ambiguity| ambiguity.about(document));
                self.used =
                    document.origin().map(|origin| origin.path.clone()).or(self.used.take());
            }
            Some(Leaving::Recover(content, source, copy)) => {
                self.leaving = Some(Leaving::Replace(content, source, None));
                self.depart(document);
                self.recovered = copy.unread_text();
                self.recovery.adopt(copy);
            }
            Some(Leaving::Quit) => self.is_quitting = true,
            None => {}
        }
    }
}
