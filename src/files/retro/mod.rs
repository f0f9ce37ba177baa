//! The `.retro` document: TOML that a person can read and diff. docs/formats.md describes it.

use std::{num::NonZeroUsize, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::Spanned;

use super::{Content, LessonScene, SceneText, View, toml_fault};
use crate::{
    games::{self, AnyGame, Batch, Setup},
    playback::{Breakpoint, Marks, Method, PanelSet, Plan, Scope, StageView, Stride},
    text::{Line, Piece, Syntax, TextError, keyword, m, opening_lines, without_heading},
};

const FORMAT: i64 = 1;
/// Of keys and punctuation, which take the parser a hundred times their size in memory.
const MOST_CODE_MEBIBYTES: usize = 8;
const TOML: Syntax = Syntax {
    comments: &[["#", "\n"]],
    strings: &[("\"\"\"", true), ("'''", false), ("\"", true), ("'", false)],
};

/// Read first and alone, because a newer format may have keys that this one does not know.
#[derive(Deserialize)]
struct Version {
    format: Spanned<i64>,
}

/// Unknown keys are refused: a misspelt one would otherwise vanish at the next save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: i64,
    game: Spanned<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    notes: String,
    #[serde(default, skip_serializing_if = "is_default")]
    judge_id: u32,
    #[serde(default)]
    view: SavedView,
    #[serde(default, rename = "case")]
    cases: Vec<SavedCase>,
    #[serde(default, rename = "scene", skip_serializing_if = "Vec::is_empty")]
    scenes: Vec<SavedScene>,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedView {
    case: Spanned<NonZeroUsize>,
    step: u64,
    states: Scope,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Spanned<Method>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bug: Option<Spanned<String>>,
}

impl Default for SavedView {
    fn default() -> Self {
        Self {
            case: unplaced(NonZeroUsize::MIN),
            step: 0,
            states: Scope::All,
            method: None,
            bug: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCase {
    board: Spanned<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    watch: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", rename = "breakpoint")]
    breakpoints: Vec<Breakpoint>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedScene {
    #[serde(default, skip_serializing_if = "is_default")]
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    question: String,
    #[serde(default, skip_serializing_if = "is_default")]
    answer: String,
    game: Option<Spanned<String>>,
    method: Option<Spanned<Method>>,
    bug: Option<Spanned<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    states: Scope,
    #[serde(default)]
    step: u64,
    until: Option<u64>,
    then: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    stride: Stride,
    stage: Option<StageView>,
    #[serde(default)]
    panels: PanelSet,
    selected: Option<String>,
    board: Spanned<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

pub fn recognises(text: &str) -> bool {
    let lines = opening_lines(text);
    let first = lines.iter().map(Line::plain).find(|line| !line.starts_with('#'));
    matches!(
        first.as_ref().and_then(|line| line.split('=').next()).map(str::trim),
        Some("format" | "game" | "title" | "notes" | "judge_id" | "[view]" | "[[case]]")
    )
}

pub fn has_comments(text: &str) -> bool {
    recognises(text) && TOML.pieces(text).any(|(piece, _)| piece == Piece::Comment)
}

pub fn check_size(text: &str) -> Result<(), TextError> {
    let (most, mut offset, mut code) = (MOST_CODE_MEBIBYTES << 20, 0, 0);
    if text.len() <= most {
        return Ok(());
    }
    for (piece, own) in TOML.pieces(text) {
        code += if piece == Piece::Code { own.len() } else { 0 };
        if code > most {
            return Err(TextError::at_offset(
                text,
                offset,
                m!("retro-too-large", most = MOST_CODE_MEBIBYTES),
            ));
        }
        offset += own.len();
    }
    Ok(())
}

pub fn read(text: &str, expected: Option<&dyn AnyGame>) -> Result<Content, TextError> {
    let text = without_heading(text);
    check_size(&text)?;
    TOML.read(&text, |text| read_plain(text, expected))
}

fn read_plain(text: &str, expected: Option<&dyn AnyGame>) -> Result<Content, TextError> {
    let fault = |offset, cause| TextError::at_offset(text, offset, cause);
    let Version { format } = parse(text)?;
    if *format.get_ref() != FORMAT {
        let cause = if *format.get_ref() > FORMAT {
            m!("retro-newer", format = format.to_string(), own = FORMAT.to_string())
        } else {
            m!("retro-other-format", format = format.to_string(), own = FORMAT.to_string())
        };
        return Err(fault(format.span().start, cause));
    }

    let File { game: id, title, notes, judge_id, view, cases, scenes, .. } = parse(text)?;
    let game = read_game(&id, text)?;
    if let Some(expected) = expected.filter(|expected| expected.id() != game.id()) {
        let cause = m!("retro-other-game", game = game.id(), expected = expected.id());
        return Err(fault(id.span().start, cause));
    }
    if cases.is_empty() {
        return Err(fault(text.len(), m!("retro-no-case")));
    }
    let case = view.case.get_ref().get();
    if case > cases.len() {
        let cause = m!("retro-no-such-case", case = case, count = cases.len());
        return Err(fault(view.case.span().start, cause));
    }

    let plan = read_plan(game, view.method, view.states, view.bug, text)?;
    let marks = cases
        .iter()
        .map(|case| Marks { breakpoints: case.breakpoints.clone(), watched: case.watch.clone() })
        .collect();
    let cases = cases.iter().map(|case| read_board(&case.board, game, text));
    let batch = Batch { judge_id, cases: cases.collect::<Result<_, _>>()? };
    let scenes =
        scenes.into_iter().map(|scene| read_scene(scene, game, text)).collect::<Result<_, _>>()?;
    Ok(Content {
        game,
        title,
        notes,
        batch,
        marks,
        scenes,
        view: View { case: case - 1, step: view.step, plan },
        warnings: Vec::new(),
    })
}

fn read_game(id: &Spanned<String>, document: &str) -> Result<&'static dyn AnyGame, TextError> {
    games::by_id(&keyword(id.get_ref())).ok_or_else(|| {
        let cause = m!(
            "retro-unknown-game",
            game = id.get_ref(),
            known = games::ALL.map(AnyGame::id).join(", ")
        );
        TextError::at_offset(document, id.span().start, cause)
    })
}

fn read_plan(
    game: &dyn AnyGame,
    method: Option<Spanned<Method>>,
    scope: Scope,
    bug: Option<Spanned<String>>,
    document: &str,
) -> Result<Plan, TextError> {
    let method = method.unwrap_or_else(|| unplaced(game.usual_method()));
    if !game.profile().methods.contains(method.get_ref()) {
        return Err(TextError::at_offset(
            document,
            method.span().start,
            m!("retro-wrong-method", game = game.id()),
        ));
    }
    let bug = bug.map(|id| {
        let cause = || m!("retro-unknown-bug", game = game.id(), bug = id.get_ref());
        let known = game.bug(id.get_ref()).map(|bug| bug.id);
        known.ok_or_else(|| TextError::at_offset(document, id.span().start, cause()))
    });
    Ok(Plan { method: method.into_inner(), scope, bug: bug.transpose()? })
}

fn read_scene(
    scene: SavedScene,
    usual: &'static dyn AnyGame,
    document: &str,
) -> Result<LessonScene, TextError> {
    let SavedScene {
        title,
        note,
        question,
        answer,
        step,
        until,
        then,
        stride,
        panels,
        selected,
        ..
    } = scene;
    let game = scene.game.map_or(Ok(usual), |id| read_game(&id, document))?;
    Ok(LessonScene {
        game,
        setup: read_board(&scene.board, game, document)?,
        plan: read_plan(game, scene.method, scene.states, scene.bug, document)?,
        step,
        until,
        then,
        stride,
        view: scene.stage,
        panels,
        selected,
        text: SceneText { title, note, question, answer },
    })
}

fn saved_scene(scene: &LessonScene, usual: &dyn AnyGame) -> SavedScene {
    let LessonScene { game, setup, plan, step, until, then, stride, view, panels, selected, text } =
        scene.clone();
    let SceneText { title, note, question, answer } = text;
    SavedScene {
        title,
        note,
        question,
        answer,
        game: (game.id() != usual.id()).then(|| unplaced(game.id().to_owned())),
        method: (plan.method != game.usual_method()).then(|| unplaced(plan.method)),
        bug: plan.bug.map(|id| unplaced(id.to_owned())),
        states: plan.scope,
        step,
        until,
        then,
        stride,
        stage: view,
        panels,
        selected,
        board: unplaced(setup.saved_text()),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    toml::from_str(text).map_err(|error| toml_fault::explain(&error, text))
}

/// Reads a board, and places any fault in the document rather than in the string.
fn read_board(
    board: &Spanned<String>,
    game: &dyn AnyGame,
    document: &str,
) -> Result<Arc<dyn Setup>, TextError> {
    game.read_saved(board.get_ref()).map_err(|TextError { line, column, cause }| {
        // With escapes in it, the string has no copy in the document to point into.
        let Some(offset) = document[board.span()].find(board.get_ref().as_str()) else {
            let cause = m!("retro-in-board", line = line, cause = cause);
            return TextError::at_offset(document, board.span().start, cause);
        };
        let first = TextError::at_offset(document, board.span().start + offset, cause);
        let indent = if line == 1 { first.column - 1 } else { 0 };
        TextError { line: first.line + line - 1, column: indent + column, ..first }
    })
}

pub fn write(content: &Content) -> Result<String, toml::ser::Error> {
    let Content { game, title, notes, batch, marks, scenes, view, .. } = content;
    let saved = |(place, setup): (usize, &Arc<dyn Setup>)| {
        let Marks { breakpoints, watched } = marks.get(place).cloned().unwrap_or_default();
        SavedCase { board: unplaced(setup.saved_text()), watch: watched, breakpoints }
    };
    toml::to_string_pretty(&File {
        format: FORMAT,
        game: unplaced(game.id().to_owned()),
        title: title.clone(),
        notes: notes.clone(),
        judge_id: batch.judge_id,
        view: SavedView {
            case: unplaced(NonZeroUsize::MIN.saturating_add(view.case)),
            step: view.step,
            states: view.plan.scope,
            method: (view.plan.method != game.usual_method()).then(|| unplaced(view.plan.method)),
            bug: view.plan.bug.map(|id| unplaced(id.to_owned())),
        },
        cases: batch.cases.iter().enumerate().map(saved).collect(),
        scenes: scenes.iter().map(|scene| saved_scene(scene, *game)).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "format = 1\ngame = \"pawn\"\n";

    #[test]
    fn awkward_words_and_a_half_finished_board_survive_a_save() {
        let mut content = read(&format!("{HEAD}[[case]]\nboard = '.#X'"), None).unwrap();
        content.title = "\"\"\" 过河卒 \\n ＡＢ".to_owned();
        content.notes = "```\n'''\r\n[[case]]\nformat = 2\u{0}\n```\n".to_owned();
        (content.view.step, content.view.plan.scope) = (12, Scope::Reachable);

        let (reread, _) = Content::read(&write(&content).unwrap(), None).unwrap();
        assert_eq!((reread.title, reread.notes), (content.title, content.notes));
        assert_eq!((reread.view, &*reread.batch.cases[0].text()), (content.view, ".#X\n"));
    }

    #[test]
    fn each_fault_is_placed_in_the_document() {
        for (rest, message) in [
            (
                "[[case]]\nboard = \"\"\"\nO.O\n.?.\n\"\"\"",
                "line 6, column 2: unexpected character",
            ),
            ("[[case]]\nboard = \"O?O\"", "line 4, column 11: unexpected character"),
            ("[[case]]\nboard = \"O.O\\n?\"", "line 4, column 9: in line 2 of this board"),
            (
                "titel = 'x'",
                "line 3, column 1: there is no key `titel` here; the keys are format, game,",
            ),
            ("[view]\ncase = 2\n[[case]]\nboard = 'X'", "line 4, column 8: there is no case 2"),
            ("", "line 3, column 1: the document has no [[case]]"),
            (
                "[view]\nbug = 'typo'\n[[case]]\nboard = 'X'",
                "line 4, column 7: the pawn game has no bug",
            ),
            (
                "[[case]]\nboard = 'X'\n[[case.breakpoint]]\nwhen = 'never'",
                "line 6, column 8: 'never' is not one of decided, popped,",
            ),
        ] {
            let error = read(&format!("{HEAD}{rest}"), None).err().unwrap().to_string();
            assert!(error.starts_with(message), "{rest:?} gave {error:?}");
        }
    }

    #[test]
    fn the_parsers_faults_are_told_in_our_words() {
        for (rest, cause) in [
            ("[[case]]", "`board = …` is missing"),
            ("title = 3", "`title` should be text in quotes"),
            ("judge_id = -1", "`judge_id` should be a whole number"),
            ("[view]\nstep = 'x'", "`step` should be a whole number"),
            ("[view]\ncase = 0", "`case` should be a whole number from 1"),
            ("[view]\nmethod = 2", "`method` should be text in quotes"),
            ("[view]\nmethod = 'bfs'", "'bfs' is not one of search, grundy, misere"),
            ("view = 1", "`view` should be a section"),
            ("[case]\nboard = 'X'", "takes double brackets"),
            ("[[view]]\nstep = 1", "takes single brackets"),
            ("[[case]]\nboard = 'X'\nwatch = 'a'", "`watch` should be a list"),
            ("[[case]]\nboard = 'X'\n[[case.breakpoint]]\nwhen = 'start'\nx = 1", "no key `x`"),
            ("game = 'strip'", "`game` is given twice"),
            ("title = \"C:\\dir\"", "a backslash"),
            ("title = \"open", "no closing quote"),
            ("notes = \"\"\"\nopen", "no closing quote"),
            ("[view", "a bracket"),
            ("title = Hello", "needs quotes"),
            ("judge_id = 007", "not a number"),
            ("O.O\n.X.", "expected `key = value`"),
        ] {
            let error = read(&format!("{HEAD}{rest}"), None).err().unwrap();
            assert!(error.line > 2 && error.to_string().contains(cause), "{rest:?} gave {error}");
        }
    }

    #[test]
    fn a_newer_format_is_refused_by_its_number_and_not_by_its_keys() {
        let error = read("format = 2\nscenes = []", None).err().unwrap();
        assert!(error.to_string().ends_with("needs a newer Retroscope"));
    }
}
