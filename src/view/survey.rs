//! A game too large to step by edge: its counts, one layer to a step.

use std::sync::Arc;

use emath::{Align2, Rangef, Rect, vec2};

use super::{
    Chart, Form, Item, Listing, MethodLabels, Painter, Probe, RunView, Series, StepView,
    painter::portion,
};
use crate::{
    contract::{Answer, FastSolver, Survey},
    draw::{Colour, Font, Tone},
    model::Player,
    playback::{Stride, Timeline},
    text::{Message, capitalised, grouped, m, t},
};

pub struct SurveyView {
    survey: Survey,
    board: Arc<dyn FastSolver>,
    /// What each side has won once each step is done.
    totals: Vec<[u64; 2]>,
}

impl SurveyView {
    pub fn new(survey: Survey, board: Arc<dyn FastSolver>) -> Self {
        let add = |total: &mut [u64; 2], layer: &[u64; 2]| {
            *total = [total[0] + layer[0], total[1] + layer[1]];
            Some(*total)
        };
        // The last step, which calls the rest draws, adds nothing.
        let totals =
            [[0; 2]].iter().chain(&survey.layers).chain(&[[0; 2]]).scan([0; 2], add).collect();
        Self { survey, board, totals }
    }
}

impl Timeline for SurveyView {
    fn last_step(&self) -> u64 {
        self.survey.layers.len() as u64 + 1
    }

    fn answer_step(&self) -> u64 {
        self.survey.distance.map_or(self.last_step(), |distance| u64::from(distance) + 1)
    }

    fn stop(&self, _stride: Stride, strides: u64) -> u64 {
        strides.min(self.last_step())
    }
}

impl Probe for SurveyView {
    fn named(&self, _name: &str) -> Result<Item, Message> {
        Err(m!("survey-remark"))
    }

    fn layer_starts(&self) -> Vec<(u32, u64)> {
        (0..).zip(1..self.last_step()).collect()
    }
}

impl RunView for SurveyView {
    fn timeline(&self) -> &dyn Timeline {
        self
    }

    fn answer(&self) -> Answer {
        self.survey.answer.clone()
    }

    fn labels(&self) -> MethodLabels {
        MethodLabels {
            strides: [t!("words-layer"); 3],
            work_panel_share: 0.14,
            legend: Vec::new,
            ..MethodLabels::default()
        }
    }

    fn covers_every_state(&self) -> bool {
        true
    }

    fn size(&self) -> u32 {
        self.survey.states.try_into().unwrap_or(u32::MAX)
    }

    fn at(&self, step: u64) -> Box<dyn StepView + '_> {
        Box::new(SurveyStep { run_view: self, step: step.min(self.last_step()) as usize })
    }
}

struct SurveyStep<'view> {
    run_view: &'view SurveyView,
    step: usize,
}

impl SurveyStep<'_> {
    /// What each side has won so far, and then the rest.
    fn counts(&self) -> [(String, u64, Colour); 3] {
        let (survey, totals) = (&self.run_view.survey, self.run_view.totals[self.step]);
        let [first, second] = Player::BOTH.map(|side| {
            (
                t!("plot-side-wins", side = self.run_view.board.player_name(side)),
                totals[side as usize],
                Colour::Winner(side),
            )
        });
        let (name, tone) = if self.step > survey.layers.len() {
            (t!("card-draw"), Tone::Drawn)
        } else {
            (t!("card-unknown"), Tone::Unknown)
        };
        [
            first,
            second,
            (capitalised(name), survey.states - totals[0] - totals[1], Colour::Strong(tone)),
        ]
    }
}

impl StepView for SurveyStep<'_> {
    fn sentence(&self, _stride: Stride) -> (String, Tone) {
        let Survey { states, layers, .. } = &self.run_view.survey;
        let [first, second] = Player::BOTH.map(|side| self.run_view.board.player_name(side));
        let text = match self.step.checked_sub(1).map(|distance| (distance, layers.get(distance))) {
            None => t!("survey-opening", states = *states),
            Some((distance, Some(&[own, other]))) => t!(
                "survey-layer",
                distance = distance,
                first = first,
                own = own,
                second = second,
                other = other
            ),
            Some((_, None)) => t!("survey-draws", draws = self.counts()[2].1),
        };
        (text, Tone::Active)
    }

    fn listing(&self) -> Listing {
        let lines = [
            t!("survey-code-terminals"),
            t!("survey-code-loop"),
            t!("survey-code-odd"),
            t!("survey-code-even"),
            t!("survey-code-draws"),
        ];
        let lines = lines
            .into_iter()
            .enumerate()
            .map(|(place, line)| {
                format!("{}{line}", if (2..4).contains(&place) { "  " } else { "" })
            })
            .collect();
        let line = match self.step {
            0 | 1 => 0,
            step if step > self.run_view.survey.layers.len() => 4,
            step => 2 + step % 2,
        };
        Listing { lines, current: line..line + usize::from(self.step > 0), faulty: None }
    }

    fn remarks(&self, _piece: Option<usize>) -> Vec<String> {
        vec![t!("survey-remark").to_owned()]
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        let (survey, step, counts) = (&self.run_view.survey, self.step, self.counts());
        let over_time = Player::BOTH.map(|side| {
            let (name, count, colour) = &counts[side as usize];
            let samples =
                (0..).zip(self.run_view.totals.iter().map(|total| total[side as usize] as u32));
            Series::over_time(name, *colour, samples, (step as u64, *count as u32))
        });
        let bars =
            [(Player::First, '↑', 1.0), (Player::Second, '↓', -1.0)].map(|(side, arrow, sign)| {
                let (name, count, colour) = &counts[side as usize];
                let whole: Vec<_> = (0_u32..)
                    .zip(&survey.layers)
                    .map(|(distance, layer)| [distance.into(), sign * layer[side as usize] as f64])
                    .collect();
                let known = whole[..step.min(whole.len())].to_vec();
                Series {
                    name: format!("{arrow} {name}"),
                    reading: Some(*count as u32),
                    colour: *colour,
                    known,
                    whole,
                }
            });
        let by_distance = Chart {
            title: t!("plot-by-distance"),
            x_label: t!("plot-distance"),
            y_label: t!("plot-states"),
            form: Form::Bars,
            series: bars.into(),
            cursor: step.checked_sub(1).map(|distance| distance as f64),
            seek: Box::new(|distance| Some(distance + 1)),
        };
        vec![Chart::over_time(t!("plot-by-status"), over_time.into(), step as u64), by_distance]
    }

    fn draw_close_up(&self, painter: &mut Painter<'_>, rect: Rect, _stride: Stride) {
        self.draw_start(painter, portion(rect, 0.0..0.55, 0.02..0.98));
        for (place, (name, count, colour)) in self.counts().into_iter().enumerate() {
            let top = 0.1 + 0.28 * place as f32;
            let row = portion(rect, 0.6..1.0, top..top + 0.19);
            painter.canvas.fitted(
                row,
                Align2::LEFT_TOP,
                &name,
                Font::regular(row.height() * 0.3),
                Colour::Muted,
            );
            painter.canvas.fitted(
                row,
                Align2::LEFT_BOTTOM,
                &grouped(count),
                Font::bold(row.height() * 0.5),
                colour,
            );
        }
    }

    /// Each count's share of all states.
    fn draw_work_panel(&self, painter: &mut Painter<'_>, rect: Rect) -> Option<Rangef> {
        let mut bar = rect.shrink2(vec2(0.0, rect.height() * 0.25));
        for (name, count, colour) in self.counts() {
            let share = (count as f64 / self.run_view.survey.states as f64) as f32;
            let right = bar.left() + rect.width() * share;
            let piece = bar.with_max_x(right);
            painter.canvas.fill(piece, 0.0, colour);
            let (label, font) =
                (format!("{name} {:.0}%", share * 100.0), Font::bold(bar.height() * 0.4));
            if painter.canvas.text_width(&label, font) < piece.width() * 0.9 {
                painter.canvas.text(
                    piece.center(),
                    Align2::CENTER_CENTER,
                    &label,
                    font,
                    Colour::OnStrong,
                );
            }
            bar.min.x = right;
        }
        None
    }

    fn draw_start(&self, painter: &mut Painter<'_>, rect: Rect) {
        self.run_view.board.draw(painter.canvas, rect);
    }
}
