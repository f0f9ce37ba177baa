//! A Grundy run with a bug switched on: where it is told differently from the right one.

use egui::Rect;

use super::{TableScene, TableShot, tone};
use crate::{
    draw::Tone,
    games::{Answer, FlawedTable, Slip},
    model::{Nimber, PartId},
    playback::{
        Stride, Timeline,
        table::{Event, TableRun},
    },
    scene::{Departure, Dispute, Listing, Scene, Sheet, nimbers::draw_conclusion, shot::indented},
    text::{capitalised, t},
};

pub struct Twist {
    slip: Slip,
    right: TableScene,
    pub answer: Answer,
    pub departure: Departure,
}

/// What a step works on and what it finds, apart from how the parts that it leaves are numbered.
fn gist(run: &TableRun, slip: Slip, event: Event) -> (Option<PartId>, Option<u32>, Nimber) {
    let total =
        |count: usize| slip.total(run.parts()[..count].iter().map(|&part| run.table().value(part)));
    match event {
        Event::Option { part, split } => {
            (Some(part), Some(split.choice), run.table().value_after(&split))
        }
        Event::Mex { part } => (Some(part), None, run.table().value(part)),
        Event::Xor { place } => (None, None, total(place + 1)),
        Event::Cut | Event::Turn | Event::Move(_) => (None, None, Nimber::ZERO),
    }
}

impl TableScene {
    pub fn flawed(FlawedTable { slip, run, right, look, answer }: FlawedTable) -> Self {
        let mut pairs = (1..).zip(run.events().zip(right.events()));
        let differs = pairs
            .find(|&(_, (own, theirs))| gist(&run, slip, own) != gist(&right, Slip::None, theirs));
        drop(pairs);
        let wrong: Vec<_> = run
            .entries()
            .iter()
            .filter(|&&part| run.table().value(part) != right.table().value(part))
            .collect();
        let right = Self::new(right, look.clone());
        let step =
            differs.map(|(step, _)| step).or((answer != right.answer()).then(|| run.answer_step()));
        let departure = Departure {
            step,
            instead: step.map(|step| right.at(step).sentence(Stride::Fine).0),
            first_wrong: wrong.first().and_then(|&&part| run.deciding_step(part)),
            wrong_count: wrong.len(),
            right_answer: right.answer(),
            right_steps: right.run.answer_step(),
        };
        Self {
            twist: Some(Box::new(Twist { slip, right, answer, departure })),
            ..Self::new(run, look)
        }
    }
}

impl Twist {
    fn total(&self, shot: &TableShot<'_>, parts: &[PartId]) -> Nimber {
        self.slip.total(parts.iter().map(|&part| shot.run.table().value(part)))
    }

    pub fn dispute(&self, shot: &TableShot<'_>, part: PartId) -> Option<Dispute> {
        let right = self.right.run.table().value(part);
        (shot.now.value(part)? != right)
            .then(|| Dispute { source: t!("card-right-value"), value: right.to_string() })
    }

    pub fn rewrite(&self, listing: &mut Listing, noun: &str) {
        listing.lines.pop();
        let (place, line) = match self.slip {
            Slip::None => (2, indented(1, t!("flawed-code-any-ends"))),
            Slip::Adds => (6, t!("flawed-code-adds", noun = noun)),
            Slip::IgnoresTurn => (7, indented(0, t!("flawed-code-no-turn"))),
        };
        (listing.lines[place], listing.faulty) = (line, Some(place));
    }

    /// `None` where the usual sentence is true.
    pub fn sentence(&self, shot: &TableShot<'_>) -> Option<(String, Tone)> {
        let (parts, total) = (shot.run.parts(), self.total(shot, shot.now.summed()));
        match (shot.now.event?, self.slip) {
            (Event::Xor { place }, Slip::Adds) => {
                let (before, value) =
                    (self.total(shot, &parts[..place]), shot.run.table().value(parts[place]));
                let part = capitalised(&shot.look.describe_part(parts[place]));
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
            (Event::Turn, Slip::Adds) => Some((
                t!("flawed-sum", total = total.to_string(), answer = &self.answer.sentence),
                tone(total),
            )),
            (Event::Turn, Slip::IgnoresTurn) => {
                let text =
                    t!("flawed-no-turn", total = total.to_string(), answer = &self.answer.sentence);
                Some((text, tone(total)))
            }
            _ => None,
        }
    }

    /// Draws the total so far and then the answer, if those are where the bug is.
    pub fn draw_total(&self, shot: &TableShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) -> bool {
        if self.slip == Slip::None {
            return false;
        }
        let (summed, sign) =
            (shot.now.summed(), if self.slip == Slip::Adds { " + " } else { " ⊕ " });
        let terms: Vec<_> =
            summed.iter().map(|&part| shot.run.table().value(part).to_string()).collect();
        let total = self.total(shot, summed);
        let working = if terms.len() > 1 {
            t!("flawed-total-of", terms = terms.join(sign), total = total.to_string())
        } else {
            t!("flawed-total", total = total.to_string())
        };
        let is_over = shot.now.step >= shot.run.answer_step();
        let (answer, tone) =
            if is_over { (&*self.answer.sentence, tone(total)) } else { ("…", Tone::Unknown) };
        draw_conclusion(sheet, rect, tone, &[working], answer, &[]);
        true
    }
}
