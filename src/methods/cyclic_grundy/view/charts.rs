//! The labelling in numbers: states by status, and how many have each value.

use super::LabelStep;
use crate::{
    draw::{Colour, Tone},
    methods::cyclic_grundy::playback::LabelRun,
    model::StateId,
    playback::Timeline,
    text::t,
    view::{Chart, Series, charts::chart},
};

pub struct History {
    /// The ranks of the states that have each finite value, ascending.
    ranks_by_value: Vec<Vec<u32>>,
    infinite_ranks: Vec<u32>,
    /// Without any, there is no need to speak of Smith's counter or of ∞.
    pub has_cycles: bool,
}

impl History {
    pub fn new(run: &LabelRun) -> Self {
        let has_cycles =
            run.labelling.order().iter().any(|&state| run.labelling.round(state).is_some());
        let mut history =
            Self { ranks_by_value: Vec::new(), infinite_ranks: Vec::new(), has_cycles };
        for (rank, &state) in (0..).zip(run.labelling.order()) {
            match run.labelling.finite(state).map(|value| value.0 as usize) {
                Some(value) => {
                    history
                        .ranks_by_value
                        .resize(history.ranks_by_value.len().max(value + 1), Vec::new());
                    history.ranks_by_value[value].push(rank);
                }
                None => history.infinite_ranks.push(rank),
            }
        }
        history
    }

    pub fn has_infinite(&self) -> bool {
        !self.infinite_ranks.is_empty()
    }
}

/// How many of `ranks` are among `labelled`.
fn count(ranks: &[u32], labelled: &[StateId]) -> u32 {
    ranks.partition_point(|&rank| (rank as usize) < labelled.len()) as u32
}

pub fn all<'step>(step_view: &'step LabelStep<'_>) -> Vec<Chart<'step>> {
    let (run, history) = (step_view.run, step_view.history);
    let series = |name: &str, colour, reading: &dyn Fn(&[StateId]) -> u32| {
        let samples =
            chart::sample_steps(run.last_step()).map(|step| (step, reading(run.labelled(step))));
        Series::over_time(
            name,
            colour,
            samples,
            (step_view.step, reading(run.labelled(step_view.step))),
        )
    };
    let infinite = |labelled: &[StateId]| count(&history.infinite_ranks, labelled);
    let mut statuses = vec![
        series(
            if history.has_cycles { t!("plot-finite") } else { t!("plot-valued") },
            Colour::Series(1),
            &|labelled| labelled.len() as u32 - infinite(labelled),
        ),
        series(t!("plot-infinite"), Colour::Series(2), &infinite),
        series(t!("card-unknown"), Colour::Strong(Tone::Unknown), &|labelled| {
            (run.labelling.order().len() - labelled.len()) as u32
        }),
    ];

    if !history.has_cycles {
        statuses.remove(1);
    }

    let tally = |labelled| {
        history.ranks_by_value.iter().map(|ranks| count(ranks, labelled)).collect::<Vec<_>>()
    };
    let at_work = step_view.in_progress().and_then(|(state, _)| step_view.value(state)?.finite());
    let first_with = move |value: u64| {
        let rank = *history.ranks_by_value.get(value as usize)?.first()?;
        Some(run.deciding_step(run.labelling.order()[rank as usize]))
    };
    vec![
        Chart::over_time(t!("plot-by-status"), statuses, step_view.step),
        Chart::of_values(
            [t!("plot-states-by-value"), t!("plot-states")],
            &tally(run.labelled(step_view.step)),
            &tally(run.labelling.order()),
            at_work,
            Box::new(first_with),
        ),
    ]
}
