//! The file that a command works on.

use std::{num::NonZeroUsize, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};

use crate::{
    files::{self, Content, Format},
    games::{Game, Position},
    playback::Method,
    text::{counted, warn},
};

pub struct Input {
    name: String,
    pub content: Content,
    pub format: Format,
}

/// A file's text, not yet read as any game.
pub struct Unread {
    name: String,
    pub text: String,
    game: Option<&'static dyn Game>,
}

impl Unread {
    /// `-` is standard input.
    pub fn load(path: &Path, game: Option<&'static dyn Game>) -> Result<Self> {
        let name =
            if path == "-" { "standard input".to_owned() } else { path.display().to_string() };
        let text = files::load_text(path).context(name.clone())?;
        if game.is_none()
            && let Some([taken, other]) =
                files::two_readings(&text).map(|games| games.map(Game::id))
        {
            warn(format_args!(
                "{name}: read as the {taken} game; for the {other} game, add --game {other}"
            ));
        }
        Ok(Self { name, text, game })
    }

    pub fn read(self) -> Result<Input> {
        let (content, format) = Content::read(&self.text, self.game).context(self.name.clone())?;
        let input = Input { name: self.name, content, format };
        input
            .content
            .warnings
            .iter()
            .for_each(|warning| warn(format_args!("{}: {warning}", input.name)));
        for (case, setup) in input.numbers().zip(&input.content.batch.cases) {
            setup
                .warnings()
                .iter()
                .for_each(|warning| warn(format_args!("{}: {warning}", input.place(case))));
        }
        Ok(input)
    }
}

impl Input {
    pub fn read(path: &Path, game: Option<&'static dyn Game>) -> Result<Self> {
        Unread::load(path, game)?.read()
    }

    pub fn numbers(&self) -> impl Iterator<Item = NonZeroUsize> + use<> {
        (1..=self.content.batch.cases.len()).filter_map(NonZeroUsize::new)
    }

    /// The position of the case with this number.
    pub fn position(&self, case: NonZeroUsize) -> Result<Arc<dyn Position>> {
        let (name, cases) = (&self.name, &self.content.batch.cases);
        let setup = cases.get(case.get() - 1).with_context(|| {
            format!("{name}: there is no case {case}; it has {}", counted(cases.len(), "case"))
        })?;
        setup.position().with_context(|| self.place(case))
    }

    /// The method that was asked for, or else the one that decides the file as it was saved.
    pub fn method(&self, asked: Option<Method>) -> Result<Method> {
        let Content { game, view, .. } = self.content;
        let method = asked.unwrap_or(game.deciding_method(view.plan.method));
        ensure!(
            game.methods().contains(&method),
            "the {} game is not solved by that method",
            game.id()
        );
        Ok(method)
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
