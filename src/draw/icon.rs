//! Button icons, painted as shapes because fonts disagree about them.

use emath::{Pos2, Vec2, vec2};

use super::{Canvas, Colour, Pen};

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
