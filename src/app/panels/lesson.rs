//! A lesson's scenes: adding, reordering and writing them.

use std::sync::Arc;

use egui::{Button, Label, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2};

use super::PanelContext;
use crate::{
    app::{
        action::Action,
        widgets::{callout, panel_choices, primary_button, remove_button, segmented},
    },
    document::{Command, Standing},
    draw::{Icon, Tone, icon_button},
    files::{Cue, Script},
    games,
    text::{shortened, t},
};

const ROW: f32 = 23.0;

/// `view` is what the window shows, as a scene.
pub fn show(ui: &mut Ui, view: &Cue, cx: &mut PanelContext<'_>) {
    let has_scenes = !cx.document.cues().is_empty();
    ui.horizontal_wrapped(|ui| {
        if has_scenes && ui.add(primary_button(ui, t!("lesson-present"))).clicked() {
            cx.request(Action::Present);
        }
        cx.action_button(ui, Action::AddScene, t!("action-add-scene"));
    });
    if !has_scenes {
        ui.weak(t!("lesson-introduction"));
        return;
    }
    list(ui, cx);
    if let Some((place, cue)) = cx.document.cue().filter(|_| {
        cx.document.standing() == Standing::Scene && cx.document.cue_on_show().is_none()
    }) {
        callout(ui, Tone::Lost, |ui| {
            ui.label(t!("lesson-unsaved-board"));
            if ui.button(t!("lesson-use-board")).clicked() {
                let mut cues = cx.document.cues().to_vec();
                cues[place] = with_view(cue, view);
                cx.request(Command::SetCues { cues, current: Some(place), continues: false });
            }
        });
    }
    ui.separator();
    ScrollArea::vertical().id_salt("scene").auto_shrink(false).show(ui, |ui| {
        if let Some((place, cue)) = cx.document.cue() {
            let id = ui.scope_id().with("is editing");
            let is_editing = ui.data(|data| data.get_temp(id)).unwrap_or(false)
                || cue.script == Script::default();
            let is_editing = ui.horizontal(|ui| tools(ui, place, is_editing, cx)).inner;
            ui.data_mut(|data| data.insert_temp(id, is_editing));
            if is_editing { edit(ui, place, cue, view, cx) } else { read(ui, place, cue, cx) }
        }
    });
}

/// The scene's words and panels, on the board and at the step of `view`.
fn with_view(cue: &Cue, view: &Cue) -> Cue {
    let later = |step: &u64| {
        *step > view.step && Arc::ptr_eq(&cue.setup, &view.setup) && cue.plan == view.plan
    };
    Cue {
        script: cue.script.clone(),
        panels: cue.panels.clone(),
        until: cue.until.filter(later),
        then: cue.then.filter(later),
        ..view.clone()
    }
}

fn list(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let (cues, current) = (cx.document.cues(), cx.document.cue().map(|(place, _)| place));
    let id = ui.scope_id().with("listed scene");
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(current);
    ui.data_mut(|data| data.insert_temp(id, current));
    ScrollArea::vertical().id_salt("scenes").max_height(7.5 * ROW).auto_shrink([false, true]).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, cue) in cues.iter().enumerate() {
                let words = [&cue.script.title, &cue.script.note]
                    .into_iter()
                    .find(|words| !words.is_empty());
                let name = words.map_or_else(
                    || t!("lesson-scene", number = place + 1),
                    |words| shortened(words, 60),
                );
                let row =
                    Button::selectable(current == Some(place), name).right_text("").truncate();
                let row = ui.add(row.min_size(vec2(ui.available_width(), ROW)));
                if has_moved && current == Some(place) {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    cx.request(Command::ShowCue { place, is_at_end: false });
                }
            }
        },
    );
}

/// Returns whether the scene is being edited.
fn tools(ui: &mut Ui, place: usize, is_editing: bool, cx: &mut PanelContext<'_>) -> bool {
    let (cues, modes) =
        (cx.document.cues(), [(false, t!("lesson-read")), (true, t!("lesson-edit"))]);
    let is_editing = segmented(ui, is_editing, modes).unwrap_or(is_editing);
    for (way, name, other) in [
        (Vec2::UP, t!("lesson-earlier"), place.checked_sub(1)),
        (Vec2::DOWN, t!("lesson-later"), Some(place + 1)),
    ] {
        let other = other.filter(|&other| other < cues.len());
        if icon_button(ui, Icon::Arrow(way), 22.0, name, other.is_some()).clicked()
            && let Some(other) = other
        {
            let mut cues = cues.to_vec();
            cues.swap(place, other);
            cx.request(Command::SetCues { cues, current: Some(other), continues: false });
        }
    }
    if remove_button(ui, t!("lesson-remove")) {
        let cues = [&cues[..place], &cues[place + 1..]].concat();
        let current = cues.len().checked_sub(1).map(|last| last.min(place));
        cx.request(Command::SetCues { cues, current, continues: false });
        cx.request(current.map_or(Command::DismissVisitors, |place| Command::ShowCue {
            place,
            is_at_end: false,
        }));
    }
    is_editing
}

/// The scene's words as a student reads them.
fn read(ui: &mut Ui, place: usize, Cue { script, .. }: &Cue, cx: &mut PanelContext<'_>) {
    let scene = cx.document.scene().filter(|_| cx.document.cue_on_show().is_some());
    let words = |text: &str| {
        Label::new(
            RichText::new(scene.map_or_else(|| text.to_owned(), |scene| scene.quoted(text)))
                .size(15.0),
        )
    };
    ui.add(words(&script.note));
    if !script.question.is_empty() {
        callout(ui, Tone::Active, |ui| {
            ui.add(words(&script.question));
            ui.push_id(place, |ui| {
                ui.collapsing(t!("lesson-answer"), |ui| ui.add(words(&script.answer)))
            });
        });
    }
    ui.horizontal(|ui| {
        cx.action_button(ui, Action::Previous, t!("lesson-back"));
        cx.action_button(ui, Action::Next, t!("lesson-next"));
    });
}

fn edit(ui: &mut Ui, place: usize, before: &Cue, view: &Cue, cx: &mut PanelContext<'_>) {
    let mut cue = before.clone();
    let Script { title, note, question, answer } = &mut cue.script;
    for (text, name, rows) in [
        (title, t!("lesson-title"), 0),
        (note, t!("lesson-note"), 3),
        (question, t!("lesson-question"), 1),
        (answer, t!("lesson-answer"), 1),
    ] {
        let field = if rows == 0 {
            TextEdit::singleline(text)
        } else {
            TextEdit::multiline(text).desired_rows(rows)
        };
        ui.add(field.hint_text(name).desired_width(f32::INFINITY).margin(5)).accessible_name(name);
    }
    let quoted = |text: &str| {
        cx.document.cue_on_show().and(cx.document.scene()).map(|scene| scene.quoted(text))
    };
    let is_unknown = [&cue.script.note, &cue.script.question, &cue.script.answer]
        .iter()
        .any(|text| quoted(text).is_some_and(|text| text.contains("[[")));
    let hint = RichText::new(t!("lesson-quoting")).size(12.0);
    ui.label(if is_unknown { hint.color(ui.visuals().error_fg_color) } else { hint.weak() });
    panel_choices(ui, &mut cue.panels);
    ui.label(match cue.until {
        Some(until) => t!("lesson-steps", from = cue.step, until = until),
        None => t!("lesson-step", step = cue.step),
    });
    if let Some(then) = cue.then {
        ui.label(t!("lesson-then", step = then));
    }
    let mut is_moved = false;
    ui.horizontal_wrapped(|ui| {
        if ui.button(t!("lesson-update")).on_hover_text(t!("lesson-update-hint")).clicked() {
            (cue, is_moved) = (with_view(&cue, view), true);
        }
        let end = ui.add_enabled(
            cx.document.cue_on_show().is_some() && view.step >= cue.step,
            Button::new(t!("lesson-end-here")),
        );
        if end.on_hover_text(t!("lesson-end-here-hint")).clicked() {
            (cue.until, cue.stride, is_moved) =
                (Some(view.step).filter(|&until| until > cue.step), view.stride, true);
        }
        let answer = ui.add_enabled(
            cx.document.cue_on_show().is_some() && !cue.script.answer.is_empty(),
            Button::new(t!("lesson-answer-here")),
        );
        if answer.on_hover_text(t!("lesson-answer-here-hint")).clicked() {
            (cue.then, is_moved) = (Some(view.step), true);
        }
        ui.menu_button(t!("lesson-other-game"), |ui| {
            for game in games::ALL.into_iter().filter(|game| ui.button(game.name()).clicked()) {
                cx.request(Command::Sketch(game, game.blank()));
            }
        });
    });
    if is_moved || (&cue.script, &cue.panels) != (&before.script, &before.panels) {
        let (mut cues, continues) = (cx.document.cues().to_vec(), cue.script != before.script);
        cues[place] = cue;
        cx.request(Command::SetCues { cues, current: Some(place), continues });
    }
}
