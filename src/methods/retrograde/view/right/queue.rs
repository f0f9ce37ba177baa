//! The queue as a row of cards, cut where this frontier ends and the next begins.

use emath::{Align2, Rect, pos2};

use super::RightStep;
use crate::{
    draw::{Colour, Font, Pen},
    methods::retrograde::view::history::Moment,
    text::t,
    view::{GAP, Painter, abridged, draw_cards, draw_title},
};

/// Room on either side of the line between the frontiers.
const BOUNDARY: f32 = 12.0;

pub fn draw(step_view: &RightStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    // Beside the headings, which take `taken` from the left of `rect`, if there is room.
    let explain = |painter: &mut Painter<'_>, rect: Rect, taken: f32| {
        let (purpose, font) = (t!("stage-queue-purpose"), Font::regular(13.0));
        if painter.canvas.text_width(purpose, font) < rect.width() - taken {
            painter.canvas.fitted(rect, Align2::RIGHT_TOP, purpose, font, Colour::Muted);
        }
    };
    let Some((rect, size)) =
        draw_title(painter, rect, step_view.style, t!("stage-queue"), step_view.now.queue.len())
    else {
        return explain(painter, rect, 130.0);
    };
    let slots = (((rect.width() - 2.0 * BOUNDARY) / (size.x + GAP)) as usize).max(6);
    let [current, next] = step_view.now.frontiers();
    // Three slots are enough for a heading, and for both ends of a frontier with a count between.
    let for_next = next.1.len().clamp(2, slots - current.1.len().clamp(3, slots / 2));
    let for_current = current.1.len().clamp(3, slots - for_next);
    let boundary = rect.left() + for_current as f32 * (size.x + GAP) - GAP + BOUNDARY;

    explain(painter, rect.with_min_x(boundary), 170.0);
    let ends = [pos2(boundary, rect.top()), pos2(boundary, rect.bottom())];
    painter.canvas.line(&ends, Pen::new(2.0, Colour::Muted));
    let parts = [
        (
            t!("stage-frontier"),
            current,
            for_current,
            for_current - 2,
            rect.with_max_x(boundary - GAP),
        ),
        (t!("stage-next"), next, slots - for_current, 1, rect.with_min_x(boundary + BOUNDARY)),
    ];
    for (name, (distance, ranks), slots, oldest, rect) in parts {
        let heading = t!(
            "stage-queue-part",
            name = name,
            distance = distance.to_string(),
            count = ranks.len()
        );
        painter.canvas.fitted(rect, Align2::LEFT_TOP, &heading, Font::regular(13.0), Colour::Muted);
        draw_cards(painter, rect, size, &abridged(ranks, slots, oldest), |rank| {
            let state = step_view.run.solution().queue()[rank as usize];
            (step_view.card(state), step_view.now.subject() == Some(state))
        });
    }
}
