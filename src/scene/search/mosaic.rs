//! Every state of a large game as one pixel, in rows by code, so that the frontier is seen spreading.

use egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::SearchShot;
use crate::{
    draw::{Font, Ink, Tone},
    model::{Outcome, StateId},
    scene::{Item, Sheet},
    text::t,
};

const CAPTION_HEIGHT: f32 = 22.0;

pub fn draw(shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, space: Rect) {
    let (solution, codes) = (shot.run.solution(), shot.run.graph().code_count());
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
    let (queue, drawn) = (shot.now.queue.clone(), shot.now.queue.end + shot.now.drawn());
    let ink_at = |point| {
        let Some(state) = state_at(point) else { return Ink::Stage };
        match (solution.rank(state), solution.outcome(state)) {
            (Some(rank), _) if queue.contains(&rank) => Ink::Strong(Tone::Active),
            (Some(rank), outcome)
                if rank < queue.start
                    || (outcome == Some(Outcome::Draw) && queue.is_empty() && rank < drawn) =>
            {
                Ink::Strong(outcome.into())
            }
            _ => Ink::Card,
        }
    };
    let shown = rect.intersect(sheet.canvas.visible());
    if shown.is_positive() {
        sheet.canvas.mosaic(shown, &ink_at);
    }
    let caption = rect.center_top() - vec2(0.0, 4.0);
    sheet.canvas.text(
        caption,
        Align2::CENTER_BOTTOM,
        t!("mosaic-caption"),
        Font::regular(13.0),
        Ink::Muted,
    );
    let pointed = sheet.pointer.filter(|&pointer| shown.contains(pointer)).and_then(state_at);
    let held = [sheet.focus.selected, sheet.focus.hovered].into_iter().flatten().map(Item::state);
    let place = |StateId(code): StateId| {
        let centre = rect.min
            + (vec2((code % columns) as f32, (code / columns) as f32) + Vec2::splat(0.5)) * side;
        Rect::from_center_size(centre, Vec2::splat(side.max(5.0)))
    };
    sheet.tag(place(shot.run.start()), Align2::CENTER_TOP, t!("mosaic-start"), Tone::Unknown);
    // The one under the pointer comes last, and so is the one that is picked.
    for state in held.chain(pointed) {
        sheet.target(place(state), 0.0, state);
    }
}
