//! What is remembered from one run of the program to the next.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{document::Rig, files};

const RECENT_FILES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` if nothing is to be remembered.
    #[serde(skip)]
    file: Option<PathBuf>,
    theme: Theme,
    /// Newest first.
    recent: Vec<PathBuf>,
    program: Rig,
}

impl Preferences {
    /// A missing or damaged file gives the defaults.
    pub fn load(folder: Option<&Path>) -> Self {
        let file = folder.map(|folder| folder.join("preferences.toml"));
        let text = file.as_ref().and_then(|file| fs::read_to_string(file).ok());
        Self { file, ..toml::from_str(&text.unwrap_or_default()).unwrap_or_default() }
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
        self.store();
    }

    pub fn rig(&self) -> &Rig {
        &self.program
    }

    pub fn set_rig(&mut self, rig: &Rig) {
        if self.program != *rig {
            self.program = rig.clone();
            self.store();
        }
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn remember(&mut self, path: &Path) {
        // TOML has no way to write a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(RECENT_FILES);
            self.store();
        }
    }

    fn store(&self) {
        let Some(file) = &self.file else { return };
        let write = || -> anyhow::Result<()> {
            file.parent().map(fs::create_dir_all).transpose()?;
            Ok(files::replace(file, &toml::to_string_pretty(self)?)?)
        };
        // Not worth stopping a lecture for.
        if let Err(error) = write() {
            log::error!("cannot write {}: {error}", file.display());
        }
    }
}
