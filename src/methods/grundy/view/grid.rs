//! The Grundy table: a row for each kind of part, and a column for each length.

use emath::{Rangef, Rect, pos2, vec2};

use super::TableStep;
use crate::{
    draw::{Colour, Font, Pen, Tone},
    methods::grundy::playback::Event,
    view::{Painter, page, tone},
};

/// In row heights. The rows of a tall table are low, and need relatively more.
fn column_width(step_view: &TableStep<'_>) -> f32 {
    match step_view.run.rows() {
        _ if !step_view.look.has_sizes() => 2.4,
        5.. => 2.0,
        _ => 1.15,
    }
}

fn row_height(step_view: &TableStep<'_>, height: f32) -> f32 {
    (height / (step_view.run.rows() + 1) as f32).min(30.0)
}

/// The width of the row labels, in row heights.
fn labels_width(step_view: &TableStep<'_>) -> f32 {
    let longest =
        (0..step_view.run.rows()).map(|row| step_view.look.row_label(row).chars().count()).max();
    (longest.unwrap_or(0) as f32 * 0.4 + 0.8).max(3.0)
}

pub fn width(step_view: &TableStep<'_>, height: f32) -> f32 {
    row_height(step_view, height)
        * (labels_width(step_view) + column_width(step_view) * step_view.run.columns() as f32)
        + 4.0
}

/// Returns the span that holds the entry at work and its row's label.
pub fn draw(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) -> Option<Rangef> {
    let (run, visible) = (step_view.run, painter.canvas.visible());
    let (unit, margin, pitch) =
        (row_height(step_view, rect.height()), labels_width(step_view), column_width(step_view));
    let on_show = if painter.is_slide {
        let at_work = step_view.now.subject().map_or(0, |part| run.place_of(part).1);
        let shown = page(
            run.columns() as usize,
            ((rect.width() / unit - margin) / pitch) as usize,
            at_work as usize,
        );
        shown.start as u32..shown.end as u32
    } else {
        0..run.columns()
    };
    // Row 0 holds the lengths.
    let cell = |row: u32, column: u32| {
        let corner = rect.min
            + vec2(margin + pitch * (column as f32 - on_show.start as f32), row as f32) * unit;
        Rect::from_min_size(corner, vec2(pitch, 1.0) * unit).shrink(1.0)
    };
    let entry = |part| {
        let (row, column) = run.place_of(part);
        cell(row + 1, column)
    };
    let column_at = |x: f32| ((x - cell(0, 0).left()) / (pitch * unit)) as u32;
    let visible = if painter.is_slide { rect } else { visible };
    let font = Font::regular((unit * 0.68).min(15.0));

    for column in column_at(visible.left())..on_show.end.min(column_at(visible.right()) + 1) {
        // Half of a number would read as another number.
        if cell(0, column).center().x - unit * 0.5 < visible.left() + margin * unit - 3.0
            || cell(0, column).right() > visible.right()
        {
            continue;
        }
        let heading = if step_view.look.has_sizes() {
            (column + 1).to_string()
        } else {
            step_view.look.name(run.part_at(0, column))
        };
        painter.canvas.centred(cell(0, column), &heading, font, Colour::Muted);
        for part in (0..run.rows()).map(|row| run.part_at(row, column)) {
            if let Some(value) = step_view.now.value(part) {
                painter.canvas.fill(entry(part), 3.0, Colour::Wash(tone(value)));
                painter.canvas.label(
                    entry(part).expand2(vec2(0.0, 2.0)),
                    &value.to_string(),
                    Colour::Text,
                );
            } else if run.deciding_step(part).is_some() {
                painter.canvas.outline(entry(part), 3.0, Pen::new(1.0, Colour::Line));
            } else {
                continue;
            }
            painter.target(entry(part), 3.0, part);
        }
    }
    if let Some(Event::Option { split, .. }) = &step_view.now.event {
        for part in split.leftovers().filter(|&part| {
            entry(part).left() >= visible.left() + margin * unit - 3.0
                && entry(part).right() <= visible.right()
        }) {
            let value = run.table().value(part);
            painter.canvas.badge(entry(part).expand(1.0), &value.to_string(), tone(value));
        }
    }
    let at_work = step_view.now.subject().map(entry);
    if let Some(entry) = at_work {
        painter.canvas.outline(entry.expand(2.0), 5.0, Pen::new(2.5, Colour::Strong(Tone::Active)));
    }

    // The labels stay put while the table scrolls under them.
    let labels = Rect::from_min_size(
        pos2(visible.left(), rect.top()),
        vec2(margin * unit - 3.0, rect.height()),
    );
    painter.canvas.fill(labels, 0.0, Colour::Panel);
    for row in 0..=run.rows() {
        let label = Rect::from_x_y_ranges(labels.x_range(), cell(row, 0).y_range());
        let (text, font) = match row.checked_sub(1) {
            Some(row) => (step_view.look.row_label(row), Font::mono((unit * 0.76).min(16.0))),
            None => (step_view.look.measure().to_lowercase(), font),
        };
        painter.canvas.centred(label, &text, font, Colour::Muted);
    }
    at_work.map(|entry| Rangef::new(entry.left() - margin * unit, entry.right() + pitch * unit))
}
