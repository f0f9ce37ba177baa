//! What the step keys mean in the classroom: in a lesson, in predict mode and in play.

use egui::{Context, Key, Modifiers, ViewportCommand};

use super::{
    Panels,
    context::Wanted,
    present::{Phase, Presenter},
    stage,
};
use crate::{
    app::{
        action::Action, exporting::Exporter, preferences::Choices, request::Request, side::Side,
    },
    document::{Command, Document},
    draw::Palette,
    export::{ExportRequest, Kind},
    files::{LessonScene, SceneText},
    playback::Motion,
};

impl Panels {
    /// Carries out `action` as far as it concerns the panels. Returns what is left for the document.
    pub fn steer(
        &mut self,
        action: Action,
        ctx: &Context,
        document: &Document,
        choices: &Choices,
    ) -> Option<Command> {
        let is_in_lesson =
            !document.scenes().is_empty() && (self.is_presenting() || self.side == Side::Lesson);
        match action {
            Action::Present => return self.toggle_presenting(ctx, document),
            Action::Predict => self.predictor.toggle(),
            Action::PlayGame => {
                self.side = if self.side == Side::Play { Side::Charts } else { Side::Play }
            }
            Action::AddScene => return Some(self.add_scene(document, choices)),
            Action::Back | Action::Previous | Action::Undo if self.side == Side::Play => {
                self.play.take_back();
            }
            _ if self.side == Side::Play => {}
            Action::Next if is_in_lesson => return self.next_in_lesson(document),
            Action::Previous if is_in_lesson => return self.previous_in_lesson(document),
            Action::Next | Action::Forward => {
                return self.predictor.forward(document).map(Command::Move);
            }
            Action::Previous | Action::Back => return Some(Command::Move(Motion::Back)),
            Action::PlayOrPause if self.predictor.is_on => {
                return self.predictor.skip_ahead(document).map(Command::Move);
            }
            Action::PlayOrPause => return Some(Command::Move(Motion::PlayOrPause)),
            _ => return Some(Command::Undo),
        }
        None
    }

    /// Takes the keys that mean something else just now: a digit as an answer, and Escape.
    pub fn take_keys(&mut self, ctx: &Context) -> Option<Command> {
        let is_free =
            self.is_presenting() && self.focus.selected.is_none() && !ctx.any_popup_open();
        if is_free && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            self.set_presenting(ctx, false);
        }
        self.predictor.take_digit(ctx).map(Command::Move)
    }

    fn set_presenting(&mut self, ctx: &Context, is_on: bool) {
        self.presenter = is_on.then(Presenter::default);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
    }

    fn toggle_presenting(&mut self, ctx: &Context, document: &Document) -> Option<Command> {
        self.set_presenting(ctx, !self.is_presenting());
        let place = document.scene().map_or(0, |(place, _)| place);
        (self.is_presenting() && self.side == Side::Lesson)
            .then_some(Command::ShowScene { place, is_at_end: false })
    }

    fn next_in_lesson(&mut self, document: &Document) -> Option<Command> {
        let Some((place, scene)) = document.scene() else {
            return Some(Command::ShowScene { place: 0, is_at_end: false });
        };
        if let Some((run_view, _)) = document.run_view().zip(document.scene_on_show()) {
            let (timeline, transport) = (run_view.timeline(), document.transport());
            let until = scene.until.unwrap_or(0).min(timeline.last_step());
            if transport.step() < until {
                let motion = self.predictor.forward(document)?;
                let step = timeline.forward(transport.stride(), transport.step(), 1).min(until);
                return Some(Command::Move(if motion == Motion::Forward {
                    Motion::Seek(step)
                } else {
                    motion
                }));
            }
            if let Some(presenter) =
                self.presenter.as_mut().filter(|_| !scene.text.question.is_empty())
            {
                let next = match presenter.phase_of(place, scene) {
                    None => Some(Phase::Asked),
                    Some(Phase::Asked) if !scene.text.answer.is_empty() => Some(Phase::Answered),
                    Some(_) => None,
                };
                if let Some(phase) = next {
                    presenter.phase = Some((place, phase));
                    return scene
                        .then
                        .filter(|_| phase == Phase::Answered)
                        .map(|step| Command::Move(Motion::Seek(step)));
                }
            }
        }
        (place + 1 < document.scenes().len()).then(|| self.turn_to(place + 1, false))
    }

    fn turn_to(&mut self, place: usize, is_at_end: bool) -> Command {
        if let Some(presenter) = &mut self.presenter {
            presenter.phase = None;
        }
        Command::ShowScene { place, is_at_end }
    }

    fn previous_in_lesson(&mut self, document: &Document) -> Option<Command> {
        let ((place, scene), transport) = (document.scene()?, document.transport());
        if let Some(presenter) = &mut self.presenter
            && let Some((_, phase)) = presenter.phase.take()
        {
            presenter.phase = (phase == Phase::Answered && scene.until.is_some())
                .then_some((place, Phase::Asked));
            return Some(Command::Move(Motion::Seek(scene.until.unwrap_or(scene.step))));
        }
        match document
            .run_view()
            .filter(|_| document.scene_on_show().is_some() && transport.step() > scene.step)
        {
            Some(run_view) => Some(Command::Move(Motion::Seek(
                run_view.timeline().back(transport.stride(), transport.step()).max(scene.step),
            ))),
            None => Some(self.turn_to(place.checked_sub(1)?, true)),
        }
    }

    /// Opens a lesson on its first scene, and takes on the view of each scene as it is shown.
    pub(super) fn follow_lesson(&mut self, document: &Document, requests: &mut Vec<Request>) {
        let generation = document.subject().0;
        if std::mem::replace(&mut self.generation, generation) != generation
            && !document.scenes().is_empty()
        {
            self.side = Side::Lesson;
            requests.push(Command::ShowScene { place: 0, is_at_end: false }.into());
        }
        if let Some(run_view) = document.run_view()
            && !std::mem::replace(&mut self.has_taken_scene, true)
            && let Some((_, scene)) = document.scene_on_show()
        {
            self.stage.choose(scene.view);
            self.wanted = scene
                .selected
                .as_ref()
                .and_then(|name| run_view.marked(name))
                .map(Wanted::Selected)
                .or(self.wanted);
        }
    }

    /// What is on show, as a scene with no words.
    pub(super) fn view_as_scene(&self, document: &Document, choices: &Choices) -> LessonScene {
        LessonScene {
            game: document.game(),
            setup: document.setup().clone(),
            plan: document.plan(),
            step: document.transport().step(),
            until: None,
            then: None,
            stride: document.transport().stride(),
            view: self.stage.chosen(),
            panels: document
                .scene_on_show()
                .map_or(&choices.panels, |(_, scene)| &scene.panels)
                .clone(),
            selected: self.focus.selected.and(self.name_in_focus(document)),
            text: SceneText::default(),
        }
    }

    fn add_scene(&mut self, document: &Document, choices: &Choices) -> Command {
        let (mut scenes, place) = (
            document.scenes().to_vec(),
            document.scene().map_or(document.scenes().len(), |(place, _)| place + 1),
        );
        scenes.insert(place, self.view_as_scene(document, choices));
        self.side = Side::Lesson;
        Command::SetScenes { scenes, current: Some(place), continues: false }
    }

    pub fn exporter(
        &self,
        ctx: &Context,
        document: &Document,
        choices: &Choices,
    ) -> Option<Exporter> {
        let LessonScene { setup, plan, step, stride, view, panels, selected, .. } =
            self.view_as_scene(document, choices);
        let note =
            document.scene_on_show().map(|(_, scene)| scene.text.note.clone()).unwrap_or_default();
        let (title, palette) =
            (stage::title(document), Palette::in_use(&ctx.global_style().visuals));
        let export = ExportRequest {
            kind: Kind::Png,
            setup,
            plan,
            steps: [None; 2],
            stride,
            chart: None,
            title,
            note,
            view,
            panels,
            selected,
            palette,
        };
        Some(Exporter::new(export, document.run_view()?, step))
    }
}
