//! A Grundy run with a bug switched on: where it is told differently from the right one.

use std::sync::Arc;

use emath::Rect;

use super::{TableStep, TableView};
use crate::{
    contract::{Answer, PartLook},
    draw::Tone,
    methods::grundy::{
        playback::{Event, TableRun},
        table::GrundyTable,
    },
    model::{Nimber, PartId},
    playback::Timeline,
    text::{Message, capitalised, t},
    view::{Departure, Dispute, Listing, Painter, RunView, draw_conclusion, indented, tone},
};

pub struct SwitchedOnBug {
    table_bug: TableBug,
    right: Arc<GrundyTable>,
    pub answer: Answer,
    pub departure: Departure,
}

/// What a step works on and what it finds, apart from how the parts that it leaves are numbered.
fn gist(
    run: &TableRun,
    table_bug: TableBug,
    event: &Event,
) -> (Option<PartId>, Option<u32>, Nimber) {
    let total = |count: usize| {
        table_bug.total(run.parts()[..count].iter().map(|&part| run.table().value(part)))
    };
    match *event {
        Event::Option { part, ref split } => {
            (Some(part), Some(split.choice), run.table().value_after(split))
        }
        Event::Mex { part } => (Some(part), None, run.table().value(part)),
        Event::Xor { place } => (None, None, total(place + 1)),
        Event::Cut | Event::Turn | Event::Move(_) => (None, None, Nimber::ZERO),
    }
}

impl TableView {
    pub fn flawed(FlawedTable { table_bug, run, right, look, answer }: FlawedTable) -> Self {
        let mut pairs = (1..).zip(run.events().zip(right.events()));
        let differs = pairs.find(|(_, (own, theirs))| {
            gist(&run, table_bug, own) != gist(&right, TableBug::None, theirs)
        });
        drop(pairs);
        let wrong: Vec<_> = run
            .entries()
            .iter()
            .filter(|&&part| run.table().value(part) != right.table().value(part))
            .collect();
        let (table, right) = (right.table().clone(), Self::new(right, look.clone(), None));
        let step =
            differs.map(|(step, _)| step).or((answer != right.answer()).then(|| run.answer_step()));
        let departure = Departure {
            step,
            first_wrong: wrong.first().and_then(|&&part| run.deciding_step(part)),
            wrong_count: wrong.len(),
            right_steps: right.run.answer_step(),
            right: Box::new(right),
        };
        Self {
            bug: Some(Box::new(SwitchedOnBug { table_bug, right: table, answer, departure })),
            ..Self::new(run, look, None)
        }
    }
}

impl SwitchedOnBug {
    fn total(&self, step_view: &TableStep<'_>, parts: &[PartId]) -> Nimber {
        self.table_bug.total(parts.iter().map(|&part| step_view.run.table().value(part)))
    }

    pub fn dispute(&self, step_view: &TableStep<'_>, part: PartId) -> Option<Dispute> {
        let right = self.right.value(part);
        (step_view.now.value(part)? != right)
            .then(|| Dispute { source: t!("card-right-value"), value: right.to_string() })
    }

    pub fn rewrite(&self, listing: &mut Listing, noun: &str) {
        listing.lines.pop();
        let (place, line) = match self.table_bug {
            TableBug::None => (2, indented(1, t!("flawed-code-any-ends"))),
            TableBug::Adds => (6, t!("flawed-code-adds", noun = noun)),
            TableBug::IgnoresTurn => (7, indented(0, t!("flawed-code-no-turn"))),
        };
        (listing.lines[place], listing.faulty) = (line, Some(place));
    }

    /// `None` where the usual sentence is true.
    pub fn sentence(&self, step_view: &TableStep<'_>) -> Option<(String, Tone)> {
        let (parts, total) = (step_view.run.parts(), self.total(step_view, step_view.now.summed()));
        match (step_view.now.event.clone()?, self.table_bug) {
            (Event::Xor { place }, TableBug::Adds) => {
                let (before, value) = (
                    self.total(step_view, &parts[..place]),
                    step_view.run.table().value(parts[place]),
                );
                let part = capitalised(step_view.look.describe_part(parts[place]));
                Some((
                    t!(
                        "flawed-adds",
                        part = &part,
                        value = value.to_string(),
                        before = before.to_string(),
                        total = total.to_string()
                    ),
                    Tone::Active,
                ))
            }
            (Event::Turn, TableBug::Adds) => Some((
                t!("flawed-sum", total = total.to_string(), answer = &self.answer.sentence),
                tone(total),
            )),
            (Event::Turn, TableBug::IgnoresTurn) => {
                let text =
                    t!("flawed-no-turn", total = total.to_string(), answer = &self.answer.sentence);
                Some((text, tone(total)))
            }
            _ => None,
        }
    }

    /// Draws the total so far and then the answer, if those are where the bug is.
    pub fn draw_total(
        &self,
        step_view: &TableStep<'_>,
        painter: &mut Painter<'_>,
        rect: Rect,
    ) -> bool {
        if self.table_bug == TableBug::None {
            return false;
        }
        let (summed, sign) =
            (step_view.now.summed(), if self.table_bug == TableBug::Adds { " + " } else { " ⊕ " });
        let terms: Vec<_> =
            summed.iter().map(|&part| step_view.run.table().value(part).to_string()).collect();
        let total = self.total(step_view, summed);
        let working = if terms.len() > 1 {
            t!("flawed-total-of", terms = terms.join(sign), total = total.to_string())
        } else {
            t!("flawed-total", total = total.to_string())
        };
        let is_over = step_view.now.step >= step_view.run.answer_step();
        let (answer, tone) = if is_over {
            (&self.answer.sentence, tone(total))
        } else {
            (&Message::verbatim("…"), Tone::Unknown)
        };
        draw_conclusion(painter, rect, tone, &[working], answer, &[]);
        true
    }
}

pub struct FlawedTable {
    pub table_bug: TableBug,
    /// The table as the bug fills it.
    pub run: TableRun,
    pub right: TableRun,
    pub look: Arc<dyn PartLook>,
    pub answer: Answer,
}

/// How a bug gets from the table to its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableBug {
    /// As it should. The fault is in the table.
    None,
    /// It adds the parts' values.
    Adds,
    /// It takes the side that began the game to be on the move.
    IgnoresTurn,
}

impl TableBug {
    pub fn total(self, values: impl Iterator<Item = Nimber>) -> Nimber {
        match self {
            Self::Adds => Nimber(values.map(|value| value.0).sum()),
            Self::None | Self::IgnoresTurn => Nimber::sum(values),
        }
    }
}
