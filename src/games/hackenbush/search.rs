//! A small drawing as whole positions, for the search: each is the set of edges that stand.

use std::sync::Arc;

use emath::{Rect, Vec2};
use serde_json::json;

use super::{bush::Bush, layout::middle};
use crate::{
    contract::{LastMove, Shape, Summary},
    draw::{Canvas, fit},
    methods::{PositionRules, too_large},
    model::{Halt, Monitor, Outcome},
    text::m,
};

struct Whole(Arc<Bush>);

pub fn shape(bush: &Arc<Bush>, ending: LastMove, monitor: &Monitor) -> Result<Shape, Halt> {
    if bush.edges.len() > u64::BITS as usize || bush.layout().is_none() {
        return Err(Halt::Refused(too_large::<Whole>(ending, m!("bush-size", count = u64::BITS))));
    }
    let rules = Whole(bush.clone());
    let start = rules.grounded(u64::MAX);
    Shape::explored(rules, [start], ending, monitor)
}

fn edges(set: u64) -> impl Iterator<Item = usize> {
    (0..u64::BITS as usize).filter(move |edge| set >> edge & 1 == 1)
}

impl Whole {
    fn grounded(&self, set: u64) -> u64 {
        let stands = self.0.grounded(&|edge| set >> edge & 1 == 1);
        stands.into_iter().rfold(0, |set, stands| set << 1 | u64::from(stands))
    }

    fn after(&self, set: u64, cut: usize) -> u64 {
        self.grounded(set & !(1 << cut))
    }

    fn cut_between(&self, from: u64, to: u64) -> Option<usize> {
        edges(from & !to).find(|&cut| self.after(from, cut) == to)
    }
}

impl PositionRules for Whole {
    type Position = u64;

    const IS_SUM: bool = true;

    fn moves(&self, &set: &u64) -> Vec<u64> {
        edges(set).map(|cut| self.after(set, cut)).collect()
    }

    /// A digit for each edge of the drawing, which is 1 if it stands.
    fn name(&self, set: &u64) -> String {
        (0..self.0.edges.len().max(1))
            .map(|edge| if set >> edge & 1 == 1 { '1' } else { '0' })
            .collect()
    }

    fn describe_move(&self, &from: &u64, &to: &u64) -> String {
        self.cut_between(from, to).map(|cut| self.0.spell_cut(cut)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect, &set: &u64, next: Option<&u64>) {
        let cut = next.and_then(|&next| self.cut_between(set, next));
        self.0.draw_cropped(canvas, rect, &|edge| set >> edge & 1 == 1, cut);
    }

    fn aspect(&self, _start: &u64) -> f32 {
        self.0.layout().map_or(1.0, |layout| layout.bounds.aspect_ratio().clamp(0.7, 2.0))
    }

    fn move_areas(&self, rect: Rect, &from: &u64, &to: &u64) -> Vec<Rect> {
        let area = self.0.layout().zip(self.cut_between(from, to)).map(|(layout, cut)| {
            Rect::from_center_size(
                fit(layout.bounds, rect) * middle(&layout.paths[cut]),
                Vec2::splat(44.0),
            )
        });
        Vec::from_iter(area)
    }

    fn summary(&self, outcome: Outcome, is_lost: &dyn Fn(&u64) -> bool) -> Option<Summary> {
        let start = self.grounded(u64::MAX);
        let cuts = edges(start).filter(|&cut| is_lost(&self.after(start, cut)));
        let keys = cuts
            .map(|cut| self.0.end_names(cut))
            .map(|[from, to]| json!({ "from": from, "to": to }));
        Some(Summary { verdict: outcome.word(), winning_moves: keys.collect() })
    }
}
