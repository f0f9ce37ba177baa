//! The position as a sum: its parts, their values xored in binary columns, and the winning moves.

use emath::{Rect, vec2};

use super::{TableStep, tone};
use crate::{
    draw::{Colour, Pen, Tone},
    model::{Grundy, Nimber},
    playback::{Timeline, table::Event},
    text::t,
    view::{
        Painter,
        nimbers::{Columns, draw_conclusion},
        painter::portion,
    },
};

const SMALLEST_BADGE: f32 = 14.0;

pub fn draw(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    if step_view.now.event.is_none() {
        step_view.look.draw_position(painter.canvas, portion(rect, 0.0..1.0, 0.1..0.8));
        return;
    }
    let position = portion(rect, 0.0..1.0, 0.0..0.4);
    step_view.look.draw_position(painter.canvas, position);
    draw_annotations(step_view, painter, position);
    if step_view
        .bug
        .is_some_and(|bug| bug.draw_total(step_view, painter, portion(rect, 0.1..0.9, 0.5..1.0)))
    {
        return;
    }
    draw_columns(step_view, painter, portion(rect, 0.0..0.6, 0.43..1.0));
    if step_view.now.step >= step_view.run.answer_step() {
        draw_turn(step_view, painter, portion(rect, 0.64..1.0, 0.45..1.0));
    }
}

/// Once the position is cut: a bracket and a value over each part, and the moves marked so far.
pub fn draw_annotations(step_view: &TableStep<'_>, painter: &mut Painter<'_>, position: Rect) {
    if matches!(step_view.now.event, None | Some(Event::Option { .. } | Event::Mex { .. })) {
        return;
    }
    for (place, &part) in step_view.run.parts().iter().enumerate() {
        let colour = if place_at_work(step_view) == Some(place) {
            Colour::Strong(Tone::Active)
        } else {
            Colour::Muted
        };
        let areas = step_view.look.part_areas(position, place);
        for area in &areas {
            let bracket = portion(area.shrink2(vec2(1.5, 0.0)), 0.0..1.0, 0.5..0.85);
            let corners = [
                bracket.left_bottom(),
                bracket.left_top(),
                bracket.right_top(),
                bracket.right_bottom(),
            ];
            painter.canvas.line(&corners, Pen::new((area.height() * 0.07).max(1.0), colour));
        }
        let widest = areas.iter().max_by(|a, b| a.width().total_cmp(&b.width()));
        if let Some(area) = widest.filter(|_| place < step_view.now.summed().len()) {
            let value = step_view.run.table().value(part);
            let badge = Rect::from_center_size(
                area.center(),
                vec2(1.3, 1.0) * (area.height() * 0.82).max(SMALLEST_BADGE),
            );
            painter.canvas.badge(badge, &value.to_string(), tone(value));
            painter.target(badge, 3.0, part);
        }
    }
    step_view.look.draw_moves(painter.canvas, position, step_view.now.marked());
}

fn place_at_work(step_view: &TableStep<'_>) -> Option<usize> {
    match step_view.now.event.as_ref()? {
        Event::Xor { place } => Some(*place),
        Event::Move(winning) => Some(winning.place),
        _ => None,
    }
}

fn draw_columns(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let parts = step_view.run.parts();
    let draw_owner = |painter: &mut Painter<'_>, rect, place: usize| {
        step_view.look.draw_part(painter.canvas, rect, parts[place], None);
        parts[place].into()
    };
    let columns = Columns {
        values: parts
            .iter()
            .map(|&part| Grundy::Finite(step_view.run.table().value(part)))
            .collect(),
        summed: step_view.now.summed().len(),
        at_work: place_at_work(step_view),
        noun: step_view.look.noun(),
        draw_owner: &draw_owner,
    };
    columns.draw(painter, rect);
}

fn draw_turn(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let total = step_view.run.total();
    let turn = step_view
        .look
        .turn()
        .map(|(mover, reason)| t!("stage-turn", reason = &reason, mover = mover));
    let xor = if total == Nimber::ZERO {
        t!("stage-xor-zero").to_owned()
    } else {
        t!("stage-xor-nonzero", total = total.to_string())
    };
    let reasons: Vec<_> = turn.into_iter().chain([xor]).collect();
    let moves: Vec<_> = step_view
        .now
        .marked()
        .iter()
        .map(|winning| step_view.look.describe_move(winning))
        .collect();
    draw_conclusion(
        painter,
        rect,
        tone(total),
        &reasons,
        &step_view.look.answer(total).sentence,
        &moves,
    );
}
