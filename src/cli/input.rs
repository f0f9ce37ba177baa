//! The file that a command works on.

use std::{io, num::NonZeroUsize, path::Path, sync::Arc};

use anyhow::{Context, Result};

use crate::{
    files::{self, Content, Format},
    games::{Game, Position},
    text::counted,
};

pub struct Input {
    name: String,
    pub content: Content,
    pub format: Format,
}

impl Input {
    /// `-` is standard input.
    pub fn read(path: &Path, game: Option<&'static dyn Game>) -> Result<Self> {
        let (name, loaded) = if path == "-" {
            ("standard input".to_owned(), files::load_from(io::stdin().lock(), game))
        } else {
            (path.display().to_string(), files::load(path, game))
        };
        let (content, format) = loaded.context(name.clone())?;
        Ok(Self { name, content, format })
    }

    /// The position of the case with this number.
    pub fn position(&self, case: NonZeroUsize) -> Result<Arc<dyn Position>> {
        let (name, cases) = (&self.name, &self.content.batch.cases);
        let setup = cases.get(case.get() - 1).with_context(|| {
            format!("{name}: there is no case {case}; it has {}", counted(cases.len(), "case"))
        })?;
        setup.position().with_context(|| self.place(case))
    }

    /// How a message names a case.
    pub fn place(&self, case: NonZeroUsize) -> String {
        if self.content.batch.cases.len() > 1 {
            format!("{}: case {case}", self.name)
        } else {
            self.name.clone()
        }
    }
}
