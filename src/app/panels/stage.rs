//! The middle of the window: the graph or the close-up, with the title above and the sentence below.

use egui::{
    Align2, Label, Rect, Response, RichText, Sense, Sides, Ui, Vec2, WidgetInfo, accesskit::Role,
    vec2,
};

use super::{PanelContext, sentence};
use crate::{
    app::widgets::{bold, segmented},
    document::{Command, Status},
    draw::{Canvas, Font, Ink, Screen},
    playback::Scope,
    scene::{Shot, Words},
    text::capitalised,
};

/// With more states than this, the graph's cards are too small to read unaided.
const READABLE_MAP: u32 = 40;
const MOST_ZOOM: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Graph,
    CloseUp,
    Both,
}

#[derive(Default)]
pub struct Stage {
    /// `None` until someone chooses, and the size of the game decides.
    view: Option<View>,
    /// `None` while the whole graph is fitted.
    camera: Option<Camera>,
}

#[derive(Clone, Copy)]
struct Camera {
    zoom: f32,
    pan: Vec2,
}

impl Stage {
    pub fn fit(&mut self) {
        self.camera = None;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let view = cx.document.scene().zip(cx.shot).filter(|(_, shot)| shot.has_map()).map(
            |(scene, _)| {
                self.view.unwrap_or(if scene.size() <= READABLE_MAP {
                    View::Graph
                } else {
                    View::Both
                })
            },
        );
        self.header(ui, cx, view);

        let space = ui.available_rect_before_wrap();
        let Some(shot) = cx.shot else { return placeholder(ui, space, cx.document.status()) };
        let scale = (space.width() / 660.0).clamp(0.9, 1.45);
        let (space, caption) = space.split_top_bottom_at_y(space.bottom() - 58.0 * scale);
        let (space, key) = space.split_top_bottom_at_y(space.bottom() - 28.0 * scale);
        match view.unwrap_or(View::CloseUp) {
            View::Graph => self.map(ui, space, shot, cx),
            View::CloseUp => close_up(ui, space, shot, cx),
            View::Both => {
                let (above, below) = space.split_top_bottom_at_fraction(0.46);
                self.map(ui, above, shot, cx);
                close_up(ui, below, shot, cx);
            }
        }
        legend(&mut Screen::new(ui, key), key, cx.words);
        sentence::show(ui, caption, shot.sentence(cx.document.transport().stride()));
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>, view: Option<View>) {
        let document = cx.document;
        let mut title =
            if document.title().is_empty() { document.name() } else { document.title().to_owned() };
        if document.cases().len() > 1 {
            title = format!("{title}, case {}", document.case() + 1);
        }
        let title = |ui: &mut Ui| drop(ui.add(Label::new(bold(&title, 19.0)).truncate()));
        // In a narrow window the switches take the place of the notes.
        if ui.available_width() < 560.0 {
            title(ui);
            ui.horizontal(|ui| self.switches(ui, cx, view));
            return;
        }
        Sides::new().shrink_left().show(ui, title, |ui| self.switches(ui, cx, view));
        if let Some(line) = document.notes().lines().next() {
            ui.add_space(-4.0);
            ui.add(Label::new(RichText::new(line).weak()).truncate());
        }
    }

    fn switches(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>, view: Option<View>) {
        let scopes = [Scope::All, Scope::Reachable].into_iter().zip(cx.words.scopes);
        if let Some(scope) = segmented(ui, cx.document.scope(), scopes) {
            cx.request(Command::SetScope(scope));
        }
        if let Some(view) = view {
            let views = [(View::Graph, "Graph"), (View::CloseUp, "Close-up"), (View::Both, "Both")];
            self.view = segmented(ui, view, views).or(self.view);
        }
    }

    fn map(&mut self, ui: &mut Ui, rect: Rect, shot: &dyn Shot, cx: &mut PanelContext<'_>) {
        let area = ui.interact(rect, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Graph of states"));
        self.steer(ui, &area);
        let whole = self.camera.map_or(rect, |camera| {
            Rect::from_center_size(rect.center() + camera.pan, rect.size() * camera.zoom)
        });
        let ((), under) = cx.draw(ui, rect, |sheet| shot.draw_map(sheet, whole));
        cx.select_on_click(&area, under);
        cx.magnify(&area, under);

        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(44.0, 24.0), rect);
        if self.camera.is_some() && ui.place(corner, egui::Button::new("Fit")).clicked() {
            self.fit();
        }
    }

    /// Dragging pans, and the wheel or a pinch zooms about the pointer.
    fn steer(&mut self, ui: &Ui, area: &Response) {
        let Camera { mut zoom, mut pan } =
            self.camera.unwrap_or(Camera { zoom: 1.0, pan: Vec2::ZERO });
        pan += area.drag_delta();
        if let Some(pointer) = area.hover_pos() {
            let factor =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp());
            let factor = (zoom * factor).clamp(1.0, MOST_ZOOM) / zoom;
            let anchor = pointer - area.rect.center();
            (zoom, pan) = (zoom * factor, anchor + (pan - anchor) * factor);
        }
        // Some of the graph always stays in view.
        let reach = area.rect.size() * zoom / 2.0;
        let is_moved = zoom > 1.001 || pan.length() > 0.5;
        self.camera = (is_moved && !area.double_clicked())
            .then(|| Camera { zoom, pan: pan.clamp(-reach, reach) });
    }
}

fn close_up(ui: &Ui, rect: Rect, shot: &dyn Shot, cx: &mut PanelContext<'_>) {
    let area = ui.interact(rect, ui.scope_id().with("close-up"), Sense::CLICK);
    area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Close-up of the step"));
    let stride = cx.document.transport().stride();
    let ((), under) =
        cx.draw(ui, rect.expand(4.0), |sheet| shot.draw_close_up(sheet, rect.shrink(2.0), stride));
    cx.select_on_click(&area, under);
}

fn placeholder(ui: &Ui, rect: Rect, status: &Status) {
    let text = match status {
        Status::Unfinished(fault) => format!("Nothing to solve yet: {fault}."),
        Status::Failed(cause) => capitalised(cause),
        Status::Solving(_) | Status::Ready(_) => "Solving…".to_owned(),
    };
    let canvas: &mut dyn Canvas = &mut Screen::new(ui, rect);
    canvas.fitted(rect, Align2::CENTER_CENTER, &text, Font::regular(18.0), Ink::Muted);
}

fn legend(canvas: &mut dyn Canvas, rect: Rect, words: &Words) {
    let (height, y) = ((rect.height() * 0.6).min(rect.width() / 34.0), rect.center().y);
    let font = Font::regular(height * 0.72);
    let lead = canvas.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        "For the side to move:",
        font,
        Ink::Muted,
    );
    let mut x = lead.right() + 8.0;
    for &(sample, tone, meaning) in words.legend {
        let width = canvas.text_width(sample, Font::bold(height * 0.66)) + height * 0.6;
        let badge = Align2::LEFT_CENTER.anchor_size(egui::pos2(x, y), vec2(width, height));
        canvas.badge(badge, sample, tone);
        let at = badge.right_center() + vec2(4.0, 0.0);
        x = canvas.text(at, Align2::LEFT_CENTER, meaning, font, Ink::Muted).right() + 12.0;
    }
}
