//! The queue as a row of cards, cut where this frontier ends and the next begins.

use std::ops::Range;

use egui::{Align2, Rect, Vec2, pos2, vec2};

use super::SearchShot;
use crate::{
    draw::{Font, Ink, Pen},
    scene::{Sheet, card::ring_active},
    text::grouped,
};

const HEADER: f32 = 22.0;
const GAP: f32 = 8.0;
/// Room on either side of the line between the frontiers.
const BOUNDARY: f32 = 12.0;

pub fn draw(shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let title = sheet.canvas.text(rect.min, Align2::LEFT_TOP, "Queue", Font::bold(14.0), Ink::Text);
    let side = rect.with_min_y(rect.top() + HEADER).with_max_x(title.right() + 8.0);
    let length = grouped(shot.now.queue.len() as u64);
    sheet.canvas.fitted(side, Align2::LEFT_CENTER, &length, Font::bold(24.0), Ink::Text);

    let rect = rect.with_min_x(side.right() + GAP);
    if shot.now.queue.is_empty() {
        let cards = rect.with_min_y(side.top());
        sheet.canvas.fitted(cards, Align2::LEFT_CENTER, "empty", Font::regular(15.0), Ink::Muted);
        return;
    }
    let size = shot.deck.card_size(vec2(rect.width() / 7.0, rect.height() - HEADER - 3.0));
    let slots = (((rect.width() - 2.0 * BOUNDARY) / (size.x + GAP)) as usize).max(6);
    let [current, next] = shot.now.frontiers();
    // Three slots are enough for a heading, and for both ends of a frontier with a count between.
    let for_next = next.1.len().clamp(2, slots - current.1.len().clamp(3, slots / 2));
    let for_current = current.1.len().clamp(3, slots - for_next);
    let boundary = rect.left() + for_current as f32 * (size.x + GAP) - GAP + BOUNDARY;

    let ends = [pos2(boundary, rect.top()), pos2(boundary, rect.bottom())];
    sheet.canvas.line(&ends, Pen::new(2.0, Ink::Muted));
    let shelves = [
        ("frontier", current, for_current, for_current - 2, rect.with_max_x(boundary - GAP)),
        ("next", next, slots - for_current, 1, rect.with_min_x(boundary + BOUNDARY)),
    ];
    for (name, (distance, ranks), slots, oldest, rect) in shelves {
        let heading = format!("{name}: distance {distance} ({})", grouped(ranks.len() as u64));
        sheet.canvas.fitted(rect, Align2::LEFT_TOP, &heading, Font::regular(13.0), Ink::Muted);
        draw_cards(shot, sheet, rect, size, &abridged(ranks, slots, oldest));
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Slot {
    Rank(u32),
    Hidden(u32),
}

/// Fits `ranks` into `slots`: the `oldest` few, a count of those left out, then the newest.
fn abridged(ranks: Range<u32>, slots: usize, oldest: usize) -> Vec<Slot> {
    if ranks.len() <= slots {
        return ranks.map(Slot::Rank).collect();
    }
    let hidden = ranks.start + oldest as u32..ranks.end - (slots - oldest - 1) as u32;
    let front = (ranks.start..hidden.start).map(Slot::Rank);
    let back = (hidden.end..ranks.end).map(Slot::Rank);
    front.chain([Slot::Hidden(hidden.len() as u32)]).chain(back).collect()
}

fn draw_cards(
    shot: &SearchShot<'_>,
    sheet: &mut Sheet<'_>,
    rect: Rect,
    size: Vec2,
    slots: &[Slot],
) {
    for (index, slot) in slots.iter().enumerate() {
        let corner = rect.min + vec2(index as f32 * (size.x + GAP), HEADER);
        let card = Rect::from_min_size(corner, size);
        match *slot {
            Slot::Rank(rank) => {
                let state = shot.run.solution().queue()[rank as usize];
                shot.card(state).draw(sheet, card);
                if shot.now.subject() == Some(state) {
                    ring_active(sheet, card);
                }
            }
            Slot::Hidden(count) => {
                let more = format!("+{}", grouped(count));
                sheet.canvas.fitted(
                    card,
                    Align2::CENTER_CENTER,
                    &more,
                    Font::bold(15.0),
                    Ink::Muted,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Slot::*, *};

    #[test]
    fn a_long_frontier_keeps_both_ends_and_counts_the_rest() {
        assert_eq!(abridged(10..13, 3, 1), [Rank(10), Rank(11), Rank(12)]);
        assert_eq!(abridged(10..20, 4, 1), [Rank(10), Hidden(7), Rank(18), Rank(19)]);
    }
}
