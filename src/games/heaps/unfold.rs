//! A sum of heaps as whole positions, for the search. Heaps have no order among themselves.

use emath::Rect;

use crate::{
    boards::heaps::{Rules, Sum, picture},
    contract::{LastMove, Shape, Summary},
    draw::{Canvas, Colour, Font, Tone},
    methods::{MOST_POSITIONS, PositionRules},
    model::{Halt, Monitor, Outcome, PartId, Split, SplitGame},
};

struct Whole {
    sum: Sum,
    rules: Rules,
}

pub fn shape(sum: &Sum, ending: LastMove, monitor: &Monitor) -> Result<Shape, Halt> {
    let rules = sum.rules();
    let (_, mut start) = sum.parts(&rules);
    start.sort_unstable();
    Shape::explored(Whole { sum: sum.clone(), rules }, [start], ending, monitor)
}

fn after(position: &[PartId], place: usize, split: &Split) -> Vec<PartId> {
    let mut next = position.to_vec();
    next.splice(place..=place, split.leftovers());
    next.sort_unstable();
    next
}

impl Whole {
    /// Each move with the place that it is made in. Of equal heaps, one stands for all.
    fn steps(&self, position: &[PartId]) -> impl Iterator<Item = (usize, Split)> {
        let places =
            (0..position.len()).filter(|&place| !position[..place].contains(&position[place]));
        places.flat_map(|place| {
            self.rules.splits(position[place]).into_iter().map(move |split| (place, split))
        })
    }

    fn step_between(&self, from: &[PartId], to: &[PartId]) -> Option<(usize, Split)> {
        self.steps(from).find(|(place, split)| after(from, *place, split) == to)
    }
}

impl PositionRules for Whole {
    type Position = Vec<PartId>;

    const IS_SUM: bool = true;

    fn shows_values(&self) -> bool {
        self.sum.heaps.len() > 1
    }

    fn moves(&self, position: &Vec<PartId>) -> Vec<Vec<PartId>> {
        let steps = self.steps(position).take(MOST_POSITIONS);
        steps.map(|(place, split)| after(position, place, &split)).collect()
    }

    fn summary(&self, outcome: Outcome, is_lost: &dyn Fn(&Vec<PartId>) -> bool) -> Option<Summary> {
        let ((heaps, parts), mut winning) = (self.sum.parts(&self.rules), Vec::new());
        for (place, &part) in parts.iter().enumerate() {
            let splits = self
                .rules
                .splits(part)
                .into_iter()
                .filter(|split| is_lost(&after(&parts, place, split)));
            winning.extend(splits.map(|split| self.rules.move_keys(heaps[place], &split)));
        }
        Some(Summary { verdict: outcome.word(), winning_moves: winning })
    }

    fn name(&self, position: &Vec<PartId>) -> String {
        let name = |&part: &PartId| {
            if self.rules.rows() > 1 {
                self.rules.name(part)
            } else {
                self.rules.size(part).to_string()
            }
        };
        if position.is_empty() {
            "0".to_owned()
        } else {
            position.iter().map(name).collect::<Vec<_>>().join(" + ")
        }
    }

    fn describe_move(&self, from: &Vec<PartId>, to: &Vec<PartId>) -> String {
        self.step_between(from, to).map(|(_, split)| self.rules.change(&split)).unwrap_or_default()
    }

    fn draw(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        position: &Vec<PartId>,
        next: Option<&Vec<PartId>>,
    ) {
        let has_captions = rect.height() >= if position.len() > 1 { 44.0 } else { 26.0 };
        let stack = |place, size| {
            let slot = picture::Slot::new(rect, place, position.len());
            let room = slot.counters.union(slot.band).union(if has_captions {
                slot.band
            } else {
                slot.caption
            });
            (picture::Stack::new(room, size, self.sum.largest()), slot.caption)
        };
        if position.is_empty() || !stack(0, 0).0.can_be_counted() {
            let font = Font::regular((rect.height() * 0.7).min(22.0));
            return canvas.centred(
                rect,
                &self.name(position).replace(" + ", "+"),
                font,
                Colour::Text,
            );
        }
        let step = next.and_then(|next| self.step_between(position, next));
        for (place, &part) in position.iter().enumerate() {
            let taken = step
                .as_ref()
                .filter(|(moved, _)| *moved == place)
                .map_or(0..0, |(_, split)| self.rules.taken(split));
            let (stack, caption) = stack(place, self.rules.size(part));
            stack.draw(canvas, taken, Tone::Active);
            if has_captions {
                canvas.centred(
                    caption,
                    &self.name(&vec![part]),
                    Font::bold(caption.height() * 1.1),
                    Colour::Text,
                );
            }
        }
    }
}
