//! Button icons, painted as shapes because fonts disagree about them.

use egui::{Button, Pos2, Response, Ui, Vec2, vec2};

use super::{Canvas, Colour, Pen, Screen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Play,
    Pause,
    Forward,
    Back,
    ToStart,
    ToEnd,
    Plus,
    Minus,
    Cross,
    Arrow(Vec2),
}

impl Icon {
    /// Draws within `reach` of `centre`.
    pub fn draw(self, canvas: &mut dyn Canvas, centre: Pos2, reach: f32, colour: Colour) {
        let facing = if matches!(self, Self::Back | Self::ToStart) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| centre + vec2(x * facing, y) * reach;
        let pen = Pen::new((reach * 0.3).max(1.5), colour);
        match self {
            Self::Play => canvas.polygon(&[at(-0.7, -1.0), at(1.0, 0.0), at(-0.7, 1.0)], colour),
            Self::Pause => {
                for x in [-0.45, 0.45] {
                    canvas.line(&[at(x, -0.9), at(x, 0.9)], Pen::new(reach * 0.55, colour));
                }
            }
            Self::Forward | Self::Back => {
                canvas.line(&[at(-0.4, -0.9), at(0.5, 0.0), at(-0.4, 0.9)], pen);
            }
            Self::ToStart | Self::ToEnd => {
                canvas.line(&[at(-0.8, -0.9), at(0.1, 0.0), at(-0.8, 0.9)], pen);
                canvas.line(&[at(0.8, -0.95), at(0.8, 0.95)], pen);
            }
            Self::Minus => canvas.line(&[at(-0.8, 0.0), at(0.8, 0.0)], pen),
            Self::Plus => {
                Self::Minus.draw(canvas, centre, reach, colour);
                canvas.line(&[at(0.0, -0.8), at(0.0, 0.8)], pen);
            }
            Self::Cross => canvas.cross(centre, reach * 0.75, pen),
            Self::Arrow(way) => {
                canvas.arrow(&[centre - way * reach, centre + way * reach], pen, reach * 1.2);
            }
        }
    }
}

/// A square button whose `name` is its tooltip and what a screen reader says.
pub fn icon_button(ui: &mut Ui, icon: Icon, side: f32, name: &str, is_enabled: bool) -> Response {
    let response = ui
        .scope(|ui| {
            ui.spacing_mut().button_padding = Vec2::ZERO;
            ui.add_enabled(is_enabled, Button::new("").min_size(Vec2::splat(side)))
        })
        .inner;
    let colour = if response.enabled() { Colour::Text } else { Colour::Line };
    icon.draw(&mut Screen::new(ui, response.rect), response.rect.center(), side * 0.23, colour);
    response.accessible_name(name).on_hover_text(name)
}
