//! The position as a sum: its parts, their values xored in binary columns, and the winning moves.

use emath::{Rect, vec2};

use super::TableStep;
use crate::{
    boards::CoinBoard,
    draw::{Canvas, Colour, Font, Pen, Tone},
    methods::grundy::playback::Event,
    model::{Nimber, PartId},
    playback::Timeline,
    text::t,
    view::{Painter, RowLabels, XorColumns, draw_conclusion, portion, tone},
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
    draw_total(step_view, painter, portion(rect, 0.0..1.0, 0.43..1.0));
}

/// The xor of the parts so far, and what follows from it.
pub fn draw_total(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    if step_view
        .bug
        .is_some_and(|bug| bug.draw_total(step_view, painter, portion(rect, 0.1..0.9, 0.123..1.0)))
    {
        return;
    }
    let [columns, turn] = if rect.aspect_ratio() < 1.2 {
        [portion(rect, 0.0..1.0, 0.0..0.56), portion(rect, 0.0..1.0, 0.6..1.0)]
    } else {
        [portion(rect, 0.0..0.6, 0.0..1.0), portion(rect, 0.64..1.0, 0.035..1.0)]
    };
    draw_columns(step_view, painter, columns);
    if step_view.now.step >= step_view.run.answer_step() {
        draw_turn(step_view, painter, turn);
    }
}

/// The values of coins that are known by now.
pub fn draw_coin_values(
    step_view: &TableStep<'_>,
    painter: &mut Painter<'_>,
    rect: Rect,
    board: &CoinBoard,
    heads: &[PartId],
) {
    for part in board.parts() {
        let Some(((coin, below), value)) = board.areas(rect, part).zip(step_view.now.value(part))
        else {
            continue;
        };
        let (text, font) = (value.to_string(), Font::bold(below.height()));
        if heads.contains(&part) {
            painter.canvas.fill(below, below.height() * 0.22, Colour::Strong(tone(value)));
            painter.canvas.centred(below, &text, font, Colour::OnStrong);
        } else {
            painter.canvas.centred(below, &text, font, Colour::Text);
        }
        painter.target(coin.union(below), 4.0, part);
    }
}

/// Once the position is cut: a bracket and a value over each part, and the moves marked so far.
pub fn draw_annotations(step_view: &TableStep<'_>, painter: &mut Painter<'_>, position: Rect) {
    if let Some(board) = step_view.look.coin_board() {
        draw_coin_values(step_view, painter, position, board, step_view.run.parts());
    }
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
    let TableStep { run, look, now, .. } = step_view;
    let parts = run.parts();
    let name = |place: usize| look.name(parts[place]);
    let picture = |canvas: &mut dyn Canvas, rect, place: usize| {
        look.draw_part(canvas, rect, parts[place], None);
    };
    let labels = if look.coin_board().is_some() {
        RowLabels::Names(&name)
    } else {
        RowLabels::Pictures(&picture)
    };
    let values = parts.iter().map(|&part| Some(run.table().value(part).0.into()));
    let columns = XorColumns {
        items: parts.iter().map(|&part| part.into()).collect(),
        noun: Some(look.noun()),
        summed: now.summed().len(),
        row_at_work: place_at_work(step_view),
        ..XorColumns::new(values, labels)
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
