//! The values of a long table by heap, at any zoom. Each column of dots stands for all its heaps.

use std::ops::Range;

use emath::{Align2, Rect, Vec2, pos2, remap, vec2};

use crate::{
    draw::{Canvas, Colour, Font, Pen, Tone},
    methods::grundy::periods::long_run::LongRun,
    model::Period,
    text::{grouped, t},
    view::{Window, round_marks},
};

/// Heaps that are summed up together, so that a frame need not visit them all.
const CHUNK: usize = 256;
const DOT: f32 = 3.0;
const RARE: Colour = Colour::Series(2);
const COMMON: Colour = Colour::Series(1);
const MOST_PERIODS_MARKED: f64 = 40.0;

pub struct ValueChart {
    /// The different values in each chunk, each with whether it is rare.
    chunks: Vec<Vec<(u32, bool)>>,
    top: u32,
    rare_count: usize,
}

fn text_size(rect: Rect) -> f32 {
    (rect.height() * 0.04).clamp(13.0, 22.0)
}

pub fn plot_area(rect: Rect) -> Rect {
    let size = text_size(rect);
    Rect::from_min_max(rect.min + vec2(2.6, 3.6) * size, rect.max - vec2(0.8, 1.7) * size)
}

fn dot(run: &LongRun, heap: usize) -> (u32, bool) {
    (run.values[heap].0, run.is_rare(heap))
}

impl ValueChart {
    pub fn new(run: &LongRun) -> Self {
        let top = run.values.iter().max().map_or(0, |most| most.0);
        let mut last_chunk = vec![[usize::MAX; 2]; top as usize + 1];
        let (mut chunks, mut rare_count) = (vec![Vec::new(); run.largest() / CHUNK + 1], 0);
        for heap in 1..=run.largest() {
            let (chunk, (value, is_rare)) = (heap / CHUNK, dot(run, heap));
            let last = &mut last_chunk[value as usize][usize::from(is_rare)];
            chunks[chunk]
                .extend((std::mem::replace(last, chunk) != chunk).then_some((value, is_rare)));
            rare_count += usize::from(is_rare);
        }
        Self { chunks, top, rare_count }
    }

    fn visit(&self, run: &LongRun, heaps: Range<usize>, mut visit: impl FnMut((u32, bool))) {
        let mut heap = heaps.start;
        while heap < heaps.end {
            if heap.is_multiple_of(CHUNK) && heap + CHUNK <= heaps.end {
                self.chunks[heap / CHUNK].iter().copied().for_each(&mut visit);
                heap += CHUNK;
            } else {
                visit(dot(run, heap));
                heap += 1;
            }
        }
    }

    /// The heaps after `at_work` are veiled.
    pub fn draw(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        run: &LongRun,
        window: Window,
        at_work: usize,
    ) {
        let plot = Plot { area: plot_area(rect), window, top: self.top };
        let (area, font) = (plot.area, Font::regular(text_size(rect)));
        if !area.is_positive() {
            return;
        }
        canvas.fill(area, 0.0, Colour::Card);
        plot.draw_axes(canvas, font);
        self.draw_dots(canvas, &plot, run);
        let cursor = plot.x(at_work as f64);
        let future = area.with_min_x(plot.x(at_work as f64 + 0.5).max(area.left()));
        if future.is_positive() {
            canvas.fill(future, 0.0, Colour::Veil);
        }
        if area.x_range().contains(cursor) {
            let pen = Pen::new(2.0, Colour::Strong(Tone::Active));
            canvas.ring(pos2(cursor, plot.y(run.values[at_work].0)), 9.0, pen);
            plot.draw_upright(canvas, cursor, pen);
        }
        run.period.inspect(|&period| plot.draw_period(canvas, period, font));

        let mut at = pos2(area.left(), rect.top() + font.size * 0.7);
        let counts = [run.largest() - self.rare_count, self.rare_count];
        let keys =
            [t!("long-key-common", count = counts[0]), t!("long-key-rare", count = counts[1])];
        for (key, colour) in keys.iter().zip([COMMON, RARE]) {
            at.x = canvas.text(at, Align2::LEFT_CENTER, key, Font::bold(font.size), colour).right()
                + font.size * 1.5;
        }
    }

    fn draw_dots(&self, canvas: &mut dyn Canvas, plot: &Plot, run: &LongRun) {
        let (area, [low, high]) = (plot.area, plot.window);
        // Columns keep to multiples of their width, so that dots do not flicker as the chart is panned.
        let width = ((high - low) * f64::from(DOT / area.width())).ceil() as usize;
        let shown = (low.ceil() as usize).max(1)..(high as usize).min(run.largest()) + 1;
        let pitch = vec2(plot.x(width as f64) - plot.x(0.0), area.height() / (self.top + 1) as f32);
        let per_row = (DOT / pitch.y).ceil() as u32;
        let side = (pitch.x * 0.8).max(5.0).min(pitch.y * 0.8).clamp(DOT, 12.0);

        // Dots that touch are drawn as one stretch. Each row has its last column, and its stretch.
        let mut latest = vec![None::<(usize, usize)>; (self.top / per_row + 1) as usize];
        let (mut stretches, mut rare) = (Vec::<Rect>::new(), Vec::new());
        for column in shown.start / width..shown.end.div_ceil(width) {
            let heaps = (column * width).max(shown.start)..((column + 1) * width).min(shown.end);
            let (x, mut rare_rows) =
                (plot.x((heaps.start + heaps.end - 1) as f64 / 2.0), Vec::new());
            self.visit(run, heaps, |(value, is_rare)| {
                let row = value / per_row;
                let size = vec2(if width > 1 { pitch.x } else { side }, side);
                let own = || Rect::from_center_size(pos2(x, plot.y(row * per_row)), size);
                match &mut latest[row as usize] {
                    _ if is_rare => rare_rows.push(row),
                    Some((last, _)) if *last == column => {}
                    Some((last, stretch)) if *last + 1 == column && width > 1 => {
                        (*last, stretches[*stretch].max.x) = (column, own().right());
                    }
                    other => {
                        *other = Some((column, stretches.len()));
                        stretches.push(own());
                    }
                }
            });
            rare_rows.sort_unstable();
            rare_rows.dedup();
            rare.extend(rare_rows.into_iter().map(|row| pos2(x, plot.y(row * per_row))));
        }
        for stretch in stretches {
            canvas.fill(stretch.intersect(area), 0.0, COMMON);
        }
        let radius = if rare.len() > 2000 { DOT / 2.0 } else { (side * 0.6).max(5.0) };
        for centre in rare {
            canvas.disc(centre, radius, RARE);
        }
    }
}

struct Plot {
    area: Rect,
    window: Window,
    top: u32,
}

impl Plot {
    fn x(&self, heap: f64) -> f32 {
        let pixels = f64::from(self.area.left())..=f64::from(self.area.right());
        remap(heap, self.window[0]..=self.window[1], pixels) as f32
    }

    fn y(&self, value: u32) -> f32 {
        remap(value as f32, -0.5..=self.top as f32 + 0.5, self.area.bottom()..=self.area.top())
    }

    fn draw_upright(&self, canvas: &mut dyn Canvas, x: f32, pen: Pen) {
        canvas.line(&[pos2(x, self.area.top()), pos2(x, self.area.bottom())], pen);
    }

    fn draw_axes(&self, canvas: &mut dyn Canvas, font: Font) {
        let (area, gap) = (self.area, font.size * 0.35);
        for value in round_marks([0.0, self.top.into()], 6.0).0 {
            let at = pos2(area.left() - gap, self.y(value as u32));
            canvas.text(at, Align2::RIGHT_CENTER, &value.to_string(), font, Colour::Muted);
        }
        for heap in round_marks(self.window, f64::from(area.width() / font.size / 7.0)).0 {
            let (at, text) = (pos2(self.x(heap), area.bottom()), grouped(heap as u64));
            let overhang = (at.x + canvas.text_width(&text, font) / 2.0 - area.right()).max(0.0);
            canvas.line(&[at, at + Vec2::DOWN * gap], Pen::new(1.0, Colour::Muted));
            canvas.text(at + vec2(-overhang, gap), Align2::CENTER_TOP, &text, font, Colour::Muted);
        }
    }

    /// A line where each period begins, and a bar over the first that is in sight.
    fn draw_period(
        &self,
        canvas: &mut dyn Canvas,
        Period { preperiod, length }: Period,
        font: Font,
    ) {
        let (area, [low, high], step) = (self.area, self.window, length as f64);
        let first = preperiod as f64 - 0.5;
        let from = first + ((low - first) / step).ceil().max(0.0) * step;
        let is_sparse = (high - low) / step <= MOST_PERIODS_MARKED;
        let starts = (0..).map(|count| from + f64::from(count) * step);
        let starts = starts.take_while(|&start| start <= high && is_sparse).chain([first]);
        for start in starts.filter(|start| (low..=high).contains(start)) {
            self.draw_upright(canvas, self.x(start), Pen::new(1.5, Colour::Text));
        }
        let (left, y) = (self.x(from).min(area.right()), area.top() - 4.0);
        if from < high {
            let right = self.x(from + step).clamp(left + 2.0, area.right() + 2.0);
            canvas.line(&[pos2(left, y), pos2(right, y)], Pen::new(4.0, Colour::Text));
        }
        let (text, font) =
            (t!("long-period", length = length, first = preperiod), Font::bold(font.size));
        let x = left.min(area.right() - canvas.text_width(&text, font)).max(area.left());
        canvas.text(pos2(x, y - 4.0), Align2::LEFT_BOTTOM, &text, font, Colour::Text);
    }
}
