//! The system's own file dialogs, awaited off the window's thread.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use rfd::AsyncFileDialog;

use crate::{
    document::{Job, Wake},
    text::{t, warn},
};

pub enum Choice {
    Path(PathBuf),
    Cancelled,
    /// The system has neither a desktop portal nor zenity.
    Unavailable,
}

/// With no dialog to show, rfd answers as if Cancel had been pressed. Only its log differs.
struct DialogLog {
    has_failed: AtomicBool,
}

static LOG: DialogLog = DialogLog { has_failed: AtomicBool::new(false) };

impl log::Log for DialogLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record<'_>) {
        let message = record.args().to_string();
        if !record.target().starts_with("rfd") {
            warn(message);
        } else if message.contains("with zenity") {
            // A missing portal is logged too, but zenity may still step in.
            self.has_failed.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn listen_to_log() {
    if log::set_logger(&LOG).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

pub fn pick_to_open(title: &str, near: Option<&Path>, wake: &Wake) -> Job<Choice> {
    // No filter: what a file holds is decided by its content, whatever it is called.
    answer(dialog(near).set_title(title).pick_file(), wake)
}

pub fn pick_to_save(suggestion: &Path, extensions: &[&str], wake: &Wake) -> Job<Choice> {
    let list = format!(".{}", extensions.join(", ."));
    let dialog = dialog(Some(suggestion))
        .set_title(t!("dialog-save-as", formats = &list))
        .set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy())
        .add_filter(list, extensions);
    answer(dialog.save_file(), wake)
}

fn dialog(near: Option<&Path>) -> AsyncFileDialog {
    LOG.has_failed.store(false, Ordering::Relaxed);
    match near.and_then(Path::parent).filter(|folder| folder.is_dir()) {
        Some(folder) => AsyncFileDialog::new().set_directory(folder),
        None => AsyncFileDialog::new(),
    }
}

fn answer(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    wake: &Wake,
) -> Job<Choice> {
    Job::spawn(wake, move |_| {
        Ok(match pollster::block_on(dialog) {
            Some(file) => Choice::Path(file.path().to_owned()),
            None if LOG.has_failed.load(Ordering::Relaxed) => Choice::Unavailable,
            None => Choice::Cancelled,
        })
    })
}
