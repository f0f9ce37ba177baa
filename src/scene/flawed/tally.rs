//! A flawed search in numbers: how much it has decided, how much of that wrongly, and what waits.

use super::{FlawedShot, Truth};
use crate::{
    draw::{Ink, Tone},
    flawed::{Belief, Deed, Tape},
    model::{Outcome, StateId},
    scene::{Chart, Series, chart::sample_steps},
    text::t,
};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    step: u64,
    /// Won, lost and wrong.
    counts: [u32; 3],
    waiting: u32,
}

impl Tally {
    fn advanced_to(mut self, target: u64, tape: &Tape, truth: &Truth) -> Self {
        let counts = |state: StateId, belief: Belief| {
            [
                belief.outcome() == Some(Outcome::Win),
                belief.outcome() == Some(Outcome::Loss),
                truth.refutes(state, belief),
            ]
            .map(u32::from)
        };
        for step in &tape.steps()[self.step as usize..target as usize] {
            let before = tape.belief_at(step.state, self.step);
            if before != step.after {
                let [before, after] = [before, step.after].map(|belief| counts(step.state, belief));
                self.counts = [0, 1, 2].map(|kind| self.counts[kind] + after[kind] - before[kind]);
            }
            match step.deed {
                Deed::Terminal | Deed::Call { .. } => self.waiting += 1,
                Deed::Edge { effect, .. } => self.waiting += u32::from(effect.decides()),
                Deed::Pop | Deed::GiveUp | Deed::Return => self.waiting -= 1,
                Deed::Draw | Deed::Recall { .. } => {}
            }
            self.step += 1;
        }
        self
    }
}

pub fn samples(tape: &Tape, truth: &Truth) -> Vec<Tally> {
    let advance = |tally: &mut Tally, step| {
        *tally = tally.advanced_to(step, tape, truth);
        Some(*tally)
    };
    sample_steps(tape.steps().len() as u64).scan(Tally::default(), advance).collect()
}

pub fn charts<'shot>(shot: &'shot FlawedShot<'_>) -> Vec<Chart<'shot>> {
    let (scene, samples) = (shot.scene, &shot.scene.samples);
    let nearest = samples[samples.partition_point(|sample| sample.step <= shot.step) - 1];
    let now = nearest.advanced_to(shot.step, &scene.tape, &scene.truth);
    let series = |name: &str, ink, count: fn(&Tally) -> u32| {
        Series::over_time(
            name,
            ink,
            samples.iter().map(|sample| (sample.step, count(sample))),
            (now.step, count(&now)),
        )
    };
    let statuses = vec![
        series(t!("card-won"), Ink::Strong(Tone::Won), |tally| tally.counts[0]),
        series(t!("card-lost"), Ink::Strong(Tone::Lost), |tally| tally.counts[1]),
        series(t!("plot-wrong"), Ink::Error, |tally| tally.counts[2]),
    ];
    let waiting =
        vec![series(t!("plot-waiting"), Ink::Strong(Tone::Active), |tally| tally.waiting)];
    vec![
        Chart::over_time(t!("plot-by-status"), statuses, now.step),
        Chart::over_time(t!("plot-states-waiting"), waiting, now.step),
    ]
}
