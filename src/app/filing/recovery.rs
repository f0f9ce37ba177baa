//! Keeping a copy of the unsaved work, and offering what a crash has left.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::paths::file_name;
use crate::{
    document::{Document, Job, Origin, Source, Wake},
    files::{Content, FileError, Format, OriginalFile, RecoveryCopy, UnreadText},
    text::{Message, m, t},
};

/// How long to wait for a copy to be written.
const PATIENCE: Duration = Duration::from_secs(30);

/// Unsaved work from before a crash.
pub struct Offer {
    pub copy: RecoveryCopy,
    pub name: String,
    /// Since its last edit.
    pub minutes: u64,
    /// How many more are waiting.
    pub others: usize,
}

/// The work in `copy`, as a document that has not been saved.
pub fn read(copy: &RecoveryCopy) -> Result<(Content, Source), FileError> {
    let (content, home) = copy.read()?;
    let file = home.and_then(|OriginalFile { path, extension, stamp }| {
        let format = Format::all(content.game).find(|format| format.extension() == extension)?;
        Some((Origin { path, format }, stamp))
    });
    Ok((content, Source::Unsaved(file)))
}

pub struct Recovery {
    /// `None` if nothing is to be kept.
    folder: Option<PathBuf>,
    /// From windows that ended with unsaved work, the newest first.
    left: std::vec::IntoIter<RecoveryCopy>,
    own: Option<Arc<RecoveryCopy>>,
    /// The version of the document that was last copied, or tried, and the text beside it.
    copied: Option<((u64, u64), Vec<UnreadText>)>,
    writer: Option<Job<Result<(), Message>>>,
    has_complained: bool,
    wake: Wake,
}

impl Recovery {
    pub fn new(settings: Option<&Path>, wake: Wake) -> Self {
        let folder = settings.map(|settings| settings.join("recovery"));
        let left = folder.as_deref().map(RecoveryCopy::left_in).unwrap_or_default().into_iter();
        Self { folder, left, own: None, copied: None, writer: None, has_complained: false, wake }
    }

    pub fn is_busy(&self) -> bool {
        self.writer.is_some()
    }

    pub fn next_offer(&mut self) -> Option<Offer> {
        let copy = self.left.next()?;
        let name = match copy.read() {
            Ok((_, Some(home))) => file_name(&home.path),
            Ok((content, None)) if !content.title.is_empty() => content.title,
            _ => t!("untitled").to_owned(),
        };
        let age = copy.written().and_then(|time| time.elapsed().ok()).unwrap_or_default();
        Some(Offer { copy, name, minutes: age.as_secs() / 60, others: self.left.len() })
    }

    /// Makes `copy` this window's own, in place of the copy of the work that has been left.
    pub fn adopt(&mut self, copy: RecoveryCopy) {
        self.discard();
        self.own = Some(Arc::new(copy));
    }

    /// Brings the copy up to date in the background. Returns the first failure, once.
    pub fn keep(&mut self, document: &Document, unread: &[UnreadText]) -> Option<Message> {
        let mut outcome = Ok(());
        if let Some(writer) = &self.writer {
            outcome = writer.outcome(Duration::ZERO)?;
            self.writer = None;
        }
        let is_current =
            |(version, text): &(_, Vec<_>)| *version == document.version() && text == unread;
        if !self.copied.as_ref().is_some_and(is_current) {
            self.copied = Some((document.version(), unread.to_vec()));
            let started = self.start_writing(document, unread.to_vec());
            outcome = outcome.and(started.map_err(|error| error.message()));
        }
        let cause = outcome.err().filter(|_| !std::mem::replace(&mut self.has_complained, true))?;
        Some(m!("recovery-failed", cause = cause))
    }

    /// Waits for the copy that is being written.
    pub fn finish_writing(&mut self) {
        self.writer.take().map(|writer| writer.poll(PATIENCE));
    }

    fn start_writing(
        &mut self,
        document: &Document,
        unread: Vec<UnreadText>,
    ) -> Result<(), FileError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let copy = match &self.own {
            Some(copy) => copy.clone(),
            None => self.own.insert(Arc::new(RecoveryCopy::create(folder)?)).clone(),
        };
        let home = document.origin().and_then(|origin| {
            let extension = origin.format.extension().to_owned();
            Some(OriginalFile {
                path: origin.path.clone(),
                extension,
                stamp: document.stamp(origin)?,
            })
        });
        let content = document.content();
        self.writer = Some(Job::spawn(&self.wake, move |_| {
            Ok(copy.write(&content, home.as_ref(), &unread).map_err(|error| error.message()))
        }));
        Ok(())
    }

    /// For when the work has been saved or given up.
    pub fn discard(&mut self) {
        self.finish_writing();
        self.copied = None;
        if let Some(copy) = self.own.take().and_then(Arc::into_inner) {
            copy.discard();
        }
    }
}
