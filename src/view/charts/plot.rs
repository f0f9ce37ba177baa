//! A chart on the canvas, for slides and exports, and the arithmetic that the window's charts
//! share with it.

use emath::{Align2, Pos2, Rect, pos2, vec2};

use super::{Chart, Form, Series};
use crate::{
    draw::{Canvas, Colour, Font, Pen, Tone},
    text::{abbreviated, grouped},
};

/// With more points than this, lines and markers would run together.
const MOST_MARKERS: usize = 40;
const MOST_POINTS: usize = 1000;
/// They tell series apart without colour.
pub const MARKERS: [char; 4] = ['●', '■', '▲', '◆'];

/// The lowest and highest point of each stretch, which at a chart's width looks the same.
pub fn thinned(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    if points.len() <= MOST_POINTS {
        return points.to_vec();
    }
    let extremes = |stretch: &[[f64; 2]]| {
        let by_height = |a: &&[f64; 2], b: &&[f64; 2]| a[1].total_cmp(&b[1]);
        [stretch.iter().min_by(by_height).copied(), stretch.iter().max_by(by_height).copied()]
    };
    points.chunks(2 * points.len().div_ceil(MOST_POINTS)).flat_map(extremes).flatten().collect()
}

/// About `count` round whole numbers from `low` to `high`, since every axis counts something, and
/// the step between them.
pub fn round_marks([low, high]: [f64; 2], count: f64) -> (impl Iterator<Item = f64>, f64) {
    let rough = ((high - low) / count).max(1.0);
    let power = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|k| k * power)
        .into_iter()
        .find(|&step| step >= rough)
        .unwrap_or(10.0 * power);
    (
        ((low / step).ceil() as i64..=(high / step).floor() as i64)
            .map(move |index| index as f64 * step),
        step,
    )
}

impl Series {
    /// `place` is its place among the chart's series.
    pub fn legend(&self, place: usize) -> String {
        match self.reading {
            Some(reading) => format!("{} {}", self.name, grouped(reading)),
            None => format!("{} {}", MARKERS[place % MARKERS.len()], self.name),
        }
    }
}

impl Chart<'_> {
    /// Markers give way to dots where there are too many.
    pub fn drawn_form(&self) -> Form {
        let is_crowded = self.series.iter().any(|series| series.whole.len() > MOST_MARKERS);
        if self.form == Form::Points && is_crowded { Form::Dots } else { self.form }
    }

    /// The x and y ranges. They hold the whole run, so that the axes stay still while it plays.
    pub fn bounds(&self, shown: &[&Series]) -> [[f64; 2]; 2] {
        let points = || shown.iter().flat_map(|series| series.whole.iter().chain(&series.known));
        let most = |axis: usize| points().map(|point| point[axis]).fold(1.0, f64::max);
        let least_y = points().map(|point| point[1]).fold(0.0, f64::min);
        let x_margin = most(0) * 0.02 + if self.form == Form::Lines { 0.0 } else { 0.5 };
        let y_margin = (most(1) - least_y) * 0.16;
        [[-x_margin, most(0) + x_margin], [least_y - y_margin / 2.0, most(1) + y_margin]]
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        let size = (rect.width() / 22.0)
            .min(rect.height() / 10.0)
            .clamp(11.0, 22.0)
            .floor()
            .max(canvas.least_text() + 1.0);
        let font = Font::regular(size - 1.0);
        canvas.fitted(rect, Align2::LEFT_TOP, self.title, Font::bold(size + 1.0), Colour::Text);
        let mut at = rect.min + vec2(0.0, size * 1.4);
        for (place, series) in self.series.iter().enumerate() {
            let (name, font) = (series.legend(place), Font::bold(size));
            if at.x > rect.left() && at.x + canvas.text_width(&name, font) > rect.right() {
                at = pos2(rect.left(), at.y + size * 1.25);
            }
            at.x =
                canvas.text(at, Align2::LEFT_TOP, &name, font, series.colour).right() + size * 0.7;
        }
        let plot = Rect::from_min_max(
            pos2(rect.left() + size * 2.7, at.y + size * 1.5),
            rect.max - vec2(4.0, size * 2.4),
        );
        let [xs, ys] = self.bounds(&self.series.iter().collect::<Vec<_>>());
        let share = |value: f64, [low, high]: [f64; 2]| ((value - low) / (high - low)) as f32;
        let place = |[x, y]: [f64; 2]| plot.lerp_inside([share(x, xs), 1.0 - share(y, ys)]);

        canvas.fill(plot, 2.0, Colour::Stage);
        for series in &self.series {
            self.draw_points(canvas, &series.whole, series.colour, None, &place);
        }
        // What is still to come is faint.
        (0..2).for_each(|_| canvas.fill(plot, 2.0, Colour::Veil));
        let number = |value: f64| abbreviated(value.abs() as u64);
        for y in round_marks(ys, f64::from(plot.height() / size / 2.6).max(2.2)).0 {
            let left = place([xs[0], y]);
            canvas.line(&[left, pos2(plot.right(), left.y)], Pen::new(1.0, Colour::Line));
            canvas.text(
                left - vec2(4.0, 0.0),
                Align2::RIGHT_CENTER,
                &number(y),
                font,
                Colour::Muted,
            );
        }
        for x in round_marks(xs, f64::from(plot.width() / size / 4.5)).0 {
            canvas.text(
                place([x, ys[0]]) + vec2(0.0, 1.0),
                Align2::CENTER_TOP,
                &number(x),
                font,
                Colour::Muted,
            );
        }
        let axes =
            format!("→ {}    ↑ {}", self.x_label.to_lowercase(), self.y_label.to_lowercase());
        canvas.fitted(
            plot.with_max_y(rect.bottom()),
            Align2::CENTER_BOTTOM,
            &axes,
            font,
            Colour::Muted,
        );
        canvas.outline(plot, 2.0, Pen::new(1.0, Colour::Line));
        for (index, series) in self.series.iter().enumerate() {
            self.draw_points(
                canvas,
                &series.known,
                series.colour,
                Some((MARKERS[index % MARKERS.len()], size)),
                &place,
            );
        }
        if let Some(x) = self.cursor {
            canvas.line(&ys.map(|y| place([x, y])), Pen::new(1.0, Colour::Strong(Tone::Active)));
        }
    }

    fn draw_points(
        &self,
        canvas: &mut dyn Canvas,
        points: &[[f64; 2]],
        colour: Colour,
        marker: Option<(char, f32)>,
        place: &dyn Fn([f64; 2]) -> Pos2,
    ) {
        let (points, form) = (thinned(points), self.drawn_form());
        if matches!(form, Form::Lines | Form::Points) && points.len() > 1 {
            canvas.line(
                &points.iter().map(|&point| place(point)).collect::<Vec<_>>(),
                Pen::new(2.2, colour),
            );
        }
        for [x, y] in points {
            match (form, marker) {
                (Form::Bars, _) => canvas.fill(
                    Rect::from_two_pos(place([x - 0.4, 0.0]), place([x + 0.4, y])),
                    0.0,
                    colour,
                ),
                (Form::Dots, _) => canvas.disc(place([x, y]), 1.6, colour),
                (Form::Points, Some((marker, size))) => {
                    canvas.text(
                        place([x, y]),
                        Align2::CENTER_CENTER,
                        &marker.to_string(),
                        Font::regular((size * 0.75).max(canvas.least_text())),
                        colour,
                    );
                }
                _ => {}
            }
        }
    }
}
