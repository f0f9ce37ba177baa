//! The position as a sum: its parts, their values xored in binary columns, and the winning moves.

use egui::{Rect, vec2};

use super::{TableShot, tone};
use crate::{
    draw::{Ink, Pen, Tone},
    model::{Grundy, Nimber},
    playback::{Timeline, table::Event},
    scene::{
        Sheet,
        nimbers::{Columns, draw_conclusion},
        sheet::portion,
    },
    text::t,
};

const SMALLEST_BADGE: f32 = 14.0;

pub fn draw(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    if shot.now.event.is_none() {
        shot.look.draw_position(sheet.canvas, portion(rect, 0.0..1.0, 0.1..0.8));
        return;
    }
    let position = portion(rect, 0.0..1.0, 0.0..0.4);
    shot.look.draw_position(sheet.canvas, position);
    draw_annotations(shot, sheet, position);
    if shot
        .twist
        .is_some_and(|twist| twist.draw_total(shot, sheet, portion(rect, 0.1..0.9, 0.5..1.0)))
    {
        return;
    }
    draw_columns(shot, sheet, portion(rect, 0.0..0.6, 0.43..1.0));
    if shot.now.step >= shot.run.answer_step() {
        draw_turn(shot, sheet, portion(rect, 0.64..1.0, 0.45..1.0));
    }
}

/// Once the position is cut: a bracket and a value over each part, and the moves marked so far.
pub fn draw_annotations(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, position: Rect) {
    if matches!(shot.now.event, None | Some(Event::Option { .. } | Event::Mex { .. })) {
        return;
    }
    for (place, &part) in shot.run.parts().iter().enumerate() {
        let ink =
            if place_at_work(shot) == Some(place) { Ink::Strong(Tone::Active) } else { Ink::Muted };
        let areas = shot.look.part_areas(position, place);
        for area in &areas {
            let bracket = portion(area.shrink2(vec2(1.5, 0.0)), 0.0..1.0, 0.5..0.85);
            let corners = [
                bracket.left_bottom(),
                bracket.left_top(),
                bracket.right_top(),
                bracket.right_bottom(),
            ];
            sheet.canvas.line(&corners, Pen::new((area.height() * 0.07).max(1.0), ink));
        }
        let widest = areas.iter().max_by(|a, b| a.width().total_cmp(&b.width()));
        if let Some(area) = widest.filter(|_| place < shot.now.summed().len()) {
            let value = shot.run.table().value(part);
            let badge = Rect::from_center_size(
                area.center(),
                vec2(1.3, 1.0) * (area.height() * 0.82).max(SMALLEST_BADGE),
            );
            sheet.canvas.badge(badge, &value.to_string(), tone(value));
            sheet.target(badge, 3.0, part);
        }
    }
    shot.look.draw_moves(sheet.canvas, position, shot.now.marked());
}

fn place_at_work(shot: &TableShot<'_>) -> Option<usize> {
    match shot.now.event? {
        Event::Xor { place } => Some(place),
        Event::Move(winning) => Some(winning.place),
        _ => None,
    }
}

fn draw_columns(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let parts = shot.run.parts();
    let draw_owner = |sheet: &mut Sheet<'_>, rect, place: usize| {
        shot.look.draw_part(sheet.canvas, rect, parts[place], None);
        parts[place].into()
    };
    let columns = Columns {
        values: parts.iter().map(|&part| Grundy::Finite(shot.run.table().value(part))).collect(),
        summed: shot.now.summed().len(),
        at_work: place_at_work(shot),
        noun: shot.look.noun(),
        draw_owner: &draw_owner,
    };
    columns.draw(sheet, rect);
}

fn draw_turn(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let total = shot.run.total();
    let turn =
        shot.look.turn().map(|(mover, reason)| t!("stage-turn", reason = &reason, mover = mover));
    let xor = if total == Nimber::ZERO {
        t!("stage-xor-zero").to_owned()
    } else {
        t!("stage-xor-nonzero", total = total.to_string())
    };
    let reasons: Vec<_> = turn.into_iter().chain([xor]).collect();
    let moves: Vec<_> =
        shot.now.marked().iter().map(|winning| shot.look.describe_move(winning)).collect();
    draw_conclusion(sheet, rect, tone(total), &reasons, &shot.look.answer(total).sentence, &moves);
}
