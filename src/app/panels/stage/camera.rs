//! Panning and zooming the whole graph.

use std::ops::RangeInclusive;

use egui::{Rect, Response, Ui, Vec2};

use crate::draw::fit;

const ZOOMS: RangeInclusive<f32> = 0.5..=120.0;

pub struct Camera {
    zoom: f32,
    pan: Vec2,
    /// For a drawing: the part of it that was fitted, and its bounds in the latest frame.
    framing: Option<[Rect; 2]>,
    /// Whether the person has just drawn on it, and so expects it to stay where it is.
    is_held: bool,
    window_size: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO, framing: None, is_held: false, window_size: Vec2::ZERO }
    }
}

impl Camera {
    pub fn is_fitted(&self) -> bool {
        (self.zoom - 1.0).abs() < 0.001
            && self.pan.length() < 0.5
            && self.framing.is_none_or(|[fitted, now]| fitted == now)
    }

    pub fn is_on_drawing(&self) -> bool {
        self.framing.is_some()
    }

    pub fn hold(&mut self) {
        self.is_held = true;
    }

    /// Where to draw a graph that is seen through `window`. A drawing has `bounds` of its own.
    pub fn place(&mut self, window: Rect, bounds: Option<Rect>) -> Rect {
        // What was drawn beside the fitted part could be pushed out of a window that changes its shape.
        let is_resized = self.window_size != window.size()
            && (self.zoom - 1.0).abs() < 0.001
            && self.pan == Vec2::ZERO;
        if (is_resized || self.framing.map(|[_, before]| before) != bounds) && !self.is_held {
            *self = Self { framing: bounds.map(|bounds| [bounds; 2]), ..Self::default() };
        }
        (self.is_held, self.window_size) = (false, window.size());
        let whole = Rect::from_center_size(window.center() + self.pan, window.size() * self.zoom);
        let Some(([fitted, latest], bounds)) = self.framing.as_mut().zip(bounds) else {
            return whole;
        };
        *latest = bounds;
        fit(*fitted, whole) * bounds
    }

    /// Dragging pans, and the wheel or a pinch zooms about the pointer.
    pub fn steer(&mut self, ui: &Ui, area: &Response) {
        self.pan += area.drag_delta();
        if let Some(pointer) = area.hover_pos() {
            let factor =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp());
            let factor = (self.zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end()) / self.zoom;
            let anchor = pointer - area.rect.center();
            (self.zoom, self.pan) = (self.zoom * factor, anchor + (self.pan - anchor) * factor);
        }
        // Some of the graph always stays in view.
        let reach = area.rect.size() * self.zoom / 2.0;
        self.pan = self.pan.clamp(-reach, reach);
    }
}
