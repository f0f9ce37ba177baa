//! A chart as data, apart from whatever draws it.

use crate::{
    draw::{Colour, Tone},
    model::Nimber,
    text::t,
};

/// About one for each pixel across a chart. A shorter run has one for every step.
const SAMPLES: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Lines,
    /// Lines with a marker on each value.
    Points,
    /// Values alone, in which a period shows as a pattern.
    Dots,
    /// A bar below the axis counts upward too; it is there to be told apart.
    Bars,
}

pub struct Series {
    /// For the legend.
    pub name: String,
    /// The value at the cursor, where the series has one.
    pub reading: Option<u32>,
    pub colour: Colour,
    /// What is known at the cursor.
    pub known: Vec<[f64; 2]>,
    /// The whole run, shown faintly so that there is something to aim a click at.
    pub whole: Vec<[f64; 2]>,
}

pub struct Chart<'run> {
    pub title: &'static str,
    pub x_label: &'static str,
    pub y_label: &'static str,
    pub form: Form,
    pub series: Vec<Series>,
    /// Where the current step lies on the x axis.
    pub cursor: Option<f64>,
    /// The step that a click at this whole x goes to.
    pub seek: Box<dyn Fn(u64) -> Option<u64> + 'run>,
}

/// Evenly spread steps, from 0 to `last`.
pub fn sample_steps(last: u64) -> impl Iterator<Item = u64> + Clone {
    let count = last.clamp(1, SAMPLES);
    (0..=count).map(move |index| last * index / count)
}

impl Series {
    /// A count at each sampled step, and `now`.
    pub fn over_time(
        name: &str,
        colour: Colour,
        samples: impl Iterator<Item = (u64, u32)>,
        now: (u64, u32),
    ) -> Self {
        let point = |(step, count): (u64, u32)| [step as f64, count.into()];
        let whole: Vec<_> = samples.map(point).collect();
        let past = whole.iter().copied().take_while(|sample| sample[0] < now.0 as f64);
        Self {
            name: name.to_owned(),
            reading: Some(now.1),
            colour,
            known: past.chain([point(now)]).collect(),
            whole,
        }
    }
}

impl<'run> Chart<'run> {
    pub fn over_time(title: &'static str, series: Vec<Series>, step: u64) -> Self {
        Self {
            title,
            x_label: t!("plot-step"),
            y_label: t!("plot-states"),
            form: Form::Lines,
            series,
            cursor: Some(step as f64),
            seek: Box::new(Some),
        }
    }

    /// How often each Grundy value occurs, so far and in the whole run.
    pub fn of_values(
        [title, y_label]: [&'static str; 2],
        known: &[u32],
        whole: &[u32],
        at_work: Option<Nimber>,
        seek: Box<dyn Fn(u64) -> Option<u64> + 'run>,
    ) -> Self {
        let series = |name: &str, tone, is_zero: bool| {
            let bars = |counts: &[u32]| -> Vec<[f64; 2]> {
                let own = (0_u32..).zip(counts).filter(|&(value, _)| (value == 0) == is_zero);
                own.map(|(value, &count)| [value.into(), count.into()]).collect()
            };
            let reading = Some(bars(known).iter().map(|bar| bar[1] as u32).sum());
            Series {
                name: name.to_owned(),
                reading,
                colour: Colour::Strong(tone),
                known: bars(known),
                whole: bars(whole),
            }
        };
        let series = vec![
            series(t!("card-lost"), Tone::Lost, true),
            series(t!("card-won"), Tone::Won, false),
        ];
        Self {
            title,
            x_label: t!("plot-value"),
            y_label,
            form: Form::Bars,
            series,
            cursor: at_work.map(|value| value.0.into()),
            seek,
        }
    }
}
