//! The interface grows with the window, and is never zoomed further than its layout has room for.

use egui::{Context, Ui, Vec2, ViewportCommand, vec2};

pub const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);
pub const SMALLEST_SIZE: Vec2 = vec2(1024.0, 600.0);
/// For a title bar, borders and a task bar. On a screen without it, the window is maximised.
const DESKTOP_ROOM: Vec2 = vec2(20.0, 100.0);
/// A larger window gives this share of its growth to larger type, and the rest to the stage.
const GROWTH: f32 = 0.6;

pub struct Scaling {
    /// What the person has asked for with Ctrl+Plus and Ctrl+Minus.
    wish: f32,
    applied: f32,
    is_restored: bool,
    has_met_screen: bool,
}

impl Default for Scaling {
    fn default() -> Self {
        Self { wish: 1.0, applied: 1.0, is_restored: false, has_met_screen: false }
    }
}

impl Scaling {
    /// Makes the zoom what was wished for at the last start. Returns the wish from then on.
    pub fn exchange_wish(ctx: &Context, remembered: f32) -> f32 {
        let exchange = |scaling: &mut Self| {
            if !std::mem::replace(&mut scaling.is_restored, true)
                && (0.2..=5.0).contains(&remembered)
            {
                scaling.wish = remembered;
            }
            scaling.wish
        };
        ctx.with_plugin(exchange).unwrap_or(remembered)
    }

    /// The zoom for a window of `size`, given the `current` one, which the person may have changed.
    fn zoom(&mut self, size: Vec2, current: f32) -> f32 {
        let natural = 1.0 + ((size / USUAL_SIZE).min_elem() - 1.0).max(0.0) * GROWTH;
        let most = (size / SMALLEST_SIZE).min_elem().max(0.5);
        if (current - self.applied).abs() > 0.001 {
            let is_reset = (current - 1.0).abs() < 0.001;
            self.wish = if is_reset { 1.0 } else { current.min(most) / natural };
        }
        self.applied = ((natural * self.wish).min(most) * 20.0 + 0.01).floor() / 20.0;
        self.applied
    }
}

impl egui::Plugin for Scaling {
    fn debug_name(&self) -> &'static str {
        "scaling"
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let current = ui.zoom_factor();
        if let Some(screen) = ui.input(|input| input.viewport().monitor_size)
            && !std::mem::replace(&mut self.has_met_screen, true)
            && (screen * current - USUAL_SIZE - DESKTOP_ROOM).min_elem() < 0.0
        {
            ui.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let zoom = self.zoom(ui.content_rect().size() * current, current);
        if (zoom - current).abs() > 0.001 {
            ui.set_zoom_factor(zoom);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_projector_gets_larger_type_and_zoom_stops_where_the_layout_would_break() {
        let (mut scaling, projector) = (Scaling::default(), vec2(1920.0, 1080.0));
        let percent = |zoom: f32| (zoom * 100.0).round() as u32;
        assert_eq!(percent(scaling.zoom(USUAL_SIZE, 1.0)), 100);
        assert_eq!(percent(scaling.zoom(projector, 1.0)), 130);
        assert_eq!(percent(scaling.zoom(projector, 3.0)), 180);
        assert_eq!(percent(scaling.zoom(USUAL_SIZE, 1.8)), 120);
    }
}
