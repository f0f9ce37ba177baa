//! The middle of the window: the title, the graph or the close-up, and the sentence.

use egui::{
    Align2, Button, Label, Rect, RichText, Sense, Sides, Ui, WidgetInfo, accesskit::Role, vec2,
};

use super::{
    PanelContext, camera::Camera, placeholder, predict::Predictor, proof::ProofView, sentence,
};
use crate::{
    app::{
        action::Action,
        editors::DrawingEditor,
        screen::Screen,
        widgets::{bold, segmented},
    },
    document::{CaseRole, Command, Document},
    draw::Tone,
    playback::{Plan, Scope, StageView as View},
    text::t,
    view::{RunView, StepView, draw_legend},
};

#[derive(Default)]
pub struct Stage {
    /// `None` until someone chooses, and the size of the game decides.
    view: Option<View>,
    /// The case on show, and the view that its size called for when it was first seen.
    subject: Option<((u64, usize), View)>,
    camera: Camera,
    /// The proof takes the place of whichever view was chosen, until it is closed.
    is_proving: bool,
    proof: ProofView,
}

impl Stage {
    /// A drawing stays as it is from one run to the next. Any other graph is laid out afresh.
    pub fn forget_run(&mut self) {
        self.proof = ProofView::default();
        if !self.camera.is_on_drawing() {
            (self.camera, self.subject) = Default::default();
        }
    }

    /// `None` while the size of the game decides.
    pub fn chosen(&self) -> Option<View> {
        if self.is_proving { Some(View::Why) } else { self.view }
    }

    pub fn choose(&mut self, view: Option<View>) {
        self.is_proving = view == Some(View::Why);
        self.view = view.filter(|view| ![View::Why, View::Queue].contains(view));
    }

    pub fn toggle_proof(&mut self) {
        self.is_proving ^= true;
    }

    pub fn show(&mut self, ui: &mut Ui, predictor: &mut Predictor, cx: &mut PanelContext<'_>) {
        let view = self.view(cx);
        let prover = cx.document.run_view().and_then(RunView::prover).filter(|_| self.is_proving);
        self.header(ui, cx, view);
        let space = ui.available_rect_before_wrap();
        let (view, sentence) = match (view, cx.step_view) {
            _ if let Some(prover) = prover => {
                let item = cx.focus.hovered.or(cx.inspected());
                (
                    View::Why,
                    item.map_or((String::new(), Tone::Unknown), |item| prover.sentence(item)),
                )
            }
            (_, Some(step_view)) => (
                view.unwrap_or(View::CloseUp),
                step_view.sentence(cx.document.transport().stride()),
            ),
            // A drawing can be edited whether or not it has a solution.
            (Some(view), None) => {
                (view, (placeholder::message(cx.document.status()), Tone::Unknown))
            }
            (None, None) => return placeholder::show(ui, space, cx),
        };

        let scale = (space.width() / 660.0).clamp(0.9, 1.45);
        let (space, caption) = space.split_top_bottom_at_y(
            space.bottom() - if predictor.is_on { Predictor::HEIGHT } else { 58.0 } * scale,
        );
        let (space, key) = space.split_top_bottom_at_y(space.bottom() - 28.0 * scale);
        let (above, below) = space.split_top_bottom_at_fraction(0.5);
        let (map, detail) = match view {
            View::Graph => (Some(space), None),
            View::CloseUp => (None, Some(space)),
            View::Both => (Some(above), Some(below)),
            View::Why | View::Queue => (None, None),
        };
        if let Some(prover) = prover {
            self.proof.show(ui, space, prover, cx);
        }
        if let Some(rect) = map {
            self.map(ui, rect, cx);
        }
        if let Some((rect, step_view)) = detail.zip(cx.step_view) {
            close_up(ui, rect, step_view, cx);
        }
        draw_legend(&mut Screen::new(ui, key), key, &cx.labels);
        if predictor.is_on {
            predictor.show(ui, caption, sentence, cx);
        } else {
            sentence::show(ui, caption, sentence);
        }
    }

    /// `None` if the game cannot be drawn whole, so that there is nothing to choose.
    fn view(&mut self, cx: &PanelContext<'_>) -> Option<View> {
        let drawn = DrawingEditor::on_stage(cx.document).map(|(network, _)| network);
        let usual = drawn.map(|network| View::usual(network.nodes.len(), network.moves.len()));
        let usual = usual.or_else(|| cx.document.run_view()?.map_view())?;
        if self.subject.is_none_or(|(subject, _)| subject != cx.document.subject()) {
            (self.camera, self.subject) = (Camera::default(), Some((cx.document.subject(), usual)));
            // A drawing is edited on its graph, which must therefore be on show.
            self.view = self.view.filter(|&view| drawn.is_none() || view != View::CloseUp);
        }
        self.view.or(self.subject.map(|(_, usual)| usual))
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>, view: Option<View>) {
        let document = cx.document;
        let title = title(document);
        let title = |ui: &mut Ui| drop(ui.add(Label::new(bold(&title, 19.0)).truncate()));
        // In a narrow window the switches take the place of the notes.
        if ui.available_width() < 620.0 {
            title(ui);
            ui.horizontal(|ui| self.switches(ui, cx, view));
            visitor_buttons(ui, cx);
            return;
        }
        Sides::new().shrink_left().show(ui, title, |ui| self.switches(ui, cx, view));
        visitor_buttons(ui, cx);
        if let Some(line) =
            document.notes().lines().next().filter(|_| document.role() == CaseRole::Own)
        {
            ui.add_space(-4.0);
            ui.add(Label::new(RichText::new(line).weak()).truncate());
        }
    }

    fn switches(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>, view: Option<View>) {
        ui.spacing_mut().button_padding.x = 6.0;
        // The views come first from the left, in whichever direction the row is laid out.
        if ui.layout().prefer_right_to_left() {
            choose_scope(ui, cx);
            self.choose_view(ui, cx, view);
        } else {
            self.choose_view(ui, cx, view);
            choose_scope(ui, cx);
        }
    }

    fn choose_view(&mut self, ui: &mut Ui, cx: &PanelContext<'_>, view: Option<View>) {
        let can_prove = Action::Why.is_enabled(cx.document);
        let views = [
            (View::Graph, t!("view-graph")),
            (View::CloseUp, t!("view-close-up")),
            (View::Both, t!("view-both")),
            (View::Why, t!("view-why")),
        ];
        let is_offered = |&(own, _): &(View, &str)| match own {
            View::Why => can_prove,
            View::CloseUp | View::Queue => true,
            View::Graph | View::Both => view.is_some(),
        };
        let chosen =
            if self.is_proving && can_prove { View::Why } else { view.unwrap_or(View::CloseUp) };
        if (can_prove || view.is_some())
            && let Some(choice) = segmented(ui, chosen, views.into_iter().filter(is_offered))
        {
            self.is_proving = choice == View::Why;
            self.view = if self.is_proving || view.is_none() { self.view } else { Some(choice) };
        }
    }

    fn map(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext<'_>) {
        let area = ui.interact(rect, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("name-graph")));
        let drawing = DrawingEditor::on_stage(cx.document);
        let whole = self.camera.place(rect, drawing.map(|(network, _)| network.bounds));
        if let Some(step_view) = cx.step_view {
            let ((), under) = cx.draw(ui, rect, |painter| step_view.draw_map(painter, whole));
            cx.select_on_click(&area, under);
            cx.magnify(&area, under.filter(|_| drawing.is_none()));
        } else if let Some((network, _)) = drawing {
            network.fitted(whole).draw_plain(&mut Screen::new(ui, rect));
        }

        let followed = drawing
            .map(|(network, editor)| editor.follow_pointer(ui, &area, network.fitted(whole)));
        if !followed.as_ref().is_some_and(|followed| followed.holds_pointer) {
            self.camera.steer(ui, &area);
        }
        if let Some(change) = followed.and_then(|followed| followed.change) {
            self.camera.hold();
            cx.request(Command::Edit(change));
        }
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(44.0, 24.0), rect);
        let is_fit_clicked =
            !self.camera.is_fitted() && ui.place(corner, Button::new(t!("view-fit"))).clicked();
        if is_fit_clicked || (area.double_clicked() && drawing.is_none()) {
            self.camera = Camera::default();
            ui.request_repaint();
        }
    }
}

fn choose_scope(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let plan = cx.document.plan();
    let scopes = cx
        .labels
        .whole
        .map(|whole| [(Scope::All, whole), (Scope::Reachable, t!("view-reachable"))]);
    if let Some(scope) = scopes.and_then(|scopes| segmented(ui, plan.scope, scopes)) {
        cx.request(Command::SetPlan(Plan { scope, ..plan }));
    }
}

/// What the case on show is called.
pub fn title(document: &Document) -> String {
    let own =
        if document.title().is_empty() { document.name() } else { document.title().to_owned() };
    match (document.scene_on_show(), document.role()) {
        (Some((_, scene)), _) if !scene.text.title.is_empty() => scene.text.title.clone(),
        (_, CaseRole::Visitor(name)) => name.to_string(),
        (_, CaseRole::Own) if document.own_case_count() > 1 => {
            t!("title-with-case", title = own, number = document.case() + 1)
        }
        _ => own,
    }
}

fn visitor_buttons(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let CaseRole::Visitor(_) = cx.document.role() else { return };
    ui.horizontal(|ui| {
        for (name, command) in [
            (t!("visitor-keep"), Command::KeepVisitors),
            (t!("visitor-dismiss"), Command::DismissVisitors),
        ] {
            if ui.button(name).clicked() {
                cx.request(command);
            }
        }
        ui.add(Label::new(RichText::new(t!("visitor-hint")).weak()).truncate());
    });
}

fn close_up(ui: &Ui, rect: Rect, step_view: &dyn StepView, cx: &mut PanelContext<'_>) {
    let area = ui.interact(rect, ui.scope_id().with("close-up"), Sense::CLICK);
    area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("name-close-up")));
    let stride = cx.document.transport().stride();
    let ((), under) = cx.draw(ui, rect.expand(4.0), |painter| {
        step_view.draw_close_up(painter, rect.shrink(2.0), stride);
    });
    cx.select_on_click(&area, under);
}
