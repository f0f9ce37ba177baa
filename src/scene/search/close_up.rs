//! One state, large, beside its predecessors or its moves.

use egui::{Align2, Rect, Vec2, pos2, vec2};

use super::{
    SearchShot,
    card::{Card, ring_active},
};
use crate::{
    draw::{Font, Ink, Pen, Tone},
    model::StateId,
    playback::search::{Edge, Effect, Event, Pop},
    scene::{
        Sheet,
        sheet::{page, portion},
    },
    text::{capitalised, counted},
};

const PER_PAGE: usize = 8;
const WIDEST_CARD: f32 = 300.0;
/// Between a neighbour's caption and the line that joins the neighbours.
const STUB: f32 = 14.0;

/// A state at the far end of a move.
struct Neighbour {
    card: Card,
    caption: String,
    is_at_work: bool,
}

pub fn draw(shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let state = shot.now.pop.as_ref().map(|pop| pop.state).or(shot.now.subject());
    let state = state.unwrap_or(shot.run.start());
    let (title, neighbours) = match (&shot.now.pop, shot.now.event) {
        (Some(pop), _) => ("Popped state s", predecessors(shot, pop)),
        (_, Some(Event::Terminal { .. })) => ("Terminal state", Vec::new()),
        (_, Some(_)) => ("Never decided", successors(shot, state)),
        (_, None) => ("The start", successors(shot, state)),
    };
    let font = Font::bold((rect.width() * 0.022).clamp(12.0, 19.0));
    let (left, right) = (portion(rect, 0.0..0.27, 0.0..1.0), portion(rect, 0.32..1.0, 0.0..1.0));

    let space = vec2(left.width().min(WIDEST_CARD), left.height() - font.size * 4.0);
    let card = Rect::from_center_size(left.center(), shot.card_size(space));
    shot.card(state).draw(shot, sheet, card);
    let labels =
        left.with_min_y(card.top()).with_max_y(card.bottom()).expand2(vec2(0.0, font.size * 1.8));
    sheet.canvas.fitted(labels, Align2::CENTER_TOP, title, font, Ink::Text);
    let to_move = format!("{} to move", shot.mover(state));
    sheet.canvas.fitted(
        labels,
        Align2::CENTER_BOTTOM,
        &to_move,
        Font::regular(font.size),
        Ink::Muted,
    );
    if shot.now.event.is_some() && shot.now.handled_edges().is_empty() {
        ring_active(sheet, card);
    }

    if neighbours.is_empty() {
        let remark = match shot.now.pop {
            Some(_) => "No move leads here".to_owned(),
            None => capitalised(&shot.look.why_over(state)),
        };
        let font = Font::regular(font.size * 1.4);
        sheet.canvas.fitted(right, Align2::LEFT_CENTER, &remark, font, Ink::Muted);
    } else {
        draw_neighbours(shot, sheet, &neighbours, card, right, font);
    }
}

fn predecessors(shot: &SearchShot<'_>, pop: &Pop) -> Vec<Neighbour> {
    let handled = shot.now.handled_edges().len();
    let neighbour = |(index, &Edge { from, effect }): (usize, &Edge)| {
        let caption = match effect {
            _ if index >= handled => String::new(),
            Effect::Known => "already decided".to_owned(),
            Effect::Win => "a winning move".to_owned(),
            Effect::Count(left) => format!("counter {} → {left}", left + 1),
            Effect::Loss => "counter 1 → 0".to_owned(),
        };
        let is_at_work = index + 1 == handled;
        let caption = if is_at_work { format!("p: {caption}") } else { caption };
        Neighbour { card: Card { next: Some(pop.state), ..shot.card(from) }, caption, is_at_work }
    };
    pop.edges.iter().enumerate().map(neighbour).collect()
}

fn successors(shot: &SearchShot<'_>, state: StateId) -> Vec<Neighbour> {
    let neighbour = |next| Neighbour {
        card: shot.card(next),
        caption: shot.look.describe_move(state, next),
        is_at_work: false,
    };
    shot.run.moves(state).into_iter().map(neighbour).collect()
}

/// Where the neighbours go: along one line, above it or on both sides, whichever has larger cards.
struct Stands {
    per_row: usize,
    line: f32,
    slot: f32,
    size: Vec2,
}

impl Stands {
    fn new(shot: &SearchShot<'_>, count: usize, hub: Rect, rect: Rect, caption: f32) -> Self {
        let along = |line: f32, per_row: usize| {
            // At least three slots, so that cards mostly keep their size from one pop to the next.
            let slot = rect.width() / per_row.max(3) as f32;
            let size = shot.card_size(vec2(slot - 14.0, line - rect.top() - STUB - caption - 4.0));
            Self { per_row, line, slot: slot.min(size.x * 1.35 + 40.0), size }
        };
        let one_row = along(hub.bottom() - STUB, count);
        let two_rows = along(hub.center().y, count.div_ceil(2));
        if one_row.size.x >= two_rows.size.x { one_row } else { two_rows }
    }
}

/// One line carries the neighbours' moves to or from `hub`.
fn draw_neighbours(
    shot: &SearchShot<'_>,
    sheet: &mut Sheet<'_>,
    all: &[Neighbour],
    hub: Rect,
    rect: Rect,
    font: Font,
) {
    let is_inward = shot.now.pop.is_some();
    let shown = page(all.len(), PER_PAGE, shot.now.handled_edges().len().saturating_sub(1));
    let mut title = counted(all.len(), if is_inward { "predecessor" } else { "move" });
    if shown.len() < all.len() {
        title = format!("{} to {} of {title}", shown.start + 1, shown.end);
    }
    let (neighbours, caption) = (&all[shown], font.size * 1.6);
    let Stands { per_row, line, slot, size } =
        Stands::new(shot, neighbours.len(), hub, rect, caption);

    let mut order: Vec<_> = neighbours.iter().enumerate().collect();
    order.sort_by_key(|(_, neighbour)| neighbour.is_at_work);
    for (index, &Neighbour { card, caption: ref text, is_at_work }) in order {
        let x = rect.left() + ((index % per_row) as f32 + 0.5) * slot;
        let way = if index < per_row { -1.0 } else { 1.0 };
        let away = |distance: f32| pos2(x, line + way * distance);
        let pen = if is_at_work {
            Pen::new(4.0, Ink::Strong(Tone::Active))
        } else {
            Pen::new(1.5, Ink::Edge)
        };
        let mut path = [away(STUB), away(0.0), pos2(hub.right() + 4.0, line)];
        if !is_inward {
            path.reverse();
        }
        sheet.canvas.arrow(&path, pen, 7.0 + pen.width * 2.0);

        let place = Rect::from_center_size(away(STUB + size.y / 2.0), size);
        card.draw(shot, sheet, place);
        if is_at_work {
            ring_active(sheet, place);
        }
        let label = Rect::from_center_size(
            away(STUB + size.y + caption * 0.65),
            vec2(slot - 10.0, caption),
        );
        let ink = if is_at_work { pen.ink } else { Ink::Muted };
        sheet.canvas.fitted(label, Align2::CENTER_CENTER, text, font, ink);
    }
    let font = Font::regular(font.size);
    if per_row < neighbours.len() {
        let after_line = rect.with_min_x(rect.left() + (per_row as f32 - 0.5) * slot + 10.0);
        sheet.canvas.fitted(after_line, Align2::LEFT_CENTER, &title, font, Ink::Muted);
    } else {
        let under_line = rect.with_min_y(hub.bottom()).with_max_y(hub.bottom() + font.size * 1.8);
        sheet.canvas.fitted(under_line, Align2::LEFT_BOTTOM, &title, font, Ink::Muted);
    }
}
