//! The checks that come before a file is written over, in their order.

use std::path::Path;

use super::Filing;
use crate::{
    app::filing::{
        paths::file_name,
        prompts::{Prompt, Resumption},
    },
    document::{Document, Origin},
    files::Format,
    text::t,
};

impl Filing {
    pub fn save(&mut self, document: &mut Document) {
        if self.unread.is_empty() {
            self.save_document(document);
        } else {
            self.prompt = Some(Prompt::Typed(Resumption::Saving));
        }
    }

    pub(super) fn save_document(&mut self, document: &mut Document) {
        match document.origin().cloned() {
            Some(origin) => self.save_if_whole(origin, document),
            None => self.choose_file_to_save(document),
        }
    }

    pub(super) fn save_to(&mut self, path: &Path, is_confirmed: bool, document: &mut Document) {
        let own = document.origin().filter(|origin| origin.path == path);
        let origin =
            match Format::named_by(path, document.own_game()).or(own.map(|origin| origin.format)) {
                Some(format) => Origin { path: path.to_owned(), format },
                None => Origin {
                    path: path.with_added_extension(Format::Document.extension()),
                    format: Format::Document,
                },
            };
        if origin.path.exists() && own.is_none() && !(is_confirmed && origin.path == path) {
            self.prompt = Some(Prompt::Overwrite(origin));
        } else {
            self.save_if_whole(origin, document);
        }
    }

    pub(super) fn save_if_whole(&mut self, origin: Origin, document: &mut Document) {
        let omitted = document.omissions(origin.format);
        let is_waived = self
            .waived
            .as_ref()
            .is_some_and(|waived| (&waived.0, &waived.1) == (&origin, &omitted));
        if !omitted.is_empty() && !is_waived {
            self.prompt = Some(Prompt::Omits(origin, omitted));
        } else if document.stamp(&origin).is_some_and(|stamp| stamp.has_comments) {
            self.prompt = Some(Prompt::Comments(origin));
        } else {
            self.save_if_unchanged(origin, document);
        }
    }

    pub(super) fn save_if_unchanged(&mut self, origin: Origin, document: &mut Document) {
        if document.stamp(&origin).is_some_and(|stamp| stamp.is_outdated(&origin.path)) {
            self.prompt = Some(Prompt::Changed(origin));
        } else {
            self.write(origin, document);
        }
    }

    pub(super) fn write(&mut self, origin: Origin, document: &mut Document) {
        let path = origin.path.clone();
        match document.save(origin) {
            Ok(()) => {
                (self.used, self.ambiguity) = (Some(path), None);
                self.depart(document);
            }
            Err(error) => {
                let cause = t!("cannot-save-cause", cause = error.to_string());
                self.report(t!("cannot-save", name = file_name(&path)), &cause);
            }
        }
    }
}
