//! The table in numbers: values by length, and how often each value occurs.

use super::TableStep;
use crate::{
    draw::Colour,
    methods::grundy::playback::TableRun,
    model::PartId,
    text::t,
    view::{Chart, Form, Series},
};

/// Rows with the same values would hide each other, so they share a line.
pub fn equal_rows(run: &TableRun) -> Vec<Vec<u32>> {
    // The first few columns are too alike to tell rows apart, and the table may hold more.
    let columns = run.columns().max(4).min(run.table().part_count() / run.rows());
    let values = |row| (0..columns).map(move |at| run.table().value(run.part_at(row, at)));
    let mut groups: Vec<Vec<u32>> = Vec::new();
    for row in 0..run.rows() {
        match groups.iter_mut().find(|group| values(group[0]).eq(values(row))) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

pub fn by_length<'step>(step_view: &'step TableStep<'_>) -> Chart<'step> {
    let run = step_view.run;
    let length = |part| run.place_of(part).1 + 1;
    let series = |(index, rows): (usize, &Vec<u32>)| {
        let points = |entries: &[PartId]| {
            let mut parts: Vec<_> =
                entries.iter().filter(|&&part| rows.contains(&run.place_of(part).0)).collect();
            parts.dedup_by_key(|part| length(**part));
            parts
                .iter()
                .map(|&&part| [length(part), run.table().value(part).0].map(f64::from))
                .collect()
        };
        Series {
            name: rows
                .iter()
                .map(|&row| step_view.look.row_label(row))
                .collect::<Vec<_>>()
                .join(", "),
            reading: None,
            colour: Colour::Series(index),
            known: points(step_view.now.filled()),
            whole: points(run.entries()),
        }
    };
    Chart {
        title: t!("plot-grundy"),
        x_label: if step_view.look.has_sizes() {
            step_view.look.measure()
        } else {
            t!("sum-order")
        },
        y_label: t!("plot-value"),
        form: Form::Points,
        series: step_view.equal_rows.iter().enumerate().map(series).collect(),
        cursor: step_view.now.subject().map(|part| length(part).into()),
        seek: Box::new(move |wanted| {
            let within = run.entries().partition_point(|&part| u64::from(length(part)) <= wanted);
            run.deciding_step(*run.entries().get(within.saturating_sub(1))?)
        }),
    }
}

pub fn by_value<'step>(step_view: &'step TableStep<'_>) -> Chart<'step> {
    let run = step_view.run;
    let value = |part: &PartId| run.table().value(*part).0;
    let tally = |entries: &[PartId]| {
        let mut counts =
            vec![0_u32; entries.iter().map(value).max().map_or(0, |most| most as usize + 1)];
        for part in entries {
            counts[value(part) as usize] += 1;
        }
        counts
    };
    let first_with = move |wanted| {
        run.deciding_step(*run.entries().iter().find(|part| u64::from(value(part)) == wanted)?)
    };
    let at_work = step_view.now.subject().and_then(|part| step_view.now.value(part));
    Chart::of_values(
        [t!("plot-entries-by-value"), t!("plot-entries")],
        &tally(step_view.now.filled()),
        &tally(run.entries()),
        at_work,
        Box::new(first_with),
    )
}
