//! A game's table over its own axes, filling in as the run decides its cells.

use std::{collections::HashSet, sync::Arc};

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::{DrawnTable, TableOptions};
use crate::{
    contract::{Rating, Shown},
    draw::{Canvas, Colour, Font, Paragraph, Pen, Tone},
    model::{Outcome, Value},
    tabulation::Tabulation,
    text::{Message, t},
    view::{
        painter::{Item, Painter},
        states::Label,
    },
};

const HEADING: f32 = 28.0;
const LARGEST_CELL: f32 = 54.0;
/// Smaller cells are colour alone.
const LEAST_WITH_TEXT: f32 = 11.0;
/// The coordinates drawn of a lone axis, and of each of two. More could not be told apart.
pub const MOST_COORDINATES: [usize; 2] = [10_000, 256];

/// A run's table, or why it has none although it was asked for one.
pub type Tabulated = Result<SteppedTable, Message>;

pub struct SteppedTable {
    pub table: Arc<Tabulation>,
    /// The step that decides each cell.
    steps: Vec<u64>,
    /// Whether the run finds Grundy values.
    has_nimbers: bool,
}

/// Where the cells lie. One axis is wrapped into lines, each under its own coordinates.
struct Places {
    corner: Pos2,
    cell: Vec2,
    rows: usize,
    columns: usize,
    /// How many cells of the table a row spans.
    stride: usize,
    /// The room above each row, which has numbers in it.
    band: f32,
}

impl Places {
    fn new(table: &Tabulation, rect: Rect) -> Self {
        let [down, across] = table.axes() else {
            return Self::wrapped(table.layout.cells.len(), rect);
        };
        let [rows, columns] = [down, across].map(|axis| axis.count().min(MOST_COORDINATES[1]));
        let margin = vec2(52.0, 20.0);
        let room = (rect.size() - margin) / vec2(columns as f32, rows as f32);
        let height = room.y.min(room.x * 1.2).min(LARGEST_CELL);
        let cell =
            vec2(room.x.min(height * if height < LEAST_WITH_TEXT { 1.0 } else { 1.7 }), height);
        let corner = rect.center_top() + vec2((margin.x - cell.x * columns as f32) / 2.0, margin.y);
        Self { corner, cell, rows, columns, stride: across.count(), band: 0.0 }
    }

    fn wrapped(count: usize, rect: Rect) -> Self {
        let (count, margin) = (count.min(MOST_COORDINATES[0]), 52.0);
        let with = |columns: usize| {
            let rows = count.div_ceil(columns);
            let (width, pitch) =
                ((rect.width() - margin) / columns as f32, rect.height() / rows as f32);
            let band = if width >= 24.0 && pitch >= 40.0 { 0.6 } else { 0.0 };
            let height = (pitch / (1.0 + band)).min(width).min(LARGEST_CELL);
            let cell = vec2(width.min(height * 1.7), height);
            let corner = rect.center_top() + vec2((margin - cell.x * columns as f32) / 2.0, 0.0);
            Self { corner, cell, rows, columns, stride: columns, band: band * height }
        };
        let size = |places: &Self| places.cell.y + places.band;
        let layouts = [200, 100, 50, 40, 20, 10].map(|columns| with(count.clamp(1, columns)));
        layouts.into_iter().max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or_else(|| with(1))
    }

    fn rect(&self, cell: usize) -> Option<Rect> {
        let (row, column) = (cell / self.stride, cell % self.stride);
        let offset =
            vec2(column as f32 * self.cell.x, row as f32 * (self.cell.y + self.band) + self.band);
        (row < self.rows && column < self.columns)
            .then(|| Rect::from_min_size(self.corner + offset, self.cell))
    }

    fn all(&self, count: usize) -> impl Iterator<Item = (usize, Rect)> {
        let cells =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        let cells =
            cells.map(|(row, column)| row * self.stride + column).filter(move |&cell| cell < count);
        cells.filter_map(|cell| Some((cell, self.rect(cell)?)))
    }
}

impl SteppedTable {
    /// `deciding_step` gives the step at which a state or a part gets its value, by its code.
    pub fn new(
        table: Tabulation,
        has_nimbers: bool,
        deciding_step: impl Fn(u32) -> Option<u64>,
    ) -> Self {
        let step = |cell| {
            let steps = table.codes(cell)?.iter().filter_map(|&code| deciding_step(code));
            steps.max()
        };
        let steps = (0..table.layout.cells.len()).map(|cell| step(cell).unwrap_or(0)).collect();
        Self { steps, has_nimbers, table: Arc::new(table) }
    }

    /// What is `wanted`, if this run finds that.
    pub fn shown(&self, wanted: Option<Shown>) -> Shown {
        match wanted {
            Some(Shown::Distance) if !self.has_nimbers => Shown::Distance,
            None | Some(Shown::Grundy | Shown::Distance) if self.has_nimbers => Shown::Grundy,
            _ => Shown::Outcome,
        }
    }

    /// The state or the part that a cell holds, unless it is a sum.
    pub fn item(&self, cell: usize) -> Option<Item> {
        if let [code] = self.table.codes(cell)?[..] { Some(Item(code)) } else { None }
    }

    fn cell_of(&self, item: Item, preferred: Option<usize>) -> Option<usize> {
        preferred.into_iter().chain(0..self.steps.len()).find(|&cell| self.item(cell) == Some(item))
    }

    /// The cells that a move leads to. Where rules sort a position, it is in two, and the one that
    /// lies in line with `from` is meant.
    fn targets(&self, from: usize) -> Vec<usize> {
        let moves = self.table.codes(from).map(|codes| self.table.moves(codes)).unwrap_or_default();
        let items: HashSet<_> = moves.into_iter().flatten().map(Item).collect();
        let held = (0..self.steps.len()).filter_map(|cell| Some((cell, self.item(cell)?)));
        let held: Vec<_> = held.filter(|(_, item)| items.contains(item)).collect();
        let [row, column] = self.table.coordinates(from);
        let is_in_line = |cell| {
            let [to_row, to_column] = self.table.coordinates(cell);
            let [down, across] = [row.wrapping_sub(to_row), column.wrapping_sub(to_column)];
            down >= 0 && across >= 0 && (down == 0 || across == 0 || down == across)
        };
        let in_line: HashSet<_> =
            held.iter().filter(|(cell, _)| is_in_line(*cell)).map(|&(_, item)| item).collect();
        held.into_iter()
            .filter(|(cell, item)| is_in_line(*cell) || !in_line.contains(item))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn draw(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        step: u64,
        options: &TableOptions,
    ) -> DrawnTable {
        let (table, shown) = (&self.table, self.shown(options.shown));
        let (heading, mut rect) = rect.split_top_bottom_at_y(rect.top() + HEADING);
        painter.canvas.centred(heading, &self.title(shown), Font::bold(17.0), Colour::Text);
        if let Some(guess) = options.guess.as_ref().filter(|_| painter.is_slide) {
            let (text, room) =
                (format!("{}:  {}", guess.formula, guess.finding), vec2(rect.width(), 44.0));
            let paragraph = Paragraph::new(painter.canvas, &text, Font::regular(16.0), room);
            let below;
            (rect, below) = rect.split_top_bottom_at_y(rect.bottom() - paragraph.height());
            paragraph.draw(painter.canvas, below, Colour::Text);
        }
        let places = Places::new(table, rect.shrink(4.0));
        self.draw_axes(painter.canvas, &places);
        let mut under = None;
        for (cell, area) in places.all(self.steps.len()) {
            let Some(value) = table.value(cell) else { continue };
            draw_cell(
                painter.canvas,
                area,
                Some(value).filter(|_| self.steps[cell] <= step),
                shown,
            );
            under =
                under.or(painter.pointer.filter(|&pointer| area.contains(pointer)).map(|_| cell));
            if self.steps[cell] <= step
                && options.guess.as_ref().is_some_and(|guess| guess.wrong.contains(&cell))
            {
                let (corner, side) = (
                    area.right_top(),
                    area.height() * if area.height() < LEAST_WITH_TEXT { 1.0 } else { 0.5 },
                );
                painter.canvas.polygon(
                    &[corner, corner + vec2(0.0, side), corner - vec2(side, 0.0)],
                    Colour::Error,
                );
            }
        }

        // In a Grundy run the steps before a cell's own are spent on its moves.
        let is_working = step > 0 && painter.shows_work();
        let deciding = (0..self.steps.len()).filter(|&cell| is_working && self.steps[cell] >= step);
        let at_work = deciding.min_by_key(|&cell| self.steps[cell]).filter(|&cell| {
            let moves = || table.codes(cell).map_or(0, |codes| table.moves(codes).len() as u64);
            self.steps[cell] == step || (self.has_nimbers && self.steps[cell] - step <= moves())
        });
        let focused = painter.focus.selected.and_then(|item| self.cell_of(item, options.cell));
        let width = (places.cell.y * 0.1).clamp(1.0, 3.0);
        let mut ring = |cell, grown: f32, colour| {
            if let Some(area) = places.rect(cell) {
                painter.canvas.outline(
                    area.expand(grown),
                    3.0,
                    Pen::new(width + grown / 2.0, colour),
                );
            }
        };
        if let Some(cell) = under.or(focused).or(at_work).or(options.cell) {
            self.targets(cell)
                .into_iter()
                .for_each(|to| ring(to, 0.0, Colour::Strong(Tone::Active)));
            ring(cell, 2.5, Colour::Text);
        }
        if let Some((item, area)) = under.and_then(|cell| self.item(cell).zip(places.rect(cell))) {
            painter.target(area.shrink(2.0), 3.0, item);
        }
        DrawnTable { cell: under, ..DrawnTable::default() }
    }

    fn title(&self, shown: Shown) -> String {
        let what = shown.name();
        match self.table.axes() {
            [down, across] => {
                t!("table-title-two", what = what, down = &down.name, across = &across.name)
            }
            axes => t!("table-title-one", what = what, axis = &axes[0].name),
        }
    }

    fn draw_axes(&self, canvas: &mut dyn Canvas, places: &Places) {
        let font = Font::bold((places.cell.y * 0.5).clamp(12.0, 18.0));
        let every = |needed: f32, pitch: f32| {
            [1, 2, 5, 10, 20, 50]
                .into_iter()
                .find(|&every| every as f32 * pitch >= needed)
                .unwrap_or(100)
        };
        let is_wrapped = self.table.axes().len() == 1;
        let number = |cell: usize, axis: usize| self.table.coordinates(cell)[axis].to_string();
        let widest =
            canvas.text_width(&number(self.steps.len() - 1, usize::from(!is_wrapped)), font);
        let across = every(widest + 5.0, places.cell.x);
        let down = every(font.size, places.cell.y);
        for (cell, area) in places.all(self.steps.len()) {
            let (row, column) = (cell / places.stride, cell % places.stride);
            let has_top = if is_wrapped { places.band > 0.0 } else { row == 0 };
            if has_top && column % across == 0 {
                let text = number(cell, usize::from(!is_wrapped));
                canvas.text(
                    area.center_top() - vec2(0.0, 1.0),
                    Align2::CENTER_BOTTOM,
                    &text,
                    font,
                    Colour::Muted,
                );
            }
            if column == 0 && row % down == 0 && places.band == 0.0 {
                let text = number(cell, 0) + if is_wrapped { " +" } else { "" };
                canvas.text(
                    area.left_center() - vec2(6.0, 0.0),
                    Align2::RIGHT_CENTER,
                    &text,
                    font,
                    Colour::Muted,
                );
            }
        }
    }
}

/// Losses are solid and wins are pale, so that the losses stand out in grey too.
fn draw_cell(canvas: &mut dyn Canvas, area: Rect, value: Option<Rating>, shown: Shown) {
    let is_large = area.height() >= LEAST_WITH_TEXT;
    let (area, radius) = if is_large { (area.shrink(0.75), 3.0) } else { (area, 0.0) };
    let Some(value) = value else {
        canvas.fill(area, radius, Colour::Card);
        if is_large {
            canvas.outline(area, radius, Pen::new(1.0, Colour::Line));
        }
        return;
    };
    let tone = Some(value.outcome).into();
    let [ground, ink] = match value.outcome {
        Outcome::Win => [Colour::Wash(tone), Colour::Text],
        Outcome::Loss | Outcome::Draw => [Colour::Strong(tone), Colour::OnStrong],
    };
    canvas.fill(area, radius, ground);
    if !is_large {
        return;
    }
    let letter = || {
        let own = match value.outcome {
            Outcome::Win => Value::Win(0),
            Outcome::Loss => Value::Loss(0),
            Outcome::Draw => Value::Draw,
        };
        Label::from(own).short.trim_end_matches(" 0").to_owned()
    };
    let text = match value.number(shown) {
        Some(number) if shown != Shown::Outcome => number.to_string(),
        None if shown == Shown::Grundy => "∞".to_owned(),
        _ => letter(),
    };
    canvas.centred(area, &text, Font::bold((area.height() * 0.72).min(26.0)), ink);
}
