//! From a file, the clipboard or a crash's leavings to an open document.

use std::path::Path;

use super::{Filing, Leaving};
use crate::{
    app::filing::{
        paths::{absolute, file_name},
        recovery,
    },
    contract::Game,
    document::{Change, Command, Document, Origin, Source},
    files::{self, Content, FileError, RecoveryCopy, Stamp},
    text::t,
};

/// A text that has been read as one game, and might be meant for another.
pub(super) struct Ambiguity {
    text: String,
    /// The reading that was taken comes first.
    games: [&'static dyn Game; 2],
    source: Source,
    /// The document's, just after the text arrived.
    version: (u64, u64),
    /// Whether it replaced a board, and not the whole document.
    was_edit: bool,
}

impl Ambiguity {
    fn of(text: &str, source: &Source) -> Option<Box<Self>> {
        let games = files::two_readings(text)?;
        Some(Box::new(Self {
            text: text.to_owned(),
            games,
            source: source.clone(),
            version: (0, 0),
            was_edit: false,
        }))
    }

    pub(super) fn about(self, document: &Document) -> Self {
        Self { version: document.version(), ..self }
    }
}

impl Filing {
    /// The file is read before anything is asked, so a bad one changes nothing.
    pub fn open(&mut self, path: &Path, game: Option<&'static dyn Game>, document: &mut Document) {
        if let Some(leaving) = self.load(path, game) {
            self.leave(leaving, document);
        }
    }

    /// Makes a scene of the file's board, and leaves the lesson open.
    pub fn open_for_scene(&mut self, path: &Path, document: &mut Document) {
        if let Some(Leaving::Replace(content, ..)) = self.load(path, None) {
            document.add_scene_from(&content);
        }
    }

    /// The person has already chosen to give up their edits.
    pub(super) fn reload(&mut self, path: &Path, document: &mut Document) {
        self.leaving = self.load(path, Some(document.own_game()));
        self.depart(document);
    }

    fn load(&mut self, path: &Path, game: Option<&'static dyn Game>) -> Option<Leaving> {
        let load = || -> Result<_, FileError> {
            let path = absolute(path);
            let text = files::load_text(&path)?;
            let (content, format) = Content::read(&text, game)?;
            let source = Source::File(Origin { path, format }, Stamp::of_read(&text, &content));
            let ambiguity = Ambiguity::of(&text, &source).filter(|_| game.is_none());
            Ok(Leaving::Replace(Box::new(content), source, ambiguity))
        };
        load().map_err(|error| self.report(t!("cannot-open", name = file_name(path)), &error)).ok()
    }

    /// One board of the open game replaces the current one, if that `is_on_show`. Anything else is a
    /// new document.
    pub fn paste(&mut self, text: &str, is_on_show: bool, document: &mut Document) {
        let game = document.game();
        let (content, ambiguity) = match Content::read(text, None) {
            Ok((content, _)) => (content, Ambiguity::of(text, &Source::Unsaved(None))),
            Err(error) => match Content::read_unfinished(text, game) {
                Ok(half_finished) => (half_finished, None),
                Err(_) => return self.report(t!("cannot-paste"), &error),
            },
        };
        if is_on_show && content.game.id() == game.id() && content.is_one_bare_case() {
            document.apply(Command::Edit(Change::new(content.batch.cases[0].clone(), false)));
            self.ambiguity = ambiguity
                .map(|ambiguity| Ambiguity { was_edit: true, ..ambiguity.about(document) });
        } else {
            self.leave(
                Leaving::Replace(Box::new(content), Source::Unsaved(None), ambiguity),
                document,
            );
        }
    }

    /// The game that the latest text was read as, and the other that it could be.
    pub fn readings(&self) -> Option<[&'static dyn Game; 2]> {
        self.ambiguity.as_ref().map(|ambiguity| ambiguity.games)
    }

    pub fn accept_reading(&mut self) {
        self.ambiguity = None;
    }

    pub fn take_other_reading(&mut self, document: &mut Document) {
        let Some(ambiguity) = self.ambiguity.take() else { return };
        let [taken, other] = ambiguity.games;
        let content = match Content::read_unfinished(&ambiguity.text, other) {
            Ok(content) => content,
            Err(error) => {
                return self
                    .report(t!("cannot-read-as", game = other.name().to_lowercase()), &error);
            }
        };
        let (is_untouched, was_edit) =
            (ambiguity.version == document.version(), ambiguity.was_edit);
        if is_untouched && was_edit {
            document.apply(Command::Undo);
        }
        let source = ambiguity.source.clone();
        let turned = Ambiguity { games: [other, taken], was_edit: false, ..ambiguity };
        let leaving = Leaving::Replace(Box::new(content), source, Some(Box::new(turned)));
        if is_untouched && !was_edit {
            self.leaving = Some(leaving);
            self.depart(document);
        } else {
            self.leave(leaving, document);
        }
    }

    pub(super) fn recover(&mut self, copy: RecoveryCopy, document: &mut Document) {
        let name = copy.path().display().to_string();
        match recovery::read(&copy) {
            Ok((content, source)) => {
                self.leave(Leaving::Recover(Box::new(content), source, copy), document);
            }
            Err(error) => self.report(t!("cannot-open", name = name), &error),
        }
    }
}
