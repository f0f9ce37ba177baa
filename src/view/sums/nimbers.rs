//! What every view of Grundy values shares: the set with its mex, and the conclusion from a total.

use std::collections::BTreeSet;

use emath::{Align2, Rect, Vec2, pos2};

use crate::{
    draw::{Colour, Font, Pen, Tone},
    model::Nimber,
    text::{Letters, Message, t},
    view::painter::{Painter, Tiles},
};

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
