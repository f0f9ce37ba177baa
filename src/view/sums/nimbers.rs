//! What every view of Grundy values shares: the set with its mex, and the xor in binary columns.

use std::collections::BTreeSet;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    draw::{Colour, Font, Pen, Tone},
    model::{Grundy, Nimber},
    text::{Letters, Message, t},
    view::painter::{Item, Painter, Tiles, page},
};

const LOWEST_ROW: f32 = 17.0;

pub fn tone(value: Nimber) -> Tone {
    Some(value.outcome()).into()
}

pub fn legend() -> Vec<(String, Tone, &'static str)> {
    let [lost, won] = match Letters::current() {
        Letters::WonLost => [t!("card-lost"), t!("legend-nonzero")],
        Letters::NextPrevious => [t!("legend-zero-previous"), t!("legend-nonzero-next")],
    };
    vec![("0".to_owned(), Tone::Lost, lost), ("3".to_owned(), Tone::Won, won)]
}

/// Such as `{0, …, 7, 9}`. A set with many holes is only named.
pub fn set_text(set: &BTreeSet<Nimber>) -> String {
    let values: Vec<u32> = set.iter().map(|value| value.0).collect();
    let run_text = |run: &[u32]| match run {
        [first, _, _, _, .., last] => vec![format!("{first}, …, {last}")],
        _ => run.iter().map(u32::to_string).collect(),
    };
    let pieces: Vec<_> = values.chunk_by(|a, b| a + 1 == *b).flat_map(run_text).collect();
    if pieces.len() > 8 { "{…}".to_owned() } else { format!("{{{}}}", pieces.join(", ")) }
}

/// The numbers from 0 up, filled where an option has that value, so the mex is the first hole.
pub fn draw_set(
    painter: &mut Painter<'_>,
    rect: Rect,
    seen: &BTreeSet<Nimber>,
    newest: Option<Nimber>,
    mex: Option<Nimber>,
) {
    let side = (rect.height() * 0.56).min(44.0);
    let font = Font::bold((side * 0.45).max(painter.canvas.least_text()));
    let row = rect.with_min_y(rect.bottom() - side);
    let label = painter.canvas.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        t!("stage-seen"),
        font,
        Colour::Muted,
    );
    let tiles = Tiles::new(row.with_min_x(label.right() + 10.0), Vec2::splat(side), 4.0);

    let count = (seen.last().map_or(0, |largest| largest.index()) + 2).max(6);
    let at_work = newest.or(mex).unwrap_or_default().index();
    let first = at_work.saturating_sub(tiles.per_row / 2).min(count.saturating_sub(tiles.per_row));
    for (slot, value) in (first..count).take(tiles.per_row).map(|v| Nimber(v as u32)).enumerate() {
        let tile = tiles.rect(slot);
        if seen.contains(&value) {
            painter.canvas.badge(tile, &value.to_string(), tone(value));
        } else {
            painter.canvas.outline(tile, side * 0.22, Pen::new(1.0, Colour::Edge));
            painter.canvas.label(
                tile,
                &value.to_string(),
                if mex == Some(value) { Colour::Text } else { Colour::Edge },
            );
        }
        if newest.or(mex) == Some(value) {
            painter.canvas.outline(
                tile.expand(3.0),
                side * 0.22 + 3.0,
                Pen::new(3.0, Colour::Strong(Tone::Active)),
            );
        }
        if mex == Some(value) {
            let above = pos2(tile.center().x, tile.top() - 4.0);
            painter.canvas.text(
                above,
                Align2::CENTER_BOTTOM,
                "mex",
                font,
                Colour::Strong(Tone::Active),
            );
        }
    }
}

/// Values being xored, one under another.
pub struct Columns<'a> {
    pub values: Vec<Grundy>,
    /// How many of them have been xored in.
    pub summed: usize,
    pub at_work: Option<usize>,
    pub noun: &'a str,
    /// Draws what the value at a place belongs to, and returns it.
    pub draw_owner: &'a dyn Fn(&mut Painter<'_>, Rect, usize) -> Item,
}

impl Columns<'_> {
    /// One row for each value and one for the total. Values on other pages share a row.
    pub fn draw(&self, painter: &mut Painter<'_>, rect: Rect) {
        let (count, room) = (self.values.len(), ((rect.height() / LOWEST_ROW) as usize).max(5) - 2);
        let shown = page(
            count,
            if count > room { room - 1 } else { room },
            self.at_work.unwrap_or(self.summed.saturating_sub(1)),
        );
        let xor = |places: &[usize]| {
            Grundy::Finite(Nimber::sum(
                places.iter().filter_map(|&place| self.values[place].finite()),
            ))
        };
        let largest =
            self.values.iter().filter_map(|value| value.finite()).max().unwrap_or_default();
        let height = (rect.height() / (count.min(room) + 2) as f32).min(48.0);
        let mut row = Row {
            rect: rect.with_max_y(rect.top() + height),
            bits: (largest.0 | 0b10).ilog2() + 1,
        };

        row.draw_place_values(painter);
        for place in shown.clone() {
            row.advance();
            if self.at_work == Some(place) {
                painter.canvas.fill(row.rect, 5.0, Colour::Wash(Tone::Active));
            }
            let owner = (self.draw_owner)(painter, row.name().shrink(height * 0.16), place);
            if place < self.summed {
                row.draw_value(painter, self.values[place], Colour::Text);
            }
            painter.target(row.rect.shrink(2.0), 3.0, owner);
        }
        let summed: Vec<_> = (0..self.summed).collect();
        let others: Vec<_> = (0..self.summed).filter(|place| !shown.contains(place)).collect();
        if !others.is_empty() {
            row.advance();
            row.draw_name(painter, &t!("stage-others", count = others.len(), noun = self.noun));
            row.draw_value(painter, xor(&others), Colour::Text);
        }
        row.advance();
        painter
            .canvas
            .line(&[row.rect.left_top(), row.rect.right_top()], Pen::new(1.5, Colour::Text));
        let name = match self.values[..self.summed].contains(&Grundy::Infinite) {
            _ if self.summed < count => t!("stage-xor-so-far"),
            true => t!("stage-xor-finite"),
            false => t!("stage-xor"),
        };
        row.draw_name(painter, name);
        row.draw_value(painter, xor(&summed), Colour::Strong(Tone::Active));
        if self.values[..self.summed].contains(&Grundy::Infinite) {
            // It no longer says who wins.
            painter.canvas.badge(row.badge(), &xor(&summed).to_string(), Tone::Unknown);
        }
    }
}

/// A name, a value, and the value's binary digits.
struct Row {
    rect: Rect,
    bits: u32,
}

impl Row {
    fn advance(&mut self) {
        self.rect = self.rect.translate(vec2(0.0, self.rect.height()));
    }

    fn digit(&self, bit: u32) -> Rect {
        let width = (self.rect.width() * 0.45 / self.bits as f32).min(self.rect.height());
        let right = self.rect.right() - 4.0 - bit as f32 * width;
        self.rect.with_min_x(right - width).with_max_x(right)
    }

    fn badge(&self) -> Rect {
        let (height, right) = (self.rect.height(), self.digit(self.bits - 1).left());
        Rect::from_center_size(pos2(right - height, self.rect.center().y), vec2(1.4, 0.84) * height)
    }

    fn name(&self) -> Rect {
        self.rect.with_max_x(self.badge().left() - 8.0)
    }

    fn draw_name(&self, painter: &mut Painter<'_>, name: &str) {
        painter.canvas.fitted(
            self.name(),
            Align2::RIGHT_CENTER,
            name,
            Font::bold(self.rect.height() * 0.56),
            Colour::Muted,
        );
    }

    fn draw_place_values(&self, painter: &mut Painter<'_>) {
        // Past a byte they would run into each other.
        for bit in (0..self.bits).filter(|_| self.bits <= 8) {
            let (text, font) = ((1 << bit).to_string(), Font::regular(self.rect.height() * 0.45));
            painter.canvas.centred(self.digit(bit), &text, font, Colour::Muted);
        }
    }

    fn draw_value(&self, painter: &mut Painter<'_>, value: Grundy, ones: Colour) {
        painter.canvas.badge(
            self.badge(),
            &value.to_string(),
            value.finite().map_or(Tone::Unknown, tone),
        );
        let Grundy::Finite(Nimber(value)) = value else { return };
        for bit in 0..self.bits {
            let (digit, colour) = if value >> bit & 1 == 1 {
                ("1", ones)
            } else {
                ("0", Colour::Strong(Tone::Unknown))
            };
            painter.canvas.centred(
                self.digit(bit),
                digit,
                Font::mono(self.rect.height() * 0.72),
                colour,
            );
        }
    }
}

/// The reasoning from a total to the answer, and then the moves found so far.
pub fn draw_conclusion(
    painter: &mut Painter<'_>,
    rect: Rect,
    tone: Tone,
    reasons: &[String],
    answer: &Message,
    moves: &[String],
) {
    let answer = answer.to_string();
    let lines = reasons.len() + 1 + moves.len().min(6);
    let size = (rect.height() / (lines as f32 * 1.5 + 1.4)).clamp(11.0, 19.0);
    let room =
        (((rect.height() / size - 1.4) / 1.5 + 0.01) as usize).saturating_sub(reasons.len() + 1);
    let hidden = if moves.len() > room { moves.len() + 1 - room.max(1) } else { 0 };
    let earlier = (hidden > 0).then(|| t!("stage-earlier-moves", count = hidden));
    let shown = earlier.iter().chain(&moves[hidden..]);
    let reasons = reasons.iter().map(|reason| (&**reason, Font::regular(size), Colour::Muted));
    let moves = shown.map(|step| (&**step, Font::regular(size), Colour::Text));
    let lines: Vec<_> =
        reasons.chain([(&*answer, Font::bold(size * 1.15), Colour::Text)]).chain(moves).collect();

    let card = rect.with_max_y(rect.top() + size * (lines.len() as f32 * 1.5 + 1.2));
    painter.canvas.fill(card, 8.0, Colour::Wash(tone));
    let mut rest = card.shrink(size * 0.7);
    for (text, font, colour) in lines {
        painter.canvas.fitted(rest, Align2::LEFT_TOP, text, font, colour);
        rest.min.y += size * 1.5;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_in_a_set_is_abridged() {
        let set = (0..8).chain([9, 10]).map(Nimber).collect();
        assert_eq!(set_text(&set), "{0, …, 7, 9, 10}");
    }
}
