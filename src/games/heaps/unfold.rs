//! A sum of heaps as whole positions, for the search: their names and pictures.

use emath::Rect;

use crate::{
    boards::heaps::{Rules, Sum, picture},
    contract::{LastMove, Shape, Summary},
    draw::{Canvas, Colour, Font, Tone},
    methods::{MOST_POSITIONS, PositionRules},
    model::{Halt, Monitor, Outcome, PartId, Split, SplitGame, Unfolding},
};

struct Whole {
    sum: Sum,
    rules: Rules,
}

pub fn shape(sum: &Sum, ending: LastMove, monitor: &Monitor) -> Result<Shape, Halt> {
    let rules = sum.rules();
    let (_, parts) = sum.parts(&rules);
    let unfolded = Whole { sum: sum.clone(), rules };
    let start = unfolded.whole(parts);
    Shape::explored(unfolded, [start], ending, monitor)
}

impl Unfolding for Whole {
    fn splits(&self, part: PartId) -> Vec<Split> {
        self.rules.splits(part)
    }
}

impl PositionRules for Whole {
    type Position = Vec<PartId>;

    const IS_SUM: bool = true;

    fn shows_values(&self) -> bool {
        self.sum.heaps.len() > 1
    }

    fn moves(&self, position: &Vec<PartId>) -> Vec<Vec<PartId>> {
        self.sum_moves(position).take(MOST_POSITIONS).map(|step| step.target).collect()
    }

    fn summary(&self, outcome: Outcome, is_lost: &dyn Fn(&Vec<PartId>) -> bool) -> Option<Summary> {
        let ((heaps, parts), mut winning) = (self.sum.parts(&self.rules), Vec::new());
        for (place, &part) in parts.iter().enumerate() {
            let splits = self
                .splits(part)
                .into_iter()
                .filter(|split| is_lost(&self.after(&parts, place, split)));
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
        self.move_between(from, to).map(|step| self.rules.change(&step.split)).unwrap_or_default()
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
        let step = next.and_then(|next| self.move_between(position, next));
        for (place, &part) in position.iter().enumerate() {
            let taken = step
                .as_ref()
                .filter(|step| step.place == place)
                .map_or(0..0, |step| self.rules.taken(&step.split));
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
