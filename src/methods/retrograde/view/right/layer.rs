//! What a whole layer has found: a spread of the states that it decided.

use emath::{Align2, Rect, vec2};

use super::RightStep;
use crate::{
    draw::{Colour, Font},
    methods::retrograde::view::history::Moment,
    text::t,
    view::{Painter, Tiles},
};

const GAP: f32 = 12.0;

pub fn draw(step_view: &RightStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let (solution, queue) = (step_view.run.solution(), &step_view.now.queue);
    let (name, states) = if !queue.is_empty() {
        let name =
            t!("stage-new-frontier", distance = solution.distance_at(queue.start).to_string());
        (name, &solution.queue()[queue.start as usize..queue.end as usize])
    } else if step_view.now.pop.is_some() && !solution.leftovers().is_empty() {
        (t!("stage-still-unknown").to_owned(), solution.leftovers())
    } else if let Some(pop) = &step_view.now.pop {
        let distance = solution.distance_at(pop.rank);
        (
            t!("stage-last-frontier", distance = distance.to_string()),
            &solution.queue()[solution.layer(distance).start as usize..],
        )
    } else {
        (t!("stage-draws").to_owned(), solution.leftovers())
    };

    let font = Font::bold((rect.width() * 0.024).clamp(13.0, 20.0));
    let area = rect.with_min_y(rect.top() + font.size * 2.0);
    let rows = if area.height() > 240.0 { 2.0 } else { 1.0 };
    let size = step_view.style.card_size(vec2(
        (area.width() + GAP) / 4.0 - GAP,
        (area.height() + GAP) / rows - GAP - 1.0,
    ));
    let tiles = Tiles::new(area, size, GAP);
    let shown = tiles.capacity(area.height()).min(states.len());
    let title = if shown < states.len() {
        t!("stage-layer-sample", name = name, shown = shown, count = states.len())
    } else {
        t!("stage-layer", name = name, count = states.len())
    };
    painter.canvas.fitted(rect, Align2::LEFT_TOP, &title, font, Colour::Text);
    for slot in 0..shown {
        step_view.card(states[slot * states.len() / shown]).draw(painter, tiles.rect(slot));
    }
}
