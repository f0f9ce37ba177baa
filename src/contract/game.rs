//! A game: its profile, and the reading of its cases.

use std::sync::Arc;

use super::{plain_files::Batch, problem::JudgeRules, profile::Profile, setup::Setup};
use crate::text::{Message, TextError, Written, m};

pub trait Game: Sync {
    fn profile(&self) -> &'static Profile;

    /// Reads one case, which may be half-finished.
    fn read(&self, text: &str) -> Result<Arc<dyn Setup>, TextError>;

    /// Reads a plain file. Every case in it must be a legal position.
    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        let setup = self.read(text)?;
        setup.check().map_err(|fault| TextError::new(1, 1, fault.cause))?;
        Ok(setup.into())
    }
}

impl dyn Game + '_ {
    pub fn id(&self) -> &'static str {
        self.profile().id
    }

    pub fn name(&self) -> String {
        self.profile().name.to_string()
    }

    pub fn judge(&self) -> Option<&'static JudgeRules> {
        self.profile().judge
    }

    pub fn blank(&self) -> Arc<dyn Setup> {
        self.read(self.profile().blank).expect("a test reads every blank")
    }

    /// Writes legal positions as a plain file, or says why the format cannot hold them.
    pub fn write_batch(&self, batch: &Batch, extension: &str) -> Result<Written, Message> {
        let files = &self.profile().files;
        match (files.header, &batch.cases[..]) {
            (None, [only]) => only.write_plain(extension),
            (None, cases) if !files.is_case_per_line => {
                Err(m!("file-one-case", count = cases.len().to_string()))
            }
            (header, cases) => {
                let header = header.map(|header| header(batch.judge_id, cases.len()) + "\n");
                let mut text = header.unwrap_or_default();
                for case in cases {
                    text += &case.write_plain(extension)?.text;
                }
                Ok(text.into())
            }
        }
    }
}
