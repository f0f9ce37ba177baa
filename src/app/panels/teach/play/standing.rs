//! The value of the game after each move, with a flag on each move that threw it away.

use egui::{Align2, Pos2, Rect, Sense, Ui, WidgetInfo, accesskit::Role, pos2, vec2};

use super::side_name;
use crate::{
    app::screen::Screen,
    draw::{Canvas, Colour, Font, Pen, Tone},
    model::Outcome,
    teach::play::Match,
    text::t,
};

/// A short game does not spread over the whole width.
const FEWEST_PLIES: usize = 10;

/// A click takes the game back to that move. Nothing is shown unless it `is_told`.
pub fn show(ui: &Ui, rect: Rect, current_match: &mut Match, is_told: bool) {
    let area = ui.interact(rect, ui.scope_id().with("standing"), Sense::CLICK);
    area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("play-chart")));
    let canvas: &mut dyn Canvas = &mut Screen::new(ui, rect);
    canvas.fill(rect, 7.0, Colour::Panel);
    if !is_told {
        return canvas.centred(
            rect.shrink(12.0),
            t!("play-chart-hidden"),
            Font::regular(15.0),
            Colour::Muted,
        );
    }
    let plot = Rect::from_min_max(rect.min + vec2(132.0, 30.0), rect.max - vec2(24.0, 28.0));
    let (span, font) = (current_match.ply().max(FEWEST_PLIES), Font::regular(14.0));
    let x = |ply: usize| plot.left() + plot.width() * ply as f32 / span as f32;
    let y = |outcome| match outcome {
        Outcome::Win => plot.top(),
        Outcome::Draw => plot.center().y,
        Outcome::Loss => plot.bottom(),
    };
    let [first, second] =
        [0, 1].map(|side| t!("play-side-wins", side = side_name(current_match, side)));
    for (outcome, name) in
        [(Outcome::Win, &*first), (Outcome::Draw, t!("quiz-draw")), (Outcome::Loss, &*second)]
    {
        canvas.line(
            &[pos2(plot.left(), y(outcome)), pos2(plot.right(), y(outcome))],
            Pen::new(1.0, Colour::Line),
        );
        canvas.text(
            pos2(plot.left() - 14.0, y(outcome)),
            Align2::RIGHT_CENTER,
            name,
            font,
            Colour::Text,
        );
    }
    for ply in (0..=span).step_by(span.div_ceil(20)) {
        canvas.text(
            pos2(x(ply), rect.bottom() - 3.0),
            Align2::CENTER_BOTTOM,
            &ply.to_string(),
            Font::regular(12.0),
            Colour::Muted,
        );
    }
    let points: Vec<Pos2> =
        (0..=current_match.ply()).map(|ply| pos2(x(ply), y(current_match.standing(ply)))).collect();
    canvas.line(&points, Pen::new(2.5, Colour::Strong(Tone::Active)));
    for ply in current_match.blunders() {
        canvas.line(&points[ply..=ply + 1], Pen::new(4.5, Colour::Error));
    }
    for &point in &points {
        canvas.disc(point, 4.0, Colour::Strong(Tone::Active));
    }
    if let Some(ply) = current_match.blunders().next_back() {
        let flag = t!("play-flag", number = ply + 1, step = current_match.move_name(ply));
        let (top, anchor) = (
            pos2(x(ply + 1), rect.top() + 4.0),
            if ply * 2 < span { Align2::LEFT_TOP } else { Align2::RIGHT_TOP },
        );
        canvas.arrow(
            &[top + vec2(0.0, 16.0), points[ply + 1] - vec2(0.0, 4.0)],
            Pen::new(1.5, Colour::Error),
            6.0,
        );
        canvas.text(top, anchor, &flag, Font::bold(14.0), Colour::Error);
    }
    if let Some(pointer) = area.interact_pointer_pos().filter(|_| area.clicked()) {
        current_match.go_back_to(
            (((pointer.x - plot.left()) / plot.width() * span as f32).round() as usize)
                .min(current_match.ply()),
        );
    }
    area.on_hover_text(t!("play-chart-hint"));
}
