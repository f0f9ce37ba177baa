//! What a file holds, and the two formats that it can be in.

use std::path::Path;

use super::{FileError, decode::tidy, retro};
use crate::{
    games::{self, Batch, Game},
    playback::Scope,
    text::{TextError, data_lines},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A `.retro` document, which holds everything.
    Document,
    /// The cases alone, as the game's judge gives them.
    Judge,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Document => "retro",
            Self::Judge => "in",
        }
    }

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Document, Self::Judge]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// Where the reader was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// From 0.
    pub case: usize,
    pub step: u64,
    pub scope: Scope,
}

#[derive(Clone)]
pub struct Content {
    pub game: &'static dyn Game,
    pub title: String,
    pub notes: String,
    pub batch: Batch,
    pub view: View,
}

impl Content {
    fn new(game: &'static dyn Game, batch: Batch) -> Self {
        Self { game, title: String::new(), notes: String::new(), batch, view: View::default() }
    }

    pub fn blank(game: &'static dyn Game) -> Self {
        Self::new(game, game.blank().into())
    }

    /// The text decides the format, and the game too unless `game` is given.
    pub fn read(text: &str, game: Option<&'static dyn Game>) -> Result<(Self, Format), TextError> {
        let text = tidy(text);
        if retro::recognises(&text) {
            return Ok((retro::read(&text, game)?, Format::Document));
        }
        let game = game.map_or_else(|| guess_game(&text), Ok)?;
        Ok((Self::new(game, game.read_batch(&text)?), Format::Judge))
    }

    pub fn write(&self, format: Format) -> Result<String, FileError> {
        if format == Format::Document {
            return Ok(retro::write(self)?);
        }
        for (case, setup) in (1..).zip(&self.batch.cases) {
            setup.position().map_err(|fault| FileError::Unfinished { case, fault })?;
        }
        Ok(self.game.write_batch(&self.batch))
    }

    /// Whether writing in `format` leaves out words that someone typed.
    pub fn loses_words_in(&self, format: Format) -> bool {
        format == Format::Judge && self.has_words()
    }

    pub fn is_one_bare_case(&self) -> bool {
        self.batch.cases.len() == 1 && !self.has_words()
    }

    fn has_words(&self) -> bool {
        !(self.title.is_empty() && self.notes.is_empty())
    }
}

fn guess_game(text: &str) -> Result<&'static dyn Game, TextError> {
    let lines = data_lines(text);
    let first = lines.first().ok_or_else(|| TextError::new(1, 1, "there is no board here"))?;
    games::ALL.into_iter().find(|game| game.recognises(&lines)).ok_or_else(|| {
        first.error_at_start("expected a judge's header, a row of a board, or `format = 1`")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_content_decides_the_game() {
        for (text, game, cases) in [
            ("0 1\n1 3\nOXO", "pawn", 1),
            ("1 3\nOXO", "pawn", 1),
            ("O.O\n.X.", "pawn", 1),
            ("O#OX", "pawn", 1),
            ("OXO", "strip", 1),
            ("O.O\n.X..", "strip", 2),
            ("O.O\nX.X", "strip", 2),
            ("2\nO.O\n.X.", "strip", 2),
        ] {
            let (content, _) = Content::read(text, None).unwrap();
            assert_eq!((content.game.id(), content.batch.cases.len()), (game, cases), "{text}");
        }
    }
}
