//! Every state of a large game as one pixel, in rows by code, so that the frontier is seen spreading.

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::RightStep;
use crate::{
    draw::{Colour, Font, Tone},
    model::{Outcome, StateId},
    text::t,
    view::{Item, Painter},
};

const CAPTION_HEIGHT: f32 = 22.0;

pub fn draw(step_view: &RightStep<'_>, painter: &mut Painter<'_>, space: Rect) {
    let (solution, codes) = (step_view.run.solution(), step_view.run.graph().code_count());
    let columns = (codes * 2).isqrt();
    let extent = vec2(columns as f32, codes.div_ceil(columns) as f32);
    let space = space.with_min_y(space.top() + CAPTION_HEIGHT);
    let side = (space.size() / extent).min_elem();
    let rect = Rect::from_center_size(space.center(), extent * side);
    let state_at = |point: Pos2| {
        let place = (point - rect.min) / side;
        Some(StateId(place.y as u32 * columns + (place.x as u32).min(columns - 1)))
            .filter(|state| state.0 < codes && solution.outcome(*state).is_some())
    };
    let (queue, drawn) =
        (step_view.now.queue.clone(), step_view.now.queue.end + step_view.now.drawn());
    let colour_at = |point| {
        let Some(state) = state_at(point) else { return Colour::Stage };
        match (solution.rank(state), solution.outcome(state)) {
            (Some(rank), _) if queue.contains(&rank) => Colour::Strong(Tone::Active),
            (Some(rank), outcome)
                if rank < queue.start
                    || (outcome == Some(Outcome::Draw) && queue.is_empty() && rank < drawn) =>
            {
                Colour::Strong(outcome.into())
            }
            _ => Colour::Card,
        }
    };
    let shown = rect.intersect(painter.canvas.visible());
    if shown.is_positive() {
        painter.canvas.mosaic(shown, &colour_at);
    }
    let caption = rect.center_top() - vec2(0.0, 4.0);
    painter.canvas.text(
        caption,
        Align2::CENTER_BOTTOM,
        t!("mosaic-caption"),
        Font::regular(13.0),
        Colour::Muted,
    );
    let pointed = painter.pointer.filter(|&pointer| shown.contains(pointer)).and_then(state_at);
    let held =
        [painter.focus.selected, painter.focus.hovered].into_iter().flatten().map(Item::state);
    let place = |StateId(code): StateId| {
        let centre = rect.min
            + (vec2((code % columns) as f32, (code / columns) as f32) + Vec2::splat(0.5)) * side;
        Rect::from_center_size(centre, Vec2::splat(side.max(5.0)))
    };
    painter.tag(
        place(step_view.run.start()),
        Align2::CENTER_TOP,
        t!("mosaic-start"),
        Tone::Unknown,
    );
    // The one under the pointer comes last, and so is the one that is picked.
    for state in held.chain(pointed) {
        painter.target(place(state), 0.0, state);
    }
}
