//! Drawing counters: a heap as a stack, and a move as a row with the taken ones crossed out.

use std::ops::Range;

use emath::{Pos2, Rangef, Rect, pos2, vec2};

use crate::draw::{Canvas, Colour, Font, Pen, Tone};

const WIDEST_SLOT: f32 = 150.0;
const LARGEST_COUNTER: f32 = 44.0;
const PLAIN_COUNTER: f32 = 11.0;
/// Below this a stack is drawn as a bar.
const SMALLEST_COUNTER: f32 = 3.2;

/// One heap's share of a position's picture, from top to bottom.
pub struct Slot {
    pub band: Rect,
    pub counters: Rect,
    pub caption: Rect,
}

impl Slot {
    pub fn new(space: Rect, index: usize, count: usize) -> Self {
        let width = (space.width() / count as f32).min(WIDEST_SLOT);
        let left = space.center().x + (index as f32 - count as f32 / 2.0) * width;
        let whole = space.with_min_x(left + width * 0.06).with_max_x(left + width * 0.94);
        let (band, rest) =
            whole.split_top_bottom_at_y(whole.top() + (whole.height() * 0.2).min(34.0));
        let (counters, caption) =
            rest.split_top_bottom_at_y(rest.bottom() - (whole.height() * 0.18).clamp(12.0, 24.0));
        Self { band, counters: counters.shrink2(vec2(0.0, 2.0)), caption }
    }
}

pub fn draw_counter(canvas: &mut dyn Canvas, centre: Pos2, pitch: f32, taken: Option<Tone>) {
    let radius = pitch * 0.42;
    let Some(tone) = taken else { return canvas.disc(centre, radius, Colour::Counter) };
    let pen = Pen::new((pitch * 0.09).max(1.0), Colour::Strong(tone));
    canvas.disc(centre, radius + 0.6, Colour::Wash(tone));
    canvas.ring(centre, radius, pen);
    canvas.cross(centre, radius * 0.45, pen);
}

/// A heap stacked from the bottom, with counters of the size at which a heap of `largest` fits.
pub struct Stack {
    rect: Rect,
    size: u32,
    largest: u32,
    columns: u32,
    pitch: f32,
}

impl Stack {
    pub fn new(rect: Rect, size: u32, largest: u32) -> Self {
        let pitch_for = |columns: u32| {
            (rect.width() / columns as f32)
                .min(rect.height() / largest.div_ceil(columns) as f32)
                .min(LARGEST_COUNTER)
        };
        let roomiest =
            (1..=largest.clamp(1, 40)).rev().max_by(|&a, &b| pitch_for(a).total_cmp(&pitch_for(b)));
        // Two columns can be taken for two heaps, so one is kept for as long as it can be seen well.
        let columns = if pitch_for(1) >= PLAIN_COUNTER { 1 } else { roomiest.unwrap_or(1) };
        Self { rect, size, largest, columns, pitch: pitch_for(columns) }
    }

    pub fn can_be_counted(&self) -> bool {
        self.pitch >= SMALLEST_COUNTER
    }

    /// Where the counter with this number lies, from 0.
    pub fn counter(&self, counter: u32) -> Rect {
        if self.pitch < SMALLEST_COUNTER {
            return self.bar(counter..counter + 1);
        }
        let corner = pos2(
            self.rect.center().x - self.columns.min(self.size) as f32 * self.pitch / 2.0,
            self.rect.bottom(),
        );
        let place =
            vec2((counter % self.columns) as f32 + 0.5, -((counter / self.columns) as f32) - 0.5);
        Rect::from_center_size(corner + place * self.pitch, vec2(self.pitch, self.pitch))
    }

    fn bar(&self, counters: Range<u32>) -> Rect {
        let level = |count: u32| {
            self.rect.bottom() - self.rect.height() * count as f32 / self.largest as f32
        };
        self.rect
            .shrink2(vec2(self.rect.width() * 0.3, 0.0))
            .with_min_y(level(counters.end))
            .with_max_y(level(counters.start))
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, taken: Range<u32>, tone: Tone) {
        if self.pitch < SMALLEST_COUNTER {
            // Beside a huge heap, a small one must still show.
            canvas.fill(
                self.bar(0..if self.size > 0 { self.size.max(self.largest / 30) } else { 0 }),
                0.0,
                Colour::Counter,
            );
            return canvas.fill(self.bar(taken), 0.0, Colour::Strong(tone));
        }
        for counter in 0..self.size {
            draw_counter(
                canvas,
                self.counter(counter).center(),
                self.pitch,
                taken.contains(&counter).then_some(tone),
            );
        }
    }
}

/// Draws the counters kept, taken and kept again, in the middle of `rect`. A run too long to draw
/// becomes a bar with its number on it. Returns where the two kept runs lie.
pub fn draw_row(canvas: &mut dyn Canvas, rect: Rect, runs: [u32; 3]) -> [Option<Rangef>; 2] {
    // Counters may shrink by half before runs are shortened.
    let room = ((rect.width() / rect.height() * 2.0) as u32).max(9);
    let fits = |most: &u32| runs.iter().map(|run| run.min(most)).sum::<u32>() <= room;
    let most = (3..=room).rev().find(fits).unwrap_or(3);
    let is_split = runs[1] == 0 && runs[2] > 0;
    let widths = [
        runs[0].min(most) as f32,
        if is_split { 0.8 } else { runs[1].min(most) as f32 },
        runs[2].min(most) as f32,
    ];
    let whole: f32 = widths.iter().sum();
    let pitch = rect.height().min(rect.width() / whole);

    let mut left = rect.center().x - whole * pitch / 2.0;
    let spans = [0, 1, 2].map(|index| {
        let span = Rangef::new(left, left + widths[index] * pitch);
        left = span.max;
        let (run, taken) = (runs[index], (index == 1).then_some(Tone::Active));
        let area = Rect::from_x_y_ranges(span, Rangef::point(rect.center().y).expand(pitch / 2.0));
        if run > most {
            let (bar, font) = (
                area.shrink(pitch * 0.08).expand2(vec2(0.0, (rect.height() - pitch) / 3.0)),
                Font::bold(rect.height() * 0.6),
            );
            canvas.fill(bar, pitch * 0.4, taken.map_or(Colour::Counter, Colour::Strong));
            let text = format!("{}{run}", if taken.is_some() { "−" } else { "" });
            canvas.centred(bar, &text, font, Colour::OnStrong);
        } else {
            (0..run).for_each(|counter| {
                draw_counter(
                    canvas,
                    area.left_center() + vec2(counter as f32 + 0.5, 0.0) * pitch,
                    pitch,
                    taken,
                );
            });
        }
        if index == 1 && is_split {
            canvas.line(
                &[area.center_top(), area.center_bottom()],
                Pen::new(2.0, Colour::Strong(Tone::Active)),
            );
        }
        (run > 0).then_some(span)
    });
    [spans[0], spans[2]]
}
