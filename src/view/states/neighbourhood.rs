//! One state, large, beside the states at the far ends of its moves.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::card::{Card, CardStyle, ring_active};
use crate::{
    draw::{Colour, Font, Pen, Tone},
    text::t,
    view::painter::{Painter, page, portion},
};

const PER_PAGE: usize = 8;
const WIDEST_CARD: f32 = 300.0;
/// What a slot needs for its caption, however narrow its card.
const CAPTION_WIDTH: f32 = 112.0;
/// Between a neighbour and the line that joins the neighbours.
const STUB: f32 = 14.0;

pub struct Neighbourhood<'a> {
    pub hub: Card<'a>,
    pub title: &'a str,
    pub is_hub_at_work: bool,
    /// Whether the neighbours are predecessors, and not the targets of the hub's moves.
    pub is_inward: bool,
    pub count: usize,
    pub at_work: Option<usize>,
    /// A neighbour with its caption. Only those on show are asked for.
    pub neighbour: &'a dyn Fn(usize) -> (Card<'a>, String),
    /// What to say if there are none.
    pub if_alone: String,
}

/// Where the neighbours go: along one line, above it or on both sides, whichever has larger cards.
struct Places {
    per_row: usize,
    line: f32,
    slot: f32,
    size: Vec2,
}

impl Places {
    fn new(style: CardStyle<'_>, count: usize, hub: Rect, rect: Rect, caption: f32) -> Self {
        let along = |line: f32, per_row: usize| {
            // At least three slots, so that cards mostly keep their size from one step to the next.
            let slot = rect.width() / per_row.max(3) as f32;
            let size = style.card_size(vec2(slot - 14.0, line - rect.top() - STUB - caption - 4.0));
            Self { per_row, line, slot: slot.min((size.x * 1.35 + 40.0).max(CAPTION_WIDTH)), size }
        };
        let one_row = along(hub.bottom() - STUB, count);
        let two_rows = along(hub.center().y, count.div_ceil(2));
        let has_room = one_row.slot >= two_rows.slot.min(CAPTION_WIDTH);
        if has_room && one_row.size.x >= two_rows.size.x { one_row } else { two_rows }
    }
}

impl Neighbourhood<'_> {
    pub fn draw(&self, painter: &mut Painter<'_>, rect: Rect) {
        let (style, font) = (self.hub.style, Font::bold((rect.width() * 0.022).clamp(12.0, 19.0)));
        let (left, right) =
            (portion(rect, 0.0..0.27, 0.0..1.0), portion(rect, 0.32..1.0, 0.0..1.0));
        let space = vec2(left.width().min(WIDEST_CARD), left.height() - font.size * 4.0);
        let hub = Rect::from_center_size(left.center(), style.card_size(space));
        self.hub.draw(painter, hub);
        if self.is_hub_at_work {
            ring_active(painter, hub);
        }
        let labels = Rect::from_x_y_ranges(left.x_range(), hub.y_range().expand(font.size * 1.8));
        painter.canvas.fitted(labels, Align2::CENTER_TOP, self.title, font, Colour::Text);
        if let Some(sides) = style.look.sides() {
            let to_move =
                t!("stage-to-move", side = sides.player_name(style.graph.mover(self.hub.state)));
            painter.canvas.fitted(
                labels,
                Align2::CENTER_BOTTOM,
                &to_move,
                Font::regular(font.size),
                Colour::Muted,
            );
        }

        if self.count == 0 {
            painter.canvas.fitted(
                right,
                Align2::LEFT_CENTER,
                &self.if_alone,
                Font::regular(font.size * 1.4),
                Colour::Muted,
            );
        } else {
            self.draw_neighbours(painter, hub, right, font);
        }
    }

    /// One line carries the neighbours' moves to or from `hub`.
    fn draw_neighbours(&self, painter: &mut Painter<'_>, hub: Rect, rect: Rect, font: Font) {
        let (shown, caption) =
            (page(self.count, PER_PAGE, self.at_work.unwrap_or(0)), font.size * 1.6);
        let Places { per_row, line, slot, size } =
            Places::new(self.hub.style, shown.len(), hub, rect, caption);
        let mut order: Vec<_> = shown.clone().enumerate().collect();
        order.sort_by_key(|&(_, index)| self.at_work == Some(index));
        for (stand, index) in order {
            let x = rect.left() + ((stand % per_row) as f32 + 0.5) * slot;
            let away = |distance: f32| {
                pos2(x, if stand < per_row { line - distance } else { line + distance })
            };
            let is_at_work = self.at_work == Some(index);
            let pen = if is_at_work {
                Pen::new(4.0, Colour::Strong(Tone::Active))
            } else {
                Pen::new(1.5, Colour::Edge)
            };
            let mut path = [away(STUB), away(0.0), pos2(hub.right() + 4.0, line)];
            if !self.is_inward {
                path.reverse();
            }
            painter.canvas.arrow(&path, pen, (7.0 + pen.width * 2.0).min(STUB - 1.0));

            let ((card, text), place) =
                ((self.neighbour)(index), Rect::from_center_size(away(STUB + size.y / 2.0), size));
            card.draw(painter, place);
            if is_at_work {
                ring_active(painter, place);
            }
            let label = Rect::from_center_size(
                away(STUB + size.y + caption * 0.65),
                vec2(slot - 10.0, caption),
            );
            painter.canvas.centred(
                label,
                &text,
                font,
                if is_at_work { pen.colour } else { Colour::Muted },
            );
        }

        let mut tally = if self.is_inward {
            t!("stage-predecessors", count = self.count)
        } else {
            t!("fact-moves", count = self.count)
        };
        if shown.len() < self.count {
            tally =
                t!("stage-page", first = shown.start as u64 + 1, last = shown.end, tally = &tally);
        }
        let (place, anchor) = if per_row < shown.len()
            && rect.width() - (per_row as f32 - 0.5) * slot > font.size * 9.0
        {
            (
                rect.with_min_x(rect.left() + (per_row as f32 - 0.5) * slot + 10.0),
                Align2::LEFT_CENTER,
            )
        } else if per_row < shown.len() {
            (
                rect.with_min_x(hub.center().x - rect.width() * 0.19).with_max_x(rect.left()),
                Align2::LEFT_BOTTOM,
            )
        } else {
            (rect.with_max_y(hub.bottom() + font.size * 1.8), Align2::LEFT_BOTTOM)
        };
        painter.canvas.fitted(place, anchor, &tally, Font::regular(font.size), Colour::Muted);
    }
}
