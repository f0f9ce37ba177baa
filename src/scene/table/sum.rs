//! The position as a sum: its parts, their values xored in binary columns, and the winning moves.

use egui::{Align2, Rect, pos2, vec2};

use super::{TableShot, tone};
use crate::{
    draw::{Font, Ink, Pen, Tone},
    model::Nimber,
    playback::{Timeline, table::Event},
    scene::{
        Sheet,
        sheet::{page, portion},
    },
    text::counted,
};

const LOWEST_ROW: f32 = 17.0;
const SMALLEST_BADGE: f32 = 14.0;

pub fn draw(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    if shot.now.event.is_none() {
        shot.look.draw_position(sheet.canvas, portion(rect, 0.0..1.0, 0.1..0.8));
        return;
    }
    let position = portion(rect, 0.0..1.0, 0.0..0.4);
    shot.look.draw_position(sheet.canvas, position);
    draw_annotations(shot, sheet, position);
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

/// One row for each part and one for the total. Parts on other pages share a row of their own.
fn draw_columns(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let (table, parts, summed) = (shot.run.table(), shot.run.parts(), shot.now.summed());
    let at_work = place_at_work(shot);
    let room = ((rect.height() / LOWEST_ROW) as usize).max(5) - 2;
    let size = if parts.len() > room { room - 1 } else { room };
    let shown = page(parts.len(), size, at_work.unwrap_or(summed.len().saturating_sub(1)));
    let largest = parts.iter().map(|&part| table.value(part).0).max().unwrap_or(0);
    let bits = (largest | 0b10).ilog2() + 1;
    let height = (rect.height() / (parts.len().min(room) + 2) as f32).min(48.0);
    let mut rows = (0_u8..).map(|row| Row {
        rect: Rect::from_min_size(
            rect.min + vec2(0.0, f32::from(row) * height),
            vec2(rect.width(), height),
        ),
        bits,
    });
    let mut next_row = || rows.next().unwrap_or(Row { rect, bits });

    next_row().draw_place_values(sheet);
    for place in shown.clone() {
        let row = next_row();
        if at_work == Some(place) {
            sheet.canvas.fill(row.rect, 5.0, Ink::Wash(Tone::Active));
        }
        shot.look.draw_part(sheet.canvas, row.name().shrink(height * 0.16), parts[place], None);
        if place < summed.len() {
            row.draw_value(sheet, table.value(parts[place]), Ink::Text);
        }
        sheet.target(row.rect.shrink(2.0), 3.0, parts[place]);
    }
    let others: Vec<_> = (0..summed.len())
        .filter(|place| !shown.contains(place))
        .map(|place| parts[place])
        .collect();
    if !others.is_empty() {
        let row = next_row();
        row.draw_name(sheet, &counted(others.len(), &format!("other {}", shot.look.noun())));
        row.draw_value(sheet, table.sum(&others), Ink::Text);
    }
    let total = next_row();
    sheet.canvas.line(&[total.rect.left_top(), total.rect.right_top()], Pen::new(1.5, Ink::Text));
    total.draw_name(sheet, if summed.len() == parts.len() { "xor" } else { "xor so far" });
    total.draw_value(sheet, table.sum(summed), Ink::Strong(Tone::Active));
}

/// A name, a value, and the value's binary digits.
struct Row {
    rect: Rect,
    bits: u32,
}

impl Row {
    fn digit(&self, bit: u32) -> Rect {
        let width = (self.rect.width() * 0.45 / self.bits as f32).min(self.rect.height());
        let right = self.rect.right() - 4.0 - bit as f32 * width;
        self.rect.with_min_x(right - width).with_max_x(right)
    }

    fn badge(&self) -> Rect {
        let (height, right) = (self.rect.height(), self.digit(self.bits - 1).left());
        Rect::from_center_size(pos2(right - height, self.rect.center().y), vec2(1.2, 0.8) * height)
    }

    fn name(&self) -> Rect {
        self.rect.with_max_x(self.badge().left() - 8.0)
    }

    fn draw_name(&self, sheet: &mut Sheet<'_>, name: &str) {
        let font = Font::bold(self.rect.height() * 0.56);
        sheet.canvas.fitted(self.name(), Align2::RIGHT_CENTER, name, font, Ink::Muted);
    }

    fn draw_place_values(&self, sheet: &mut Sheet<'_>) {
        for bit in 0..self.bits {
            let (text, font) = ((1 << bit).to_string(), Font::regular(self.rect.height() * 0.45));
            sheet.canvas.fitted(self.digit(bit), Align2::CENTER_CENTER, &text, font, Ink::Muted);
        }
    }

    fn draw_value(&self, sheet: &mut Sheet<'_>, value: Nimber, ones: Ink) {
        sheet.canvas.badge(self.badge(), &value.to_string(), tone(value));
        for bit in 0..self.bits {
            let (digit, ink) = if value.0 >> bit & 1 == 1 {
                ("1", ones)
            } else {
                ("0", Ink::Strong(Tone::Unknown))
            };
            let font = Font::mono(self.rect.height() * 0.72);
            sheet.canvas.fitted(self.digit(bit), Align2::CENTER_CENTER, digit, font, ink);
        }
    }
}

fn draw_turn(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let (total, (mover, reason)) = (shot.run.total(), shot.look.turn());
    let verdict = if total == Nimber::ZERO {
        "xor = 0: the mover loses".to_owned()
    } else {
        format!("xor = {total}, not 0: the mover wins")
    };
    let size = (rect.height() * 0.1).clamp(13.0, 22.0);
    let lines = [
        (reason, Font::regular(size), Ink::Muted),
        (format!("{mover} is to move"), Font::bold(size), Ink::Text),
        (verdict, Font::regular(size), Ink::Muted),
        (shot.look.answer(total).sentence, Font::bold(size * 1.3), Ink::Text),
    ];
    let card = rect.with_max_y(rect.top() + size * 8.6);
    sheet.canvas.fill(card, 8.0, Ink::Wash(tone(total)));
    let mut line = card.shrink(size * 0.8);
    for (text, font, ink) in lines {
        sheet.canvas.fitted(line, Align2::LEFT_TOP, &text, font, ink);
        line.min.y += size * 1.75;
    }
}
