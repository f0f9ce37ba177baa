//! What the step keys mean in the classroom: in a lesson, in predict mode and in play.

use egui::{Context, Key, Modifiers, ViewportCommand};

use super::{
    Panels, Side,
    context::Wanted,
    present::{Phase, Presenter},
    stage,
};
use crate::{
    app::{action::Action, exporting::Exporter, preferences::Choices, request::Request},
    document::{Command, Document},
    draw::Palette,
    export::{Kind, Order},
    files::{Cue, Script},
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
            !document.cues().is_empty() && (self.is_presenting() || self.side == Side::Lesson);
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
        let place = document.cue().map_or(0, |(place, _)| place);
        (self.is_presenting() && self.side == Side::Lesson)
            .then_some(Command::ShowCue { place, is_at_end: false })
    }

    fn next_in_lesson(&mut self, document: &Document) -> Option<Command> {
        let Some((place, cue)) = document.cue() else {
            return Some(Command::ShowCue { place: 0, is_at_end: false });
        };
        if let Some((scene, _)) = document.scene().zip(document.cue_on_show()) {
            let (timeline, transport) = (scene.timeline(), document.transport());
            let until = cue.until.unwrap_or(0).min(timeline.last_step());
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
                self.presenter.as_mut().filter(|_| !cue.script.question.is_empty())
            {
                let next = match presenter.phase_of(place, cue) {
                    None => Some(Phase::Asked),
                    Some(Phase::Asked) if !cue.script.answer.is_empty() => Some(Phase::Answered),
                    Some(_) => None,
                };
                if let Some(phase) = next {
                    presenter.phase = Some((place, phase));
                    return cue
                        .then
                        .filter(|_| phase == Phase::Answered)
                        .map(|step| Command::Move(Motion::Seek(step)));
                }
            }
        }
        (place + 1 < document.cues().len()).then(|| self.turn_to(place + 1, false))
    }

    fn turn_to(&mut self, place: usize, is_at_end: bool) -> Command {
        if let Some(presenter) = &mut self.presenter {
            presenter.phase = None;
        }
        Command::ShowCue { place, is_at_end }
    }

    fn previous_in_lesson(&mut self, document: &Document) -> Option<Command> {
        let ((place, cue), transport) = (document.cue()?, document.transport());
        if let Some(presenter) = &mut self.presenter
            && let Some((_, phase)) = presenter.phase.take()
        {
            presenter.phase =
                (phase == Phase::Answered && cue.until.is_some()).then_some((place, Phase::Asked));
            return Some(Command::Move(Motion::Seek(cue.until.unwrap_or(cue.step))));
        }
        match document
            .scene()
            .filter(|_| document.cue_on_show().is_some() && transport.step() > cue.step)
        {
            Some(scene) => Some(Command::Move(Motion::Seek(
                scene.timeline().back(transport.stride(), transport.step()).max(cue.step),
            ))),
            None => Some(self.turn_to(place.checked_sub(1)?, true)),
        }
    }

    /// Opens a lesson on its first scene, and takes on the view of each scene as it is shown.
    pub(super) fn follow_lesson(&mut self, document: &Document, requests: &mut Vec<Request>) {
        let generation = document.subject().0;
        if std::mem::replace(&mut self.generation, generation) != generation
            && !document.cues().is_empty()
        {
            self.side = Side::Lesson;
            requests.push(Command::ShowCue { place: 0, is_at_end: false }.into());
        }
        if let Some(scene) = document.scene()
            && !std::mem::replace(&mut self.has_taken_cue, true)
            && let Some((_, cue)) = document.cue_on_show()
        {
            self.stage.choose(cue.view);
            self.wanted = cue
                .selected
                .as_ref()
                .and_then(|name| scene.marked(name))
                .map(Wanted::Selected)
                .or(self.wanted);
        }
    }

    /// What is on show, as a scene with no words.
    pub(super) fn view_as_cue(&self, document: &Document, choices: &Choices) -> Cue {
        Cue {
            game: document.game(),
            setup: document.setup().clone(),
            plan: document.plan(),
            step: document.transport().step(),
            until: None,
            then: None,
            stride: document.transport().stride(),
            view: self.stage.chosen(),
            panels: document.cue_on_show().map_or(&choices.panels, |(_, cue)| &cue.panels).clone(),
            selected: self.focus.selected.and(self.name_in_focus(document)),
            script: Script::default(),
        }
    }

    fn add_scene(&mut self, document: &Document, choices: &Choices) -> Command {
        let (mut cues, place) = (
            document.cues().to_vec(),
            document.cue().map_or(document.cues().len(), |(place, _)| place + 1),
        );
        cues.insert(place, self.view_as_cue(document, choices));
        self.side = Side::Lesson;
        Command::SetCues { cues, current: Some(place), continues: false }
    }

    pub fn exporter(
        &self,
        ctx: &Context,
        document: &Document,
        choices: &Choices,
    ) -> Option<Exporter> {
        let Cue { game, setup, plan, step, stride, view, panels, selected, .. } =
            self.view_as_cue(document, choices);
        let note =
            document.cue_on_show().map(|(_, cue)| cue.script.note.clone()).unwrap_or_default();
        let (title, palette) =
            (stage::title(document), Palette::in_use(&ctx.global_style().visuals));
        let order = Order {
            kind: Kind::Png,
            game,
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
        Some(Exporter::new(order, document.scene()?, step))
    }
}
