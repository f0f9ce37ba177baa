//! Temporary folders that also go when an interrupt ends the process, which runs no destructor.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use tempfile::TempDir;

use crate::model::locked;

static IN_USE: Mutex<Vec<TempDir>> = Mutex::new(Vec::new());

pub struct TempFolder(PathBuf);

impl TempFolder {
    pub fn new() -> io::Result<Self> {
        let mut in_use = locked(&IN_USE);
        let folder = tempfile::tempdir()?;
        let path = folder.path().to_owned();
        in_use.push(folder);
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        locked(&IN_USE).retain(|folder| folder.path() != self.0);
    }
}

pub fn remove_all_and_exit(status: i32) -> ! {
    // The lock is held to the end, so that no other is made.
    let mut in_use = locked(&IN_USE);
    in_use.clear();
    std::process::exit(status)
}
