//! An open document and the file behind it.

use std::{path::PathBuf, sync::Arc};

use super::Document;
use crate::{
    contract::Setup,
    document::{CaseRole, Change, Command, watcher::Watcher},
    files::{self, BuiltIn, Content, FileError, Format, Stamp},
    text::{Message, m},
};

/// The file that Save writes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    pub format: Format,
}

/// Where a document's content comes from.
#[derive(Clone)]
pub enum Source {
    File(Origin, Stamp),
    /// An example or a blank. Its title and notes describe that board, and go with its first edit.
    BuiltIn(BuiltIn),
    /// Pasted, or recovered after a crash, and then perhaps with its file as that was.
    Unsaved(Option<(Origin, Stamp)>),
}

impl Source {
    pub(super) fn is_document(&self) -> bool {
        self.clone().into_file().is_some_and(|(origin, _)| origin.format == Format::Document)
    }

    pub(super) fn into_file(self) -> Option<(Origin, Stamp)> {
        match self {
            Self::File(origin, stamp) => Some((origin, stamp)),
            Self::Unsaved(file) => file,
            Self::BuiltIn(_) => None,
        }
    }
}

impl Document {
    pub fn origin(&self) -> Option<&Origin> {
        self.file.as_ref().map(|(origin, _)| origin)
    }

    /// What `origin` held when it was last read or written, if it is this document's file.
    pub fn stamp(&self, origin: &Origin) -> Option<Stamp> {
        self.file.as_ref().filter(|(own, _)| own.path == origin.path).map(|&(_, stamp)| stamp)
    }

    /// What a save in `format` would leave out. An example's own words are no loss.
    pub fn omissions(&self, format: Format) -> Vec<Message> {
        if format == Format::Document {
            return Vec::new();
        }
        let mut content = self.content();
        if self.history.present.is_as_built_in {
            (content.title, content.notes) = Default::default();
        }
        let Ok(mut written) = content.write(format) else { return Vec::new() };
        written.omitted.extend((!self.guess().is_empty()).then_some(m!("omitted-guess")));
        written.omitted
    }

    pub fn save(&mut self, origin: Origin) -> Result<(), FileError> {
        // What is on show is what a person means to save.
        if let CaseRole::Visitor(_) = self.role() {
            self.apply(Command::KeepVisitors);
        }
        let text = self.content().write(origin.format)?.text;
        files::save_text(&origin.path, &text)?;
        self.agree_with(origin, Stamp::of(&text));
        // A board that has been saved in a scene is not taken out again by the next new scene.
        self.history.present.board_change = None;
        self.watch_file();
        Ok(())
    }

    fn agree_with(&mut self, origin: Origin, stamp: Stamp) {
        self.saved_revision = Some(self.history.present.revision);
        self.file = Some((origin, stamp));
    }

    pub(super) fn watch_file(&mut self) {
        let followed = self.origin().filter(|origin| {
            self.own_game().profile().files.are_written_elsewhere
                && origin.format != Format::Document
        });
        let watcher = followed.map(|origin| Watcher::new(&origin.path, &self.wake)).transpose();
        self.followed = (!self.has_unsaved_edits()).then(|| self.own_setup());
        match watcher {
            Ok(watcher) => self.watcher = watcher,
            Err(error) => self.failure = Some(m!("file-not-followed", cause = error.to_string())),
        }
    }

    /// The case that a followed file stands for, even while a scene or a visitor is on show.
    fn own_setup(&self) -> Arc<dyn Setup> {
        let own_cases: Vec<_> = self.cases().iter().filter(|case| case.is_own()).collect();
        own_cases[self.history.present.own_place(self.case)].setup.clone()
    }

    /// Takes in a change to the file as an edit, which can be undone. Unsaved text is left alone,
    /// and parameters are kept.
    pub(super) fn follow_file(&mut self) {
        if !self.watcher.as_ref().is_some_and(Watcher::has_changed) {
            return;
        }
        let is_saved = !self.has_unsaved_edits();
        let current = self.own_setup();
        let is_same_text =
            self.followed.as_ref().is_some_and(|followed| followed.text() == current.text());
        if let Some(origin) = self.origin().filter(|_| is_saved || is_same_text).cloned()
            && let Ok(text) = files::load_text(&origin.path)
            && let Ok((content, _)) = Content::read(&text, Some(self.own_game()))
        {
            let setup = current.succeeded_by(content.batch.cases[0].clone());
            self.followed = Some(setup.clone());
            if setup.text() != current.text() {
                // The new text is the document's own, and not a scene's or a counterexample's.
                if self.role() != CaseRole::Own {
                    self.apply(Command::DismissVisitors);
                }
                self.apply(Command::Edit(Change::new(setup, false)));
            }
            self.agree_with(origin, Stamp::of_read(&text, &content));
            self.saved_revision = self.saved_revision.filter(|_| is_saved);
        }
    }
}
