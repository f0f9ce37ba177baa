//! A lesson's scenes: adding, reordering and writing them.

use egui::{Align, Button, Label, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2};

use crate::{
    app::{
        action::Action,
        filing::Purpose,
        panels::context::PanelContext,
        request::{Arrival, Request},
        widgets::{
            callout, complaint, icon_button, panel_choices, primary_button, remove_button,
            segmented,
        },
        workspace::Workspace,
    },
    document::Command,
    draw::{Icon, Tone},
    files::{BuiltIn, LessonScene, SceneText},
    games,
    playback::StageView,
    text::{m, shortened, t},
};

const ROW: f32 = 25.0;

/// `view` is what the window shows, as a scene.
pub fn show(ui: &mut Ui, view: &LessonScene, is_writing: &mut bool, cx: &mut PanelContext<'_>) {
    let has_scenes = !cx.document.scenes().is_empty();
    ui.horizontal_wrapped(|ui| {
        if has_scenes && ui.add(primary_button(ui, t!("lesson-present"))).clicked() {
            cx.request(Action::Present);
        }
        cx.action_button(ui, Action::AddScene, t!("action-add-scene"));
        if (*is_writing || !has_scenes) && ui.button(t!("lesson-add-text")).clicked() {
            let mut scenes = cx.document.scenes().to_vec();
            let place = cx.document.next_scene_place();
            scenes.insert(place, LessonScene { view: Some(StageView::Text), ..view.clone() });
            cx.request(Command::SetScenes { scenes, current: place, continues: false });
        }
    });
    if !has_scenes {
        ui.weak(t!("lesson-introduction"));
        ui.horizontal_wrapped(|ui| {
            if ui.button(t!("gallery-course")).clicked() {
                cx.request(Request::Start(BuiltIn::Course, Arrival::In(Workspace::Teach)));
            }
            cx.action_button(ui, Action::Present, t!("lesson-present"));
            cx.action_button(ui, Action::Predict, t!("action-predict"));
        });
        return;
    }
    list(ui, cx);
    offer_other_scene(ui, cx);
    ui.separator();
    ScrollArea::vertical().id_salt("scene").auto_shrink(false).show(ui, |ui| {
        if let Some((place, scene)) = cx.document.scene() {
            *is_writing |= scene.text == SceneText::default();
            *is_writing = ui.horizontal(|ui| tools(ui, place, *is_writing, cx)).inner;
            if *is_writing { edit(ui, place, scene, view, cx) } else { read(ui, place, scene, cx) }
        }
    });
}

/// Says which scene has a board that was just changed or brought in, and offers it to the other.
fn offer_other_scene(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let Some(change) = cx.document.board_change() else { return };
    let (news, settle) = if change.is_new_scene {
        (t!("lesson-board-added"), t!("lesson-board-to-earlier"))
    } else {
        (t!("lesson-board-changed"), t!("lesson-keep-board"))
    };
    callout(ui, Tone::Active, |ui| {
        ui.label(news);
        ui.horizontal_wrapped(|ui| {
            if ui.button(settle).clicked() {
                cx.request(Command::SettleBoardChange);
            }
            if !change.is_new_scene {
                cx.action_button(ui, Action::AddScene, t!("lesson-new-scene"));
            }
        });
    });
}

/// The scene on the board, step and stage of `view`. It cannot end before that step.
fn with_view(scene: &LessonScene, view: &LessonScene) -> LessonScene {
    LessonScene {
        text: scene.text.clone(),
        panels: scene.panels.clone(),
        until: scene.until.filter(|&until| until > view.step),
        then: scene.then,
        ..view.clone()
    }
}

fn list(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let (scenes, current) = (cx.document.scenes(), cx.document.scene().map(|(place, _)| place));
    let id = ui.scope_id().with("listed scene");
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(current);
    ui.data_mut(|data| data.insert_temp(id, current));
    ScrollArea::vertical().id_salt("scenes").max_height(7.0 * ROW).auto_shrink([false, true]).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, scene) in scenes.iter().enumerate() {
                let labels = [&scene.text.title, &scene.text.note]
                    .into_iter()
                    .find(|labels| !labels.is_empty());
                let name = labels.map_or_else(
                    || t!("lesson-scene", number = place + 1),
                    |labels| shortened(labels, 60),
                );
                let row =
                    Button::selectable(current == Some(place), name).right_text("").truncate();
                let row = ui.add(row.min_size(vec2(ui.available_width(), ROW)));
                if has_moved && current == Some(place) {
                    row.scroll_to_me(Some(Align::Center));
                }
                if row.clicked() {
                    cx.request(Command::ShowScene { place, is_at_end: false });
                }
            }
        },
    );
}

/// Returns whether the scene is being edited.
fn tools(ui: &mut Ui, place: usize, is_editing: bool, cx: &mut PanelContext<'_>) -> bool {
    let (scenes, modes) =
        (cx.document.scenes(), [(false, t!("lesson-read")), (true, t!("lesson-edit"))]);
    let is_editing = segmented(ui, is_editing, modes).unwrap_or(is_editing);
    if !is_editing {
        return false;
    }
    for (way, name, other) in [
        (Vec2::UP, t!("lesson-earlier"), place.checked_sub(1)),
        (Vec2::DOWN, t!("lesson-later"), Some(place + 1)),
    ] {
        let other = other.filter(|&other| other < scenes.len());
        if icon_button(ui, Icon::Arrow(way), 22.0, name, other.is_some()).clicked()
            && let Some(other) = other
        {
            let mut scenes = scenes.to_vec();
            scenes.swap(place, other);
            cx.request(Command::SetScenes { scenes, current: other, continues: false });
        }
    }
    if remove_button(ui, t!("lesson-remove")) {
        cx.request(Command::RemoveScene);
    }
    is_editing
}

/// The scene's words as a student reads them.
fn read(
    ui: &mut Ui,
    place: usize,
    scene @ LessonScene { text, .. }: &LessonScene,
    cx: &mut PanelContext<'_>,
) {
    let run_view = cx.document.run_view().filter(|_| cx.document.scene_on_show().is_some());
    let labels = |text: &str| {
        Label::new(
            RichText::new(
                run_view.map_or_else(|| text.to_owned(), |run_view| run_view.quoted(text)),
            )
            .size(15.0),
        )
    };
    if !scene.is_text() {
        ui.add(labels(&text.note));
    }
    name_unknown(ui, text, cx);
    if !text.question.is_empty() {
        callout(ui, Tone::Active, |ui| {
            ui.add(labels(&text.question));
            ui.push_id(place, |ui| {
                ui.collapsing(t!("lesson-answer"), |ui| ui.add(labels(&text.answer)))
            });
        });
    }
    ui.horizontal(|ui| {
        cx.action_button(ui, Action::Previous, t!("lesson-back"));
        cx.action_button(ui, Action::Next, t!("lesson-next"));
    });
}

fn edit(
    ui: &mut Ui,
    place: usize,
    before: &LessonScene,
    view: &LessonScene,
    cx: &mut PanelContext<'_>,
) {
    let mut scene = before.clone();
    let SceneText { title, note, question, answer } = &mut scene.text;
    for (text, name, rows) in [
        (title, t!("lesson-title"), 0),
        (note, t!("lesson-note"), if before.is_text() { 9 } else { 3 }),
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
    name_unknown(ui, &scene.text, cx);
    let hint = if scene.is_text() { t!("lesson-markup") } else { t!("lesson-quoting") };
    ui.label(RichText::new(hint).size(12.0).weak());
    let is_moved = !scene.is_text() && choose_view(ui, &mut scene, view, cx);
    if is_moved || (&scene.text, &scene.panels) != (&before.text, &before.panels) {
        let (mut scenes, continues) = (cx.document.scenes().to_vec(), scene.text != before.text);
        scenes[place] = scene;
        cx.request(Command::SetScenes { scenes, current: place, continues });
    }
}

fn name_unknown(ui: &mut Ui, text: &SceneText, cx: &PanelContext<'_>) {
    let Some(run_view) = cx.document.scene_on_show().and(cx.document.run_view()) else { return };
    let names = [&text.note, &text.question, &text.answer]
        .into_iter()
        .flat_map(|text| run_view.unknown_names(text));
    for name in names.take(3) {
        let cause = run_view.named(name).err().unwrap_or(m!("lesson-out-of-reach"));
        ui.label(complaint(
            ui,
            m!("lesson-unknown-name", name = shortened(name, 30), cause = cause),
        ));
    }
}

fn name_steps(ui: &mut Ui, scene: &LessonScene, last_step: u64) {
    let step = scene.step.min(last_step);
    ui.label(match scene.until {
        Some(until) => t!("lesson-steps", from = step, until = until.min(last_step)),
        None => t!("lesson-step", step = step),
    });
    if let Some(then) = scene.then {
        ui.label(t!("lesson-then", step = then.min(last_step)));
    }
}

/// Returns whether the scene's board or steps have changed.
fn choose_view(
    ui: &mut Ui,
    scene: &mut LessonScene,
    view: &LessonScene,
    cx: &mut PanelContext<'_>,
) -> bool {
    panel_choices(ui, &mut scene.panels);
    let run_view = cx.document.scene_on_show().and(cx.document.run_view());
    let last_step = run_view.map(|run_view| run_view.timeline().last_step());
    if let Some(last_step) = last_step {
        name_steps(ui, scene, last_step);
    }
    let mut is_moved = false;
    ui.horizontal_wrapped(|ui| {
        if ui.button(t!("lesson-update")).on_hover_text(t!("lesson-update-hint")).clicked() {
            (*scene, is_moved) = (with_view(scene, view), true);
        }
        let end = ui.add_enabled(
            last_step.is_some_and(|last| view.step >= scene.step.min(last)),
            Button::new(t!("lesson-end-here")),
        );
        if end.on_hover_text(t!("lesson-end-here-hint")).clicked() {
            (scene.until, scene.stride, is_moved) =
                (Some(view.step).filter(|&until| until > scene.step), view.stride, true);
        }
        let answer = Button::new(t!("lesson-answer-here"));
        let answer = ui.add_enabled(last_step.is_some() && !scene.text.answer.is_empty(), answer);
        if answer.on_hover_text(t!("lesson-answer-here-hint")).clicked() {
            (scene.then, is_moved) = (Some(view.step), true);
        }
        ui.menu_button(t!("lesson-other-game"), |ui| {
            cx.action_button(ui, Action::Gallery, t!("lesson-from-gallery"));
            if ui.button(t!("lesson-from-file")).clicked() {
                cx.request(Request::Pick(Purpose::Scene));
            }
            ui.separator();
            for game in games::ALL.into_iter().filter(|game| ui.button(game.name()).clicked()) {
                let blank = game.blank();
                let plan = blank.first_plan();
                cx.request(Command::BringIn(game, blank, plan));
            }
        });
    });
    is_moved
}
