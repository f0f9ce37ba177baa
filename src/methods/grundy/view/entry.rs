//! One entry being worked out: the option at hand, the options so far, and the set with its mex.

use emath::{Align2, Rangef, Rect, vec2};

use super::{TableStep, xor_text};
use crate::{
    draw::{Colour, Font, Pen, Tone},
    methods::grundy::playback::Event,
    model::{Nimber, PartId, Split},
    text::{capitalised, t},
    view::{Painter, Tiles, draw_set, page, portion, tone},
};

pub fn draw(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect, part: PartId) {
    let font = Font::bold((rect.height() * 0.05).clamp(13.0, 22.0));
    let option = match &step_view.now.event {
        Some(Event::Option { split, .. }) => Some(split),
        _ => None,
    };
    let splits = step_view.run.splits(part);
    let progress = match option {
        Some(_) => t!(
            "stage-option",
            number = step_view.now.options.len().to_string(),
            count = splits.len().to_string()
        ),
        None => t!("stage-mex").to_owned(),
    };
    let title = t!(
        "stage-entry-title",
        part = capitalised(step_view.look.describe_part(part)),
        progress = &progress
    );
    painter.canvas.fitted(rect, Align2::LEFT_TOP, &title, font, Colour::Text);

    draw_work(step_view, painter, portion(rect, 0.0..1.0, 0.11..0.45), part, option);
    draw_options(step_view, painter, portion(rect, 0.0..1.0, 0.48..0.78), part, &splits);
    let newest = option.map(|split| step_view.run.table().value_after(split));
    draw_set(
        painter,
        portion(rect, 0.0..1.0, 0.8..1.0),
        &step_view.now.seen(),
        newest,
        step_view.now.value(part),
    );
}

/// The part, large, with the option's leftovers valued and xored, or with its own value.
fn draw_work(
    step_view: &TableStep<'_>,
    painter: &mut Painter<'_>,
    rect: Rect,
    part: PartId,
    option: Option<&Split>,
) {
    // A row of counters needs less height than a picture.
    let ribbon =
        portion(rect, 0.0..0.68, if step_view.look.has_sizes() { 0.0..0.48 } else { -0.1..0.7 });
    let leftovers = step_view.look.draw_part(painter.canvas, ribbon, part, option);
    let table = step_view.run.table();
    let (working, value) = match option {
        Some(split) => {
            for (part, span) in split.parts.iter().zip(leftovers) {
                if let Some((part, span)) = part.zip(span) {
                    let below = Rangef::new(ribbon.bottom() + 4.0, rect.bottom());
                    draw_brace(
                        painter,
                        Rect::from_x_y_ranges(span, below),
                        part,
                        table.value(part),
                    );
                }
            }
            (format!("{} =", xor_text(step_view.run, split)), table.value_after(split))
        }
        None => ("mex =".to_owned(), table.value(part)),
    };
    let result = portion(rect, 0.7..1.0, 0.0..0.48);
    let (labels, badge) = result.split_left_right_at_x(result.right() - result.height() * 1.2);
    let font = Font::bold(result.height() * 0.55);
    painter.canvas.fitted(
        labels.shrink2(vec2(8.0, 0.0)),
        Align2::RIGHT_CENTER,
        &working,
        font,
        Colour::Text,
    );
    painter.canvas.badge(badge, &value.to_string(), tone(value));
}

/// A bracket under a leftover, with the value that the table holds for it.
fn draw_brace(painter: &mut Painter<'_>, rect: Rect, part: PartId, value: Nimber) {
    let bracket = rect.shrink2(vec2(2.0, 0.0)).with_max_y(rect.top() + rect.height() * 0.16);
    let corners =
        [bracket.left_top(), bracket.left_bottom(), bracket.right_bottom(), bracket.right_top()];
    painter.canvas.line(&corners, Pen::new(2.0, Colour::Muted));
    let height = rect.height() * 0.62;
    let badge = Align2::CENTER_TOP
        .anchor_size(bracket.center_bottom() + vec2(0.0, 5.0), vec2(height * 1.3, height));
    painter.canvas.badge(badge, &value.to_string(), tone(value));
    painter.target(badge, 4.0, part);
}

fn draw_options(
    step_view: &TableStep<'_>,
    painter: &mut Painter<'_>,
    rect: Rect,
    part: PartId,
    splits: &[Split],
) {
    let rows = splits.len().div_ceil(4).clamp(2, 3) as f32;
    let size = vec2((rect.width() - 18.0) / 4.0, (rect.height() / rows - 4.5).min(44.0));
    let tiles = Tiles::new(rect, size, 6.0);
    let valued = step_view.now.options.len();
    let shown = page(splits.len(), tiles.capacity(rect.height()), valued.saturating_sub(1));
    for (slot, index) in shown.enumerate() {
        let tile = tiles.rect(slot);
        let value = (index < valued).then(|| step_view.run.table().value_after(&splits[index]));
        draw_option(step_view, painter, tile, part, &splits[index], value);
        if value.is_none() {
            painter.canvas.fill(tile, 5.0, Colour::Veil);
        } else if index + 1 == valued && step_view.now.value(part).is_none() {
            painter.canvas.outline(
                tile.expand(1.0),
                6.0,
                Pen::new(2.0, Colour::Strong(Tone::Active)),
            );
        }
    }
}

/// An option in one line: its picture, and its value if that is known.
pub fn draw_option(
    step_view: &TableStep<'_>,
    painter: &mut Painter<'_>,
    tile: Rect,
    part: PartId,
    split: &Split,
    value: Option<Nimber>,
) {
    painter.canvas.fill(tile, 5.0, Colour::Card);
    painter.canvas.outline(tile, 5.0, Pen::new(1.0, Colour::Line));
    let inner = tile.shrink(tile.height() * 0.16);
    let (ribbon, badge) = inner.split_left_right_at_x(inner.right() - inner.height() * 1.4);
    step_view.look.draw_part(
        painter.canvas,
        ribbon.with_max_x(ribbon.right() - 4.0),
        part,
        Some(split),
    );
    if let Some(value) = value {
        painter.canvas.badge(badge, &value.to_string(), tone(value));
    }
}
