//! One state, large, beside its predecessors or its moves.

use egui::{Align2, Rect, pos2, vec2};

use super::{
    SearchShot,
    card::{Card, ring_active},
};
use crate::{
    draw::{Font, Ink, Pen, Tone},
    model::StateId,
    playback::search::{Counter, Edge, Effect, Event, Pop},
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
    turn: Turn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Done,
    Now,
    Waiting,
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
        let Counter { left, .. } = shot.now.counter(from);
        let caption = match effect {
            _ if index >= handled => String::new(),
            Effect::Known => "already decided".to_owned(),
            Effect::Win => "a winning move".to_owned(),
            Effect::Count(after) => format!("counter {} → {after}", after + 1),
            Effect::Loss => format!("counter 1 → {left}"),
        };
        let turn = match (index + 1).cmp(&handled) {
            std::cmp::Ordering::Less => Turn::Done,
            std::cmp::Ordering::Equal => Turn::Now,
            std::cmp::Ordering::Greater => Turn::Waiting,
        };
        Neighbour { card: Card { next: Some(pop.state), ..shot.card(from) }, caption, turn }
    };
    pop.edges.iter().enumerate().map(neighbour).collect()
}

fn successors(shot: &SearchShot<'_>, state: StateId) -> Vec<Neighbour> {
    let neighbour = |next| Neighbour {
        card: shot.card(next),
        caption: shot.look.describe_move(state, next),
        turn: Turn::Waiting,
    };
    shot.run.moves(state).into_iter().map(neighbour).collect()
}

/// Neighbours stand above and below one line, which carries their moves to or from `hub`.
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
    let (neighbours, line) = (&all[shown], hub.center().y);
    let (caption, per_row) = (font.size * 1.6, neighbours.len().div_ceil(2));
    // At least three slots, so that cards keep their size from one pop to the next.
    let slot = rect.width() / per_row.max(3) as f32;
    let size = shot.card_size(vec2(slot - 14.0, rect.height() / 2.0 - STUB - caption - 4.0));
    let slot = slot.min(size.x * 1.35 + 14.0);

    let mut order: Vec<_> = neighbours.iter().enumerate().collect();
    order.sort_by_key(|(_, neighbour)| neighbour.turn == Turn::Now);
    for (index, neighbour) in order {
        let x = rect.left() + ((index % per_row) as f32 + 0.5) * slot;
        let way = if index < per_row { -1.0 } else { 1.0 };
        let away = |distance: f32| pos2(x, line + way * distance);
        let card = Rect::from_center_size(away(STUB + size.y / 2.0), size);
        let pen = match neighbour.turn {
            Turn::Now => Pen::new(4.0, Ink::Strong(Tone::Active)),
            Turn::Done | Turn::Waiting => Pen::new(1.5, Ink::Edge),
        };
        let mut path = [away(STUB), away(0.0), hub.right_center() + vec2(4.0, 0.0)];
        if !is_inward {
            path.reverse();
        }
        sheet.canvas.arrow(&path, pen, 7.0 + pen.width * 2.0);

        neighbour.card.draw(shot, sheet, card);
        let ink = if neighbour.turn == Turn::Now { pen.ink } else { Ink::Muted };
        let label =
            Rect::from_center_size(away(STUB + size.y + caption * 0.6), vec2(slot - 4.0, caption));
        sheet.canvas.fitted(label, Align2::CENTER_CENTER, &neighbour.caption, font, ink);
        if neighbour.turn == Turn::Now {
            ring_active(sheet, card);
            sheet.tag(card, Align2::LEFT_TOP, "p", Tone::Active);
        }
    }
    let after_line = rect.with_min_x(rect.left() + (per_row as f32 - 0.5) * slot + 10.0);
    let font = Font::regular(font.size * 0.9);
    sheet.canvas.fitted(after_line, Align2::LEFT_CENTER, &title, font, Ink::Muted);
}
