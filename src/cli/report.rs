//! How `check` and `stress` print what they found.

use std::io::{Result, Write};

use crate::{
    compare::{Checked, Dump},
    text::{Message, counted, shortened},
};

/// With more rows than this only the bad ones are listed, and only this many of them.
const MOST_ROWS: usize = 100;

pub fn answers(
    Checked { comparison, diagnosis }: &Checked,
    first_case: usize,
    out: &mut impl Write,
) -> Result<()> {
    let is_short = comparison.rows.len() <= MOST_ROWS;
    let listed: Vec<_> = comparison.rows.iter().filter(|row| is_short || !row.is_right()).collect();
    let shown = &listed[..listed.len().min(MOST_ROWS)];
    let width =
        shown.iter().map(|row| row.expected.chars().count()).fold("expected".len(), usize::max);
    if !shown.is_empty() {
        writeln!(out, "case   {:width$}  actual", "expected")?;
    }
    for row in shown {
        let (actual, mark) = (row.quoted(), if row.is_wrong() { "  <- wrong" } else { "" });
        writeln!(out, "{:<5}  {:width$}  {actual}{mark}", row.case + first_case, row.expected)?;
    }
    if shown.len() < listed.len() {
        writeln!(out, "… and {}", counted(listed.len() - shown.len(), "more line"))?;
    }
    for finding in
        comparison.findings().into_iter().chain(diagnosis.as_ref().map(Message::verbatim))
    {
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
