//! How `check` and `stress` print what they found.

use std::io::{Result, Write};

use crate::{
    debug::{Checked, Dump},
    text::{Message, counted, shortened},
};

const MOST_ROWS: usize = 100;

pub fn answers(
    Checked { comparison, diagnosis, behind }: &Checked,
    first_case: usize,
    out: &mut impl Write,
) -> Result<()> {
    let listed = comparison.listed();
    let shown: Vec<_> =
        listed.iter().take(MOST_ROWS).map(|&row| (row, comparison.rows[row].quoted())).collect();
    let widths = shown.iter().map(|(_, [expected, _])| expected.chars().count());
    let width = widths.fold("expected".len(), usize::max);
    let (heading, first) = if comparison.is_by_words { ("line", 1) } else { ("case", first_case) };
    if !shown.is_empty() {
        writeln!(out, "{heading}   {:width$}  actual", "expected")?;
    }
    for (row, [expected, actual]) in &shown {
        let mark = if comparison.rows[*row].is_wrong() { "  <- wrong" } else { "" };
        writeln!(
            out,
            "{:<5}  {expected:width$}  {actual}{mark}",
            comparison.number_of(*row) + first
        )?;
    }
    if shown.len() < listed.len() {
        writeln!(out, "… and {}", counted(listed.len() - shown.len(), "more line"))?;
    }
    let readings = [
        behind.as_ref().map(|own| own.sentence.clone()),
        diagnosis.as_ref().map(Message::verbatim),
    ];
    for finding in comparison.findings().into_iter().chain(readings.into_iter().flatten()) {
        writeln!(out, "{finding}")?;
    }
    if comparison.symptom().is_some() && !comparison.stderr.is_empty() {
        writeln!(out, "Its standard error ends:")?;
        comparison.stderr.lines().try_for_each(|line| writeln!(out, "  | {line}"))?;
    }
    Ok(())
}

/// The first line is the shallowest wrong state in the `--table` form, with its right value.
pub fn dump(dump: &Dump, out: &mut impl Write) -> Result<()> {
    if let Some((culprit, case)) = dump.culprit() {
        let one_line = |text: &str| shortened(text, usize::MAX);
        writeln!(out, "{} {}", one_line(&culprit.name), culprit.right)?;
        let (case, given) =
            (case.map(|case| format!(" in case {case}")).unwrap_or_default(), &culprit.given);
        writeln!(out, "That is the shallowest wrong one{case}: the dump has {given} for it.")?;
        let shown = &culprit.moves[..culprit.moves.len().min(MOST_ROWS)];
        for onward in shown {
            let given = onward.given.as_ref().map(|given| format!("  <- the dump has {given}"));
            writeln!(
                out,
                "  {} leaves {}{}",
                onward.step,
                one_line(&onward.leaves),
                given.unwrap_or_default()
            )?;
        }
        if shown.len() < culprit.moves.len() {
            writeln!(out, "  … and {}", counted(culprit.moves.len() - shown.len(), "more move"))?;
        }
        writeln!(out, "{}", culprit.reading())?;
    }
    dump.findings().iter().try_for_each(|finding| writeln!(out, "{finding}"))
}
