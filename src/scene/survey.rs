//! A game too large to step by edge: its counts, one layer to a step.

use std::sync::Arc;

use egui::{Align2, Rangef, Rect, Vec2, vec2};

use super::{
    Chart, Fact, Form, Item, Listing, Probe, Record, Scene, Series, Sheet, Shot, Words, search,
    sheet::portion,
};
use crate::{
    draw::{Font, Ink, Tone},
    games::{Answer, Overview, Survey},
    model::Player,
    playback::{Stride, Timeline},
    text::{capitalised, grouped, t},
};

pub struct SurveyScene {
    survey: Survey,
    board: Arc<dyn Overview>,
    /// What each side has won once each step is done.
    totals: Vec<[u64; 2]>,
}

impl SurveyScene {
    pub fn new(survey: Survey, board: Arc<dyn Overview>) -> Self {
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

impl Timeline for SurveyScene {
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

/// No single state is kept.
impl Probe for SurveyScene {
    fn name(&self, _item: Item) -> String {
        String::new()
    }

    fn named(&self, _name: &str) -> Result<Item, String> {
        Err(t!("survey-remark").to_owned())
    }

    fn covers(&self, _item: Item) -> bool {
        false
    }

    fn history(&self, _item: Item) -> Box<dyn Iterator<Item = Record> + '_> {
        Box::new(std::iter::empty())
    }

    fn layer_starts(&self) -> Vec<(u32, u64)> {
        (0..).zip(1..self.last_step()).collect()
    }
}

impl Scene for SurveyScene {
    fn timeline(&self) -> &dyn Timeline {
        self
    }

    fn answer(&self) -> Answer {
        self.survey.answer.clone()
    }

    fn words(&self) -> Words {
        Words {
            strides: [t!("words-layer"); 3],
            shelf_share: 0.14,
            legend: Vec::new,
            ..search::words()
        }
    }

    fn size(&self) -> u32 {
        self.survey.states.try_into().unwrap_or(u32::MAX)
    }

    fn at(&self, step: u64) -> Box<dyn Shot + '_> {
        Box::new(SurveyShot { scene: self, step: step.min(self.last_step()) as usize })
    }
}

struct SurveyShot<'scene> {
    scene: &'scene SurveyScene,
    step: usize,
}

impl SurveyShot<'_> {
    /// What each side has won so far, and then the rest.
    fn counts(&self) -> [(String, u64, Ink); 3] {
        let (survey, totals) = (&self.scene.survey, self.scene.totals[self.step]);
        let [first, second] = Player::BOTH.map(|side| {
            (
                t!("plot-side-wins", side = survey.names[side as usize]),
                totals[side as usize],
                Ink::Winner(side),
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
            (capitalised(name), survey.states - totals[0] - totals[1], Ink::Strong(tone)),
        ]
    }
}

impl Shot for SurveyShot<'_> {
    fn sentence(&self, _stride: Stride) -> (String, Tone) {
        let Survey { states, names: [first, second], layers, .. } = &self.scene.survey;
        let text = match self.step.checked_sub(1).map(|distance| (distance, layers.get(distance))) {
            None => t!("survey-opening", states = *states),
            Some((distance, Some(&[own, other]))) => t!(
                "survey-layer",
                distance = distance,
                first = *first,
                own = own,
                second = *second,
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
            step if step > self.scene.survey.layers.len() => 4,
            step => 2 + step % 2,
        };
        Listing { lines, current: line..line + usize::from(self.step > 0), faulty: None }
    }

    fn remarks(&self, _piece: Option<usize>) -> Vec<String> {
        vec![t!("survey-remark").to_owned()]
    }

    fn charts(&self) -> Vec<Chart<'_>> {
        let (survey, step, counts) = (&self.scene.survey, self.step, self.counts());
        let over_time = Player::BOTH.map(|side| {
            let (name, count, ink) = &counts[side as usize];
            let samples =
                (0..).zip(self.scene.totals.iter().map(|total| total[side as usize] as u32));
            Series::over_time(name, *ink, samples, (step as u64, *count as u32))
        });
        let bars =
            [(Player::First, '↑', 1.0), (Player::Second, '↓', -1.0)].map(|(side, arrow, sign)| {
                let (name, count, ink) = &counts[side as usize];
                let whole: Vec<_> = (0_u32..)
                    .zip(&survey.layers)
                    .map(|(distance, layer)| [distance.into(), sign * layer[side as usize] as f64])
                    .collect();
                let known = whole[..step.min(whole.len())].to_vec();
                Series {
                    name: format!("{arrow} {name}"),
                    reading: Some(*count as u32),
                    ink: *ink,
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

    fn draw_close_up(&self, sheet: &mut Sheet<'_>, rect: Rect, _stride: Stride) {
        self.draw_start(sheet, portion(rect, 0.0..0.55, 0.02..0.98));
        for (place, (name, count, ink)) in self.counts().into_iter().enumerate() {
            let top = 0.1 + 0.28 * place as f32;
            let row = portion(rect, 0.6..1.0, top..top + 0.19);
            sheet.canvas.fitted(
                row,
                Align2::LEFT_TOP,
                &name,
                Font::regular(row.height() * 0.3),
                Ink::Muted,
            );
            sheet.canvas.fitted(
                row,
                Align2::LEFT_BOTTOM,
                &grouped(count),
                Font::bold(row.height() * 0.5),
                ink,
            );
        }
    }

    /// Each count's share of all states.
    fn draw_shelf(&self, sheet: &mut Sheet<'_>, rect: Rect) -> Option<Rangef> {
        let mut bar = rect.shrink2(vec2(0.0, rect.height() * 0.25));
        for (name, count, ink) in self.counts() {
            let share = (count as f64 / self.scene.survey.states as f64) as f32;
            let right = bar.left() + rect.width() * share;
            let piece = bar.with_max_x(right);
            sheet.canvas.fill(piece, 0.0, ink);
            let (label, font) =
                (format!("{name} {:.0}%", share * 100.0), Font::bold(bar.height() * 0.4));
            if sheet.canvas.text_width(&label, font) < piece.width() * 0.9 {
                sheet.canvas.text(
                    piece.center(),
                    Align2::CENTER_CENTER,
                    &label,
                    font,
                    Ink::OnStrong,
                );
            }
            bar.min.x = right;
        }
        None
    }

    fn draw_start(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        self.scene.board.draw(sheet.canvas, rect);
    }

    fn default_item(&self) -> Option<Item> {
        None
    }

    fn facts(&self, _item: Item) -> Vec<Fact> {
        Vec::new()
    }

    fn draw_details(&self, _: &mut Sheet<'_>, _: Rect, _: Item, _: Option<usize>) -> f32 {
        0.0
    }

    fn portrait_size(&self, space: Vec2) -> Vec2 {
        space
    }

    fn draw_portrait(&self, sheet: &mut Sheet<'_>, rect: Rect, _item: Item) {
        self.draw_start(sheet, rect);
    }
}
