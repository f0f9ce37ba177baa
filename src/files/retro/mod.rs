//! The `.retro` document: TOML that a person can read and diff. docs/formats.md describes it.

#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, num::NonZeroUsize, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::Spanned;

use super::{Content, LessonScene, SceneText, View, toml_fault};
use crate::{
    games::{self, AnyGame, Batch, Settings, Setup, Shown, Start},
    playback::{
        Breakpoint, Extent, Marks, Method, PanelSet, Plan, Scope, StageView, Stride, TableAxes,
    },
    text::{Line, Piece, Syntax, TextError, keyword, m, opening_lines, without_heading},
};

/// Format 2 adds tables, and scripts with parameters, sums or another start. A document with none of
/// those is written as format 1.
const NEWEST_FORMAT: i64 = 2;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    over: Option<Spanned<Vec<String>>>,
    #[serde(skip_serializing_if = "String::is_empty")]
    guess: String,
}

impl Default for SavedView {
    fn default() -> Self {
        Self {
            case: unplaced(NonZeroUsize::MIN),
            step: 0,
            states: Scope::All,
            method: None,
            bug: None,
            over: None,
            guess: String::new(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCase {
    board: Spanned<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    parameters: BTreeMap<String, serde_json::Value>,
    start: Option<Start>,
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
    pieces: Option<Spanned<Vec<usize>>>,
    over: Option<Spanned<Vec<String>>>,
    show: Option<Shown>,
    #[serde(default)]
    panels: PanelSet,
    selected: Option<String>,
    board: Spanned<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    parameters: BTreeMap<String, serde_json::Value>,
    start: Option<Start>,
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
    if !(1..=NEWEST_FORMAT).contains(format.get_ref()) {
        let cause = if *format.get_ref() > NEWEST_FORMAT {
            m!("retro-newer", format = format.to_string(), own = NEWEST_FORMAT.to_string())
        } else {
            m!("retro-other-format", format = format.to_string(), own = NEWEST_FORMAT.to_string())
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

    let marks = cases
        .iter()
        .map(|case| Marks { breakpoints: case.breakpoints.clone(), watched: case.watch.clone() })
        .collect();
    let cases = cases.into_iter().map(|SavedCase { board, parameters, start, .. }| {
        read_case(&board, Settings { parameters, start }, game, text)
    });
    let batch = Batch { judge_id, cases: cases.collect::<Result<_, _>>()? };
    let plan = read_plan(game, &*batch.cases[case - 1], &view, text)?;
    let scenes =
        scenes.into_iter().map(|scene| read_scene(scene, game, text)).collect::<Result<_, _>>()?;
    Ok(Content {
        guess: view.guess,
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
    setup: &dyn Setup,
    view: &SavedView,
    document: &str,
) -> Result<Plan, TextError> {
    let method = view.method.clone().unwrap_or_else(|| unplaced(setup.usual_method()));
    if !game.profile().methods.contains(method.get_ref()) {
        return Err(TextError::at_offset(
            document,
            method.span().start,
            m!("retro-wrong-method", game = game.id()),
        ));
    }
    let bug = view.bug.as_ref().map(|id| {
        let cause = || m!("retro-unknown-bug", game = game.id(), bug = id.get_ref());
        let known = game.bug(id.get_ref()).map(|bug| bug.id);
        known.ok_or_else(|| TextError::at_offset(document, id.span().start, cause()))
    });
    let table = view.over.as_ref().map(|over| {
        Extent::read(over.get_ref())
            .map_err(|cause| TextError::at_offset(document, over.span().start, cause))
    });
    let (method, scope) = (method.into_inner(), view.states);
    Ok(Plan { method, scope, bug: bug.transpose()?, table: table.transpose()? })
}

fn saved_plan(plan: Plan, setup: &dyn Setup) -> SavedView {
    SavedView {
        states: plan.scope,
        method: (plan.method != setup.usual_method()).then(|| unplaced(plan.method)),
        bug: plan.bug.map(|id| unplaced(id.to_owned())),
        over: plan.table.map(|extent| unplaced(extent.texts())),
        ..SavedView::default()
    }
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
    let axes = scene.pieces.map(|pieces| {
        let fault = || TextError::at_offset(document, pieces.span().start, m!("retro-pieces"));
        TableAxes::from_numbers(pieces.get_ref()).ok_or_else(fault)
    });
    let SavedScene { board, parameters, start, states, method, bug, over, .. } = scene;
    let setup = read_case(&board, Settings { parameters, start }, game, document)?;
    let view = SavedView { states, method, bug, over, ..SavedView::default() };
    Ok(LessonScene {
        game,
        plan: read_plan(game, &*setup, &view, document)?,
        setup,
        shown: scene.show,
        step,
        until,
        then,
        stride,
        view: scene.stage,
        axes: axes.transpose()?.unwrap_or_default(),
        panels,
        selected,
        text: SceneText { title, note, question, answer },
    })
}

fn saved_scene(scene: &LessonScene, usual: &dyn AnyGame) -> SavedScene {
    let LessonScene {
        game,
        setup,
        plan,
        step,
        until,
        then,
        stride,
        view,
        axes,
        shown,
        panels,
        selected,
        text,
    } = scene.clone();
    let SceneText { title, note, question, answer } = text;
    let SavedView { states, method, bug, over, .. } = saved_plan(plan, &*setup);
    let Settings { parameters, start } = setup.settings().cloned().unwrap_or_default();
    SavedScene {
        title,
        note,
        question,
        answer,
        game: (game.id() != usual.id()).then(|| unplaced(game.id().to_owned())),
        method,
        bug,
        states,
        show: shown.filter(|_| over.is_some()),
        over,
        parameters,
        start,
        step,
        until,
        then,
        stride,
        stage: view,
        pieces: (view == Some(StageView::Table) && !is_default(&axes))
            .then(|| unplaced(axes.numbers())),
        panels,
        selected,
        board: unplaced(setup.saved_text()),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    toml::from_str(text).map_err(|error| toml_fault::explain(&error, text))
}

fn read_case(
    board: &Spanned<String>,
    settings: Settings,
    game: &dyn AnyGame,
    document: &str,
) -> Result<Arc<dyn Setup>, TextError> {
    let setup = read_board(board, game, document)?;
    if is_default(&settings) {
        return Ok(setup);
    }
    let fault = || {
        TextError::at_offset(
            document,
            board.span().start,
            m!("retro-no-settings", game = game.id()),
        )
    };
    setup.with_settings(settings).ok_or_else(fault)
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
        let Settings { parameters, start } = setup.settings().cloned().unwrap_or_default();
        SavedCase {
            board: unplaced(setup.saved_text()),
            parameters,
            start,
            watch: watched,
            breakpoints,
        }
    };
    let has_table = view.plan.table.is_some()
        || scenes
            .iter()
            .any(|scene| scene.view == Some(StageView::Table) || scene.plan.table.is_some());
    let setups = batch.cases.iter().chain(scenes.iter().map(|scene| &scene.setup));
    toml::to_string_pretty(&File {
        format: setups
            .map(|setup| setup.least_format())
            .fold(1 + u32::from(has_table), u32::max)
            .into(),
        game: unplaced(game.id().to_owned()),
        title: title.clone(),
        notes: notes.clone(),
        judge_id: batch.judge_id,
        view: SavedView {
            case: unplaced(NonZeroUsize::MIN.saturating_add(view.case)),
            step: view.step,
            guess: view.plan.table.map(|_| content.guess.clone()).unwrap_or_default(),
            ..saved_plan(view.plan, &*batch.cases[view.case])
        },
        cases: batch.cases.iter().enumerate().map(saved).collect(),
        scenes: scenes.iter().map(|scene| saved_scene(scene, *game)).collect(),
    })
}
