//! A copy of one window's unsaved work, which outlives a crash.
//!
//! Each is a folder with a lock that its window holds. The system lets go of the lock however the
//! window ends, so a folder whose lock can be taken has been left behind.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Content, FileError, Format, Stamp, load_text, replace, save_text};

const LOCK: &str = "lock";
const WORK: &str = "work.retro";
const TYPED: &str = "typed.json";
const HOME: &str = "home.json";

/// The file that the work came from.
#[derive(Serialize, Deserialize)]
pub struct OriginalFile {
    pub path: PathBuf,
    /// That of its format, whatever it is called.
    pub extension: String,
    pub stamp: Stamp,
}

/// What has been typed for a board but cannot be read, and so is not in the document.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnreadText {
    /// From 0, through the cases and then the scenes.
    pub case: usize,
    pub text: String,
}

pub struct RecoveryCopy {
    folder: PathBuf,
    lock: Lock,
}

struct Lock(File);

/// Closing the file is not enough while a child that is being started has a copy of it.
impl Drop for Lock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

impl RecoveryCopy {
    pub fn create(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        let mut folder = tempfile::Builder::new().prefix("window-").tempdir_in(parent)?;
        let copy = Self::claim(folder.path().to_owned())?;
        folder.disable_cleanup(true);
        Ok(copy)
    }

    fn claim(folder: PathBuf) -> io::Result<Self> {
        let lock = File::create(folder.join(LOCK))?;
        lock.try_lock()?;
        Ok(Self { folder, lock: Lock(lock) })
    }

    /// Those that hold work and belong to no running window, the newest first.
    pub fn left_in(parent: &Path) -> Vec<Self> {
        let folders =
            fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path());
        let with_work = folders.filter(|folder| folder.join(WORK).exists());
        let mut left: Vec<_> = with_work.filter_map(|folder| Self::claim(folder).ok()).collect();
        left.sort_by_cached_key(|copy| Reverse(copy.written()));
        left
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(WORK)
    }

    pub fn written(&self) -> Option<SystemTime> {
        fs::metadata(self.path()).and_then(|file| file.modified()).ok()
    }

    pub fn write(
        &self,
        content: &Content,
        home: Option<&OriginalFile>,
        unread: &[UnreadText],
    ) -> Result<(), FileError> {
        // Work must never be paired with another document's file, so a crash here leaves no home.
        let home = serde_json::to_string(&home).unwrap_or_default();
        let home_path = self.folder.join(HOME);
        let has_moved = fs::read_to_string(&home_path).ok().as_ref() != Some(&home);
        if has_moved {
            fs::remove_file(&home_path).ok();
        }
        save_text(&self.path(), &content.write(Format::Document)?.text)?;
        if has_moved {
            replace(&home_path, home)?;
        }
        if unread.is_empty() {
            fs::remove_file(self.folder.join(TYPED)).ok();
        } else {
            replace(&self.folder.join(TYPED), serde_json::to_string(unread).unwrap_or_default())?;
        }
        Ok(())
    }

    pub fn unread_text(&self) -> Vec<UnreadText> {
        let typed = fs::read(self.folder.join(TYPED)).unwrap_or_default();
        serde_json::from_slice(&typed).unwrap_or_default()
    }

    pub fn read(&self) -> Result<(Content, Option<OriginalFile>), FileError> {
        let (content, _) = Content::read(&load_text(&self.path())?, None)?;
        let home = fs::read(self.folder.join(HOME)).unwrap_or_default();
        Ok((content, serde_json::from_slice(&home).unwrap_or_default()))
    }

    pub fn discard(self) {
        // The work goes first, so that nobody claims it. Windows removes no folder with an open file.
        fs::remove_file(self.path()).ok();
        drop(self.lock);
        fs::remove_dir_all(self.folder).ok();
    }
}
