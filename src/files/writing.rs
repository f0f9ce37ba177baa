//! Writing a file's content in one of its formats.

use super::{Content, FileError, Format, retro};
use crate::text::{Message, Written, m};

impl Content {
    pub fn write(&self, format: Format) -> Result<Written, FileError> {
        let Format::Plain(extension) = format else {
            let text =
                retro::write(self).map_err(|error| FileError::Unfit(Message::verbatim(error)))?;
            retro::check_size(&text).map_err(|error| FileError::Unfit(error.cause))?;
            return Ok(text.into());
        };
        for (case, setup) in (1..).zip(&self.batch.cases) {
            setup.check().map_err(|fault| FileError::Unfinished { case, fault })?;
        }
        let mut written =
            self.game.write_batch(&self.batch, extension).map_err(FileError::Unfit)?;
        written.omitted.extend(self.has_words().then_some(m!("file-omits-words")));
        written.omitted.extend((!self.scenes.is_empty()).then_some(m!("omitted-scenes")));
        let is_misere = self.view.plan.method.is_misere();
        written.omitted.extend(is_misere.then_some(m!("file-omits-misere")));
        written.omitted.extend(self.has_marks().then_some(m!("file-omits-marks")));
        Ok(written)
    }
}
