//! The table as a textbook prints it: from size 0, wrapped by its period, with the exceptions ringed.

use std::ops::Range;

use emath::{Align2, Rect, vec2};

use super::TableStep;
use crate::{
    draw::{Colour, Font, Paragraph, Pen, Tone},
    model::{Nimber, PartId, Period},
    text::t,
    view::{DrawnTable, Item, Painter, TableOptions, page, tone},
};

const HEADING: f32 = 30.0;
const LEAST_WIDTH: f32 = 17.0;
const LEAST_HEIGHT: f32 = 21.0;
const MOST_HEIGHT: f32 = 54.0;
/// Of the sizes that are listed as lost, for each row.
const MOST_LISTED: usize = 300;

/// The entries of one row of the table, or the sizes above them.
struct Line {
    /// `None` for the sizes.
    row: Option<u32>,
    sizes: Range<u32>,
    /// The row that is wrapped under this line's sizes, or that it is wrapped from.
    wrapped: Option<u32>,
}

impl TableStep<'_> {
    /// Size 0 is no part at all.
    fn part(&self, row: u32, size: u32) -> Option<PartId> {
        Some(self.run.part_at(row, size.checked_sub(1)?))
    }

    fn known(&self, row: u32, size: u32) -> Option<Nimber> {
        self.part(row, size).map_or(Some(Nimber::ZERO), |part| self.now.value(part))
    }

    /// Whether a value differs from the one that its column settles into.
    fn is_exception(&self, row: u32, size: u32) -> bool {
        let Some(Period { preperiod, length }) = self.periods[row as usize] else { return false };
        let settled =
            size as usize + preperiod.saturating_sub(size as usize).next_multiple_of(length);
        let value =
            |size| self.part(row, size).map_or(Nimber::ZERO, |part| self.run.table().value(part));
        value(size) != value(settled as u32)
    }

    /// A lone row and rows with periods wrap one by one within `width`, and others together.
    fn lines(&self, width: f32) -> Vec<Line> {
        // Sizes stand above the entries where rows wrap together, and values may be as long.
        let digits = (self.run.columns().ilog10() + 1).clamp(2, 4) as f32;
        let most = ((width / (digits * 8.0 + 6.0)) as u32).max(4);
        let (rows, count) = (0..self.run.rows(), self.run.columns() + 1);
        let stretches = |width: u32| {
            (0..count).step_by(width as usize).map(move |first| first..count.min(first + width))
        };
        let period = |row| {
            Some(self.periods[row as usize]?.length as u32)
                .filter(|&length| length as f32 * LEAST_WIDTH <= width)
        };
        let round = if count <= most {
            count
        } else if most >= 10 {
            most / 10 * 10
        } else {
            most
        };
        if rows.len() > 1 && rows.clone().all(|row| period(row).is_none()) {
            let band = |sizes: Range<u32>| {
                let all = [None].into_iter().chain(rows.clone().map(Some));
                all.map(move |row| Line { row, sizes: sizes.clone(), wrapped: None })
            };
            return stretches(round).flat_map(band).collect();
        }
        let block = |row| {
            // A very short period is wrapped by a multiple of itself.
            let width =
                period(row).map_or(round.min(20), |length| length * (4_u32.div_ceil(length)));
            let sizes = Line { row: None, sizes: 0..width.min(count), wrapped: Some(row) };
            [sizes].into_iter().chain(stretches(width).map(move |sizes| Line {
                row: Some(row),
                sizes,
                wrapped: Some(row),
            }))
        };
        rows.flat_map(block).collect()
    }
}

pub fn draw(
    step_view: &TableStep<'_>,
    painter: &mut Painter<'_>,
    rect: Rect,
    options: &TableOptions,
) -> DrawnTable {
    let (heading, rect) = rect.split_top_bottom_at_y(rect.top() + HEADING);
    let title = match step_view.periods[0].filter(|_| step_view.run.rows() == 1) {
        _ if options.lists_losses => t!("book-losses").to_owned(),
        _ if painter.is_blank(Tone::Unknown) => t!("book-values").to_owned(),
        Some(Period { preperiod: 0, length }) => t!("book-period-exact", length = length),
        Some(Period { preperiod, length }) => {
            t!("book-period", length = length, preperiod = preperiod)
        }
        None => t!("book-values").to_owned(),
    };
    painter.canvas.centred(heading, &title, Font::bold(17.0), Colour::Text);
    if options.lists_losses {
        draw_losses(step_view, painter, rect);
        return DrawnTable::default();
    }

    let (run, look) = (step_view.run, step_view.look);
    let label_font = Font::bold(14.0);
    let labels =
        (0..run.rows()).map(|row| painter.canvas.text_width(&look.row_label(row), label_font));
    let margin = labels.fold(56.0, f32::max) + 12.0;
    let lines = step_view.lines(rect.width() - margin);

    let at_work = step_view.now.subject().or(painter.focus.selected.map(|Item(part)| PartId(part)));
    let holds = |line: &Line| {
        at_work.map(|part| run.place_of(part)).is_some_and(|(row, column)| {
            line.row == Some(row) && line.sizes.contains(&(column + 1))
        })
    };
    let room = ((rect.height() / LEAST_HEIGHT) as usize).max(3);
    let band = if lines[0].wrapped.is_some() { 1 } else { run.rows() as usize + 1 };
    let per_page = if lines.len() <= room {
        room
    } else if band > 1 && band <= room {
        room / band * band
    } else {
        room - 1
    };
    let current = options
        .page
        .map_or_else(|| lines.iter().position(holds).unwrap_or(0), |page| page * per_page);
    let range = page(lines.len(), per_page, current);
    // A page that begins in the middle of a block repeats its sizes.
    let repeated = lines[..=range.start]
        .iter()
        .rfind(|line| line.row.is_none())
        .filter(|_| lines[range.start].row.is_some());
    let shown: Vec<_> = repeated.into_iter().chain(&lines[range.clone()]).collect();

    let widest = lines.iter().map(|line| line.sizes.len()).max().unwrap_or(1) as f32;
    let height = (rect.height()
        / lines.len().min(per_page + usize::from(band == 1 || band > room)) as f32)
        .min(MOST_HEIGHT);
    let cell = vec2(((rect.width() - margin) / widest).min(height * 1.7), height);
    let cell = vec2(cell.x, cell.y.min(cell.x * 1.3));
    let mut corner = rect.center_top() - vec2(f32::midpoint(margin, widest * cell.x), 0.0);
    for line in shown {
        let label = match (line.row, line.wrapped) {
            (None, None) => look.measure().to_lowercase(),
            (Some(row), None) | (None, Some(row)) => look.row_label(row),
            (Some(_), Some(_)) => format!("{} +", line.sizes.start),
        };
        let place = Rect::from_min_size(corner, vec2(margin - 10.0, cell.y));
        painter.canvas.fitted(
            place,
            Align2::RIGHT_CENTER,
            &label,
            Font::bold((cell.y * 0.45).max(14.0)),
            Colour::Muted,
        );
        for (index, size) in line.sizes.clone().enumerate() {
            let place =
                Rect::from_min_size(corner + vec2(margin + index as f32 * cell.x, 0.0), cell)
                    .shrink(1.0);
            match line.row {
                Some(row) => draw_entry(step_view, painter, place, row, size),
                None => painter.canvas.centred(
                    place,
                    &size.to_string(),
                    Font::bold((cell.y * 0.45).max(13.0)),
                    Colour::Muted,
                ),
            }
        }
        corner.y += cell.y;
    }
    DrawnTable {
        page: range.start / per_page,
        pages: lines.len().div_ceil(per_page),
        ..DrawnTable::default()
    }
}

fn draw_entry(
    step_view: &TableStep<'_>,
    painter: &mut Painter<'_>,
    place: Rect,
    row: u32,
    size: u32,
) {
    let shows_work = painter.shows_work();
    let (part, canvas) = (step_view.part(row, size), &mut *painter.canvas);
    match step_view.known(row, size) {
        Some(Nimber::ZERO) => canvas.badge(place, "0", Tone::Lost),
        Some(value) => {
            canvas.fill(place, 3.0, Colour::Wash(tone(value)));
            canvas.label(place, &value.to_string(), Colour::Text);
        }
        None => canvas.outline(place, 3.0, Pen::new(1.0, Colour::Line)),
    }
    if step_view.known(row, size).is_some() && step_view.is_exception(row, size) {
        canvas.outline(place, place.height() / 2.0, Pen::new(2.0, Colour::Text));
    }
    let Some(part) = part.filter(|&part| shows_work && step_view.run.deciding_step(part).is_some())
    else {
        return;
    };
    if step_view.now.subject() == Some(part) {
        canvas.outline(place.expand(2.0), 5.0, Pen::new(3.0, Colour::Strong(Tone::Active)));
    } else if step_view.now.options.last().is_some_and(|split| {
        step_view.now.value(step_view.now.subject().unwrap_or(part)).is_none()
            && split.leftovers().any(|left| left == part)
    }) {
        canvas.outline(place, 3.0, Pen::new(2.0, Colour::Strong(Tone::Active)));
    }
    painter.target(place, 3.0, part);
}

fn draw_losses(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let of_row = |row| {
        let lost = (0..=step_view.run.columns())
            .filter(|&size| step_view.known(row, size) == Some(Nimber::ZERO));
        let mut sizes: Vec<_> = lost.take(MOST_LISTED + 1).map(|size| size.to_string()).collect();
        if let Some(excess) = sizes.get_mut(MOST_LISTED) {
            "…".clone_into(excess);
        }
        format!("{}:  {}", step_view.look.row_label(row), sizes.join(", "))
    };
    let of_sums = (step_view.run.parts().len() > 1).then(|| t!("book-sum").to_owned());
    let text = (0..step_view.run.rows()).map(of_row).chain(of_sums).collect::<Vec<_>>().join("\n");
    let rect = rect.shrink2(vec2(20.0, 8.0));
    let paragraph = Paragraph::new(painter.canvas, &text, Font::regular(26.0), rect.size());
    paragraph.draw(painter.canvas, rect.with_max_y(rect.top() + paragraph.height()), Colour::Text);
}
