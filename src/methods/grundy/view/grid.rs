//! The Grundy table in the work panel: a row for each kind of part, and a column for each length.

use emath::{Rangef, Rect};

use super::TableStep;
use crate::{
    boards::At,
    view::{
        Painter,
        tables::{self, Axis, Cell, Fill, Role, layout::Scrolling},
        tone,
    },
};

pub fn width(step_view: &TableStep<'_>, height: f32) -> f32 {
    with_table(step_view, |table| table.width(height))
}

/// Returns the span that holds the entry at work and its row's label.
pub fn draw(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) -> Option<Rangef> {
    let column_at_work =
        step_view.now.subject().map(|part| step_view.run.place_of(part).1 as usize);
    with_table(step_view, |table| {
        let layout = if painter.is_slide {
            table.paged(rect, column_at_work.unwrap_or(0))
        } else {
            table.scrolled(rect, painter.canvas.visible().x_range())
        };
        tables::draw(painter, &layout, |at| cell(step_view, at));
        column_at_work.map(|column| table.span(rect, column))
    })
}

/// Lends the table's rows and columns, whose headings borrow from this call.
fn with_table<T>(step_view: &TableStep<'_>, use_table: impl FnOnce(&Scrolling<'_>) -> T) -> T {
    let TableStep { run, look, .. } = step_view;
    let column_heading = |column: usize| {
        if look.has_sizes() {
            (column + 1).to_string()
        } else {
            look.name(run.part_at(0, column as u32))
        }
    };
    use_table(&Scrolling {
        corner: &look.measure().to_lowercase(),
        rows: Axis { count: run.rows() as usize, heading: &|row| look.row_label(row as u32) },
        columns: Axis { count: run.columns() as usize, heading: &column_heading },
        has_named_columns: !look.has_sizes(),
    })
}

/// Only the values that the step reads are solid, so that the eye finds them from the stage.
fn cell(step_view: &TableStep<'_>, (row, column): At) -> Option<Cell> {
    let part = step_view.run.part_at(row as u32, column as u32);
    let role = step_view.role(part);
    let contents = if role == Role::Lit {
        let value = step_view.run.table().value(part);
        Cell { fill: Fill::Solid(tone(value)), ..value.into() }
    } else if let Some(value) = step_view.now.value(part) {
        Cell { fill: Fill::Pale(tone(value)), ..value.into() }
    } else if step_view.run.deciding_step(part).is_some() {
        Cell::default()
    } else {
        return None;
    };
    Some(Cell { role, item: Some(part.into()), ..contents })
}
