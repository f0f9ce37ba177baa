//! The system's own file dialogs, awaited off the window's thread.
//!
//! A system with no dialog to show answers just as if Cancel had been pressed.

use std::path::{Path, PathBuf};

use rfd::AsyncFileDialog;

use crate::{
    document::{Job, Wake},
    text::t,
};

pub fn pick_to_open(title: &str, near: Option<&Path>, wake: &Wake) -> Job<Option<PathBuf>> {
    // No filter: what a file holds is decided by its content, whatever it is called.
    answer(dialog(near).set_title(title).pick_file(), wake)
}

pub fn pick_to_save(suggestion: &Path, extensions: &[&str], wake: &Wake) -> Job<Option<PathBuf>> {
    let list = format!(".{}", extensions.join(", ."));
    let dialog = dialog(Some(suggestion))
        .set_title(t!("dialog-save-as", formats = &list))
        .set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy())
        .add_filter(list, extensions);
    answer(dialog.save_file(), wake)
}

fn dialog(near: Option<&Path>) -> AsyncFileDialog {
    match near.and_then(Path::parent).filter(|folder| folder.is_dir()) {
        Some(folder) => AsyncFileDialog::new().set_directory(folder),
        None => AsyncFileDialog::new(),
    }
}

fn answer(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    wake: &Wake,
) -> Job<Option<PathBuf>> {
    Job::spawn(wake, move |_| Ok(pollster::block_on(dialog).map(|file| file.path().to_owned())))
}
