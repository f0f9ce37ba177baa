//! The queue as a row of cards, cut where this frontier ends and the next begins.

use egui::{Align2, Rect, pos2};

use super::SearchShot;
use crate::{
    draw::{Font, Ink, Pen},
    scene::{
        Sheet,
        lineup::{GAP, abridged, draw_cards, draw_title},
    },
    text::t,
};

/// Room on either side of the line between the frontiers.
const BOUNDARY: f32 = 12.0;

pub fn draw(shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let Some((rect, size)) =
        draw_title(sheet, rect, shot.deck, t!("stage-queue"), shot.now.queue.len())
    else {
        return;
    };
    let slots = (((rect.width() - 2.0 * BOUNDARY) / (size.x + GAP)) as usize).max(6);
    let [current, next] = shot.now.frontiers();
    // Three slots are enough for a heading, and for both ends of a frontier with a count between.
    let for_next = next.1.len().clamp(2, slots - current.1.len().clamp(3, slots / 2));
    let for_current = current.1.len().clamp(3, slots - for_next);
    let boundary = rect.left() + for_current as f32 * (size.x + GAP) - GAP + BOUNDARY;

    let ends = [pos2(boundary, rect.top()), pos2(boundary, rect.bottom())];
    sheet.canvas.line(&ends, Pen::new(2.0, Ink::Muted));
    let shelves = [
        (
            t!("stage-frontier"),
            current,
            for_current,
            for_current - 2,
            rect.with_max_x(boundary - GAP),
        ),
        (t!("stage-next"), next, slots - for_current, 1, rect.with_min_x(boundary + BOUNDARY)),
    ];
    for (name, (distance, ranks), slots, oldest, rect) in shelves {
        let heading = t!(
            "stage-queue-part",
            name = name,
            distance = distance.to_string(),
            count = ranks.len()
        );
        sheet.canvas.fitted(rect, Align2::LEFT_TOP, &heading, Font::regular(13.0), Ink::Muted);
        draw_cards(sheet, rect, size, &abridged(ranks, slots, oldest), |rank| {
            let state = shot.run.solution().queue()[rank as usize];
            (shot.card(state), shot.now.subject() == Some(state))
        });
    }
}
