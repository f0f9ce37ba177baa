//! A sum of heaps as whole positions, for the search. Heaps have no order among themselves.

use egui::{Align2, Rect};

use super::{picture, valued::Valued};
use crate::{
    draw::{Canvas, Font, Ink, Tone},
    games::{PartLook, unfolded::Unfold},
    model::{Nimber, PartId, Split, SplitRules},
};

impl Valued {
    /// Each move, with the place that it is made in and the position that it leads to.
    fn steps(&self, position: &[PartId]) -> Vec<(usize, Split, Vec<PartId>)> {
        let mut steps = Vec::new();
        // Of equal heaps, one stands for all.
        for (place, &part) in
            position.iter().enumerate().filter(|&(place, part)| !position[..place].contains(part))
        {
            self.rules.visit_splits(part, |split| {
                let mut next = position.to_vec();
                next.splice(place..=place, split.parts.into_iter().flatten());
                next.sort_unstable();
                steps.push((place, split, next));
            });
        }
        steps
    }

    fn step_between(&self, from: &[PartId], to: &[PartId]) -> Option<(usize, Split)> {
        self.steps(from)
            .into_iter()
            .find(|(.., next)| next == to)
            .map(|(place, split, _)| (place, split))
    }
}

impl Unfold for Valued {
    type Position = Vec<PartId>;

    fn moves(&self, position: &Vec<PartId>) -> Vec<Vec<PartId>> {
        self.steps(position).into_iter().map(|(.., next)| next).collect()
    }

    fn value(&self, position: &Vec<PartId>) -> Nimber {
        self.table.sum(position)
    }

    fn name(&self, position: &Vec<PartId>) -> String {
        let name = |&part: &PartId| {
            if self.rules.rows() > 1 {
                PartLook::name(self, part)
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
        self.step_between(from, to).map(|(_, split)| self.change(&split)).unwrap_or_default()
    }

    fn draw(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        position: &Vec<PartId>,
        next: Option<&Vec<PartId>>,
    ) {
        // Counters that small could not be counted.
        if position.is_empty() || rect.height() < 44.0 {
            let font = Font::regular((rect.height() * 0.7).min(22.0));
            return canvas.fitted(
                rect,
                Align2::CENTER_CENTER,
                &Unfold::name(self, position).replace(" + ", "+"),
                font,
                Ink::Text,
            );
        }
        let step = next.and_then(|next| self.step_between(position, next));
        for (place, &part) in position.iter().enumerate() {
            let slot = picture::Slot::new(rect, place, position.len());
            let taken = step
                .filter(|&(moved, _)| moved == place)
                .map_or(0..0, |(_, split)| self.rules.taken(&split));
            let size = self.rules.size(part);
            picture::Stack::new(slot.counters.union(slot.band), size, self.sum.largest()).draw(
                canvas,
                taken,
                Tone::Active,
            );
            let name = Unfold::name(self, &vec![part]);
            canvas.fitted(
                slot.caption,
                Align2::CENTER_CENTER,
                &name,
                Font::regular(slot.caption.height()),
                Ink::Muted,
            );
        }
    }
}
