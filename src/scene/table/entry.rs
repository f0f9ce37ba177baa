//! One entry being worked out: the option at hand, the options so far, and the set with its mex.

use egui::{Align2, Rangef, Rect, vec2};

use super::{TableShot, tone};
use crate::{
    draw::{Font, Ink, Pen, Tone},
    model::{Nimber, PartId, Split},
    playback::table::Event,
    scene::{
        Sheet,
        nimbers::draw_set,
        sheet::{Tiles, page, portion},
    },
    text::{capitalised, t},
};

pub fn draw(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect, part: PartId) {
    let font = Font::bold((rect.height() * 0.05).clamp(13.0, 22.0));
    let option = match shot.now.event {
        Some(Event::Option { split, .. }) => Some(split),
        _ => None,
    };
    let splits = shot.run.splits(part);
    let progress = match option {
        Some(_) => t!(
            "stage-option",
            number = shot.now.options.len().to_string(),
            count = splits.len().to_string()
        ),
        None => t!("stage-mex").to_owned(),
    };
    let title = t!(
        "stage-entry-title",
        part = capitalised(&shot.look.describe_part(part)),
        progress = &progress
    );
    sheet.canvas.fitted(rect, Align2::LEFT_TOP, &title, font, Ink::Text);

    draw_work(shot, sheet, portion(rect, 0.0..1.0, 0.11..0.45), part, option);
    draw_options(shot, sheet, portion(rect, 0.0..1.0, 0.48..0.78), part, &splits);
    let newest = option.map(|split| shot.run.table().value_after(&split));
    draw_set(
        sheet,
        portion(rect, 0.0..1.0, 0.8..1.0),
        &shot.now.seen(),
        newest,
        shot.now.value(part),
    );
}

/// The part, large, with the option's two leftovers valued and xored, or with its own value.
fn draw_work(
    shot: &TableShot<'_>,
    sheet: &mut Sheet<'_>,
    rect: Rect,
    part: PartId,
    option: Option<Split>,
) {
    let ribbon = portion(rect, 0.0..0.68, 0.0..0.48);
    let leftovers = shot.look.draw_part(sheet.canvas, ribbon, part, option.as_ref());
    let table = shot.run.table();
    let (working, value) = match option {
        Some(split) => {
            for (part, span) in split.parts.into_iter().zip(leftovers) {
                if let Some((part, span)) = part.zip(span) {
                    let below = Rangef::new(ribbon.bottom() + 4.0, rect.bottom());
                    draw_brace(sheet, Rect::from_x_y_ranges(span, below), part, table.value(part));
                }
            }
            let [left, right] = table.sides(&split);
            (format!("{left} ⊕ {right} ="), left ^ right)
        }
        None => ("mex =".to_owned(), table.value(part)),
    };
    let result = portion(rect, 0.7..1.0, 0.0..0.48);
    let (words, badge) = result.split_left_right_at_x(result.right() - result.height() * 1.2);
    let font = Font::bold(result.height() * 0.55);
    sheet.canvas.fitted(
        words.shrink2(vec2(8.0, 0.0)),
        Align2::RIGHT_CENTER,
        &working,
        font,
        Ink::Text,
    );
    sheet.canvas.badge(badge, &value.to_string(), tone(value));
}

/// A bracket under a leftover, with the value that the table holds for it.
fn draw_brace(sheet: &mut Sheet<'_>, rect: Rect, part: PartId, value: Nimber) {
    let bracket = rect.shrink2(vec2(2.0, 0.0)).with_max_y(rect.top() + rect.height() * 0.16);
    let corners =
        [bracket.left_top(), bracket.left_bottom(), bracket.right_bottom(), bracket.right_top()];
    sheet.canvas.line(&corners, Pen::new(2.0, Ink::Muted));
    let height = rect.height() * 0.62;
    let badge = Align2::CENTER_TOP
        .anchor_size(bracket.center_bottom() + vec2(0.0, 5.0), vec2(height * 1.3, height));
    sheet.canvas.badge(badge, &value.to_string(), tone(value));
    sheet.target(badge, 4.0, part);
}

fn draw_options(
    shot: &TableShot<'_>,
    sheet: &mut Sheet<'_>,
    rect: Rect,
    part: PartId,
    splits: &[Split],
) {
    let rows = splits.len().div_ceil(4).clamp(2, 3) as f32;
    let size = vec2((rect.width() - 18.0) / 4.0, (rect.height() / rows - 4.5).min(44.0));
    let tiles = Tiles::new(rect, size, 6.0);
    let valued = shot.now.options.len();
    let shown = page(splits.len(), tiles.capacity(rect.height()), valued.saturating_sub(1));
    for (slot, index) in shown.enumerate() {
        let tile = tiles.rect(slot);
        let value = (index < valued).then(|| shot.run.table().value_after(&splits[index]));
        draw_option(shot, sheet, tile, part, &splits[index], value);
        if value.is_none() {
            sheet.canvas.fill(tile, 5.0, Ink::Veil);
        } else if index + 1 == valued && shot.now.value(part).is_none() {
            sheet.canvas.outline(tile.expand(1.0), 6.0, Pen::new(2.0, Ink::Strong(Tone::Active)));
        }
    }
}

/// An option in one line: its picture, and its value if that is known.
pub fn draw_option(
    shot: &TableShot<'_>,
    sheet: &mut Sheet<'_>,
    tile: Rect,
    part: PartId,
    split: &Split,
    value: Option<Nimber>,
) {
    sheet.canvas.fill(tile, 5.0, Ink::Card);
    sheet.canvas.outline(tile, 5.0, Pen::new(1.0, Ink::Line));
    let inner = tile.shrink(tile.height() * 0.16);
    let (ribbon, badge) = inner.split_left_right_at_x(inner.right() - inner.height() * 1.4);
    shot.look.draw_part(sheet.canvas, ribbon.with_max_x(ribbon.right() - 4.0), part, Some(split));
    if let Some(value) = value {
        sheet.canvas.badge(badge, &value.to_string(), tone(value));
    }
}
