//! The file that a command works on.

use std::{num::NonZeroUsize, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{
    files::{self, Content, Format},
    games::{AnyGame, Setup},
    playback::Method,
    text::{counted, warn},
};

pub struct Input {
    name: String,
    pub content: Content,
    pub format: Format,
}

impl Input {
    /// `-` is standard input.
    pub fn read(path: &Path, game: Option<&'static dyn AnyGame>) -> Result<Self> {
        Ok(Self::read_with_text(path, game)?.0)
    }

    pub fn read_with_text(
        path: &Path,
        game: Option<&'static dyn AnyGame>,
    ) -> Result<(Self, String)> {
        let name =
            if path == "-" { "standard input".to_owned() } else { path.display().to_string() };
        let text = files::load_text(path).context(name.clone())?;
        if game.is_none()
            && let Some([taken, other]) =
                files::two_readings(&text).map(|games| games.map(AnyGame::id))
        {
            warn(format_args!(
                "{name}: read as the {taken} game; for the {other} game, add --game {other}"
            ));
        }
        let (content, format) = Content::read(&text, game).context(name.clone())?;
        let input = Self { name, content, format };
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
        Ok((input, text))
    }

    pub fn numbers(&self) -> impl Iterator<Item = NonZeroUsize> + use<> {
        (1..=self.content.batch.cases.len()).filter_map(NonZeroUsize::new)
    }

    /// The case with this number, if it is a legal position.
    pub fn position(&self, case: NonZeroUsize) -> Result<&dyn Setup> {
        let (name, cases) = (&self.name, &self.content.batch.cases);
        let setup = cases.get(case.get() - 1).with_context(|| {
            format!("{name}: there is no case {case}; it has {}", counted(cases.len(), "case"))
        })?;
        setup.check().with_context(|| self.place(case))?;
        Ok(&**setup)
    }

    /// The method that was asked for, or else the one that decides the file as it was saved.
    pub fn method(&self, asked: Option<Method>) -> Result<Method> {
        let Content { game, view, .. } = self.content;
        let method = asked.unwrap_or(game.deciding_method(view.plan.method));
        ensure!(
            game.profile().methods.contains(&method),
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
