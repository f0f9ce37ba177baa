//! What a file holds, and the two formats that it can be in.

use std::path::Path;

use super::{Cue, FileError, decode::tidy, retro};
use crate::{
    games::{self, Batch, Game, Written},
    playback::{Marks, Method, Plan, Scope},
    text::{Line, Sample, TextError, all_lines, opening, opening_lines, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A `.retro` document, which holds everything.
    Document,
    /// One of the game's own formats, by its extension. It holds only the cases.
    Plain(&'static str),
}

impl Format {
    /// Those that `game` can be saved in.
    pub fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        [Self::Document].into_iter().chain(game.extensions().iter().copied().map(Self::Plain))
    }

    /// Such as `.retro or .in`.
    pub fn list(game: &dyn Game) -> String {
        Self::all(game)
            .map(|format| format!(".{}", format.extension()))
            .collect::<Vec<_>>()
            .join(t!("file-format-or"))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Document => "retro",
            Self::Plain(extension) => extension,
        }
    }

    pub fn named_by(path: &Path, game: &dyn Game) -> Option<Self> {
        let extension = path.extension()?;
        Self::all(game).find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// Where the reader was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// From 0.
    pub case: usize,
    pub step: u64,
    pub plan: Plan,
}

#[derive(Clone)]
pub struct Content {
    pub game: &'static dyn Game,
    pub title: String,
    pub notes: String,
    pub batch: Batch,
    /// Of each case in turn. The list may end early.
    pub marks: Vec<Marks>,
    /// The scenes, if it is a lesson.
    pub cues: Vec<Cue>,
    pub view: View,
    /// About the file as a whole. Each case has its own.
    pub warnings: Vec<String>,
}

impl Content {
    fn new(game: &'static dyn Game, batch: Batch) -> Self {
        let view = View { case: 0, step: 0, plan: Plan::new(game.usual_method(), Scope::All) };
        Self {
            game,
            title: String::new(),
            notes: String::new(),
            batch,
            marks: Vec::new(),
            cues: Vec::new(),
            view,
            warnings: Vec::new(),
        }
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
        Self::read_plain(&text, game).or_else(|error| {
            let Some(sample) = Sample::of(&text) else { return Err(error) };
            let (mut content, format) = Self::read_plain(sample.input, game)
                .map_err(|own| if plain_game(&text).is_some() { error } else { own })?;
            let next = sample.next_input.map(|line| line.error_at_start(t!("file-next-sample")));
            content.warnings.extend(next.map(|warning| warning.to_string()));
            Ok((content, format))
        })
    }

    fn read_plain(
        text: &str,
        game: Option<&'static dyn Game>,
    ) -> Result<(Self, Format), TextError> {
        let game = game.map_or_else(|| guess_game(text), Ok)?;
        let batch = game.read_batch(text).map_err(|error| blaming_heading(error, text))?;
        Ok((Self::new(game, batch), Format::Plain(game.extension_of(text))))
    }

    /// Whether reading `text` leaves out a sample's output.
    pub(super) fn has_output(text: &str) -> bool {
        !retro::recognises(text)
            && Sample::of(text).is_some()
            && Self::read_plain(text, None).is_err()
    }

    /// Like [`Self::read`], but a lone board of `game` may be half-finished.
    pub fn read_unfinished(text: &str, game: &'static dyn Game) -> Result<Self, TextError> {
        Self::read(text, Some(game)).map(|(content, _)| content).or_else(|error| {
            Ok(Self::new(game, game.read_setup(&tidy(text)).map_err(|_| error)?.into()))
        })
    }

    pub fn write(&self, format: Format) -> Result<Written, FileError> {
        let Format::Plain(extension) = format else {
            let text = retro::write(self)?;
            retro::check_size(&text).map_err(|error| FileError::Unfit(error.cause))?;
            return Ok(text.into());
        };
        for (case, setup) in (1..).zip(&self.batch.cases) {
            setup.position().map_err(|fault| FileError::Unfinished { case, fault })?;
        }
        let mut written =
            self.game.write_batch(&self.batch, extension).map_err(FileError::Unfit)?;
        written.omitted.extend(self.has_words().then_some(t!("file-omits-words")));
        written.omitted.extend((!self.cues.is_empty()).then_some(t!("omitted-scenes")));
        let is_misere = self.view.plan.method == Method::Misere;
        written.omitted.extend(is_misere.then_some(t!("file-omits-misere")));
        written.omitted.extend(self.has_marks().then_some(t!("file-omits-marks")));
        Ok(written)
    }

    pub fn is_one_bare_case(&self) -> bool {
        self.batch.cases.len() == 1
            && !self.has_words()
            && !self.has_marks()
            && self.cues.is_empty()
    }

    fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| *marks != Marks::default())
    }

    fn has_words(&self) -> bool {
        !(self.title.is_empty() && self.notes.is_empty())
    }
}

/// What `solve` prints for `text`, if its game has a quick way to it. See [`Game::all_answers`].
pub fn all_answers(text: &str, game: Option<&'static dyn Game>) -> Option<String> {
    game.or_else(|| guess_game(text).ok())?.all_answers(text)
}

/// The game that is guessed for `text` and another that it might be meant for, if there is one.
pub fn two_readings(text: &str) -> Option<[&'static dyn Game; 2]> {
    let text = tidy(opening(text));
    let text = Sample::of(&text).map_or(&*text, |sample| sample.input);
    let lines = opening_lines(text);
    // A header settles it.
    lines.first().filter(|first| !first.starts_with_digit() && plain_game(text).is_none())?;
    let guess = guess_by(text, &lines).ok()?;
    let is_rival = |game: &&dyn Game| game.id() != guess.id() && game.is_rival_for(&lines);
    Some([guess, games::ALL.into_iter().find(is_rival)?])
}

fn blaming_heading(error: TextError, text: &str) -> TextError {
    let is_dot = |line: &Line<'_>| line.typed().contains(['>', '[']);
    match all_lines(text).nth(error.line - 1).filter(|line| line.is_heading() && !is_dot(line)) {
        Some(line) if error.line > 1 => line.error_at_start(t!("file-late-heading")),
        _ => error,
    }
}

fn plain_game(text: &str) -> Option<&'static dyn Game> {
    games::ALL.into_iter().find(|game| game.is_plainly(opening(text)))
}

fn guess_game(text: &str) -> Result<&'static dyn Game, TextError> {
    guess_by(text, &opening_lines(text))
}

fn guess_by(text: &str, lines: &[Line<'_>]) -> Result<&'static dyn Game, TextError> {
    let first = lines.first().ok_or_else(|| TextError::new(1, 1, t!("file-no-board")))?;
    plain_game(text)
        .or_else(|| games::ALL.into_iter().find(|game| game.recognises(opening(text), lines)))
        .ok_or_else(|| first.error_at_start(t!("file-unknown-game")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rows_with_no_header_and_no_wall_have_two_readings() {
        let readings = |text| two_readings(text).map(|games| games.map(Game::id));
        assert_eq!(readings("O.O\n.X."), Some(["pawn", "strip"]));
        for text in ["OXO", "O.O\nX.X", "O.O\n.X"] {
            assert_eq!(readings(text), Some(["strip", "pawn"]), "{text}");
        }
        for text in ["2\nO.O\n.X.", "O#O\n.X.", "OO\n.X", "X..", "..\nX..", "nim 3", ""] {
            assert_eq!(readings(text), None, "{text}");
        }
    }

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
            ("2 0", "graph", 1),
            ("2 1\n1 2", "graph", 1),
            ("// #1\ndigraph { a [color=\"#000\"] }", "graph", 1),
            ("digraph { \"........\" -> \"X.......\" }", "graph", 1),
            ("digraph { \"..#.....\" ->\n\"O.#.....\" }", "graph", 1),
            ("digraph { a [label=\"fn f()\"] }", "graph", 1),
            ("const ROWS = [\"........\", \"........\"];\nfn start() {}", "rules", 1),
            ("const B = `##########\nO.X.O\n`; fn start() {}", "rules", 1),
            ("0 1 {}", "graph", 1),
            ("Sample Input\n2\n...\nX..\n\nSample Output\nCase 1: Yes\nCase 2: No", "strip", 2),
            ("Input\tOutput\n1\n...\nCase 1: Yes", "strip", 1),
            ("输入 #1\n```\n0 1\n1 3\nOXO\n```\n输出 #1\n```\nBlack 0\n```", "pawn", 1),
            ("2 1\n1 2\nOutput:\n1 2", "graph", 1),
            ("digraph {\noutput\n}", "graph", 1),
            ("nim 3 4", "heaps", 1),
            ("// X.O.X\nfn start() {}", "rules", 1),
            ("//v1.0\nfn start() {}", "rules", 1),
            (".7 1", "heaps", 1),
            ("4.72 10", "heaps", 1),
            ("// Example\nfn start() {\nboard = #{};\n}", "rules", 1),
        ] {
            let (content, _) = Content::read(text, None).unwrap();
            assert_eq!((content.game.id(), content.batch.cases.len()), (game, cases), "{text}");
        }
    }
}
