//! A script's sum as whole positions, for the search. Parts have no order among themselves.

use emath::Rect;

use super::sum_look::SumLook;
use crate::{
    contract::{DescribedParts, Summary},
    draw::Canvas,
    methods::PositionRules,
    model::{Cancelled, Monitor, Outcome, PartId, Split, SplitGame},
    text::Message,
};

pub struct Unfolded(pub SumLook);

impl Unfolded {
    pub fn whole(&self, parts: impl Iterator<Item = PartId>) -> Vec<PartId> {
        let mut live: Vec<_> = self.0.tidied(parts.collect());
        live.sort_unstable();
        live
    }

    /// Each move with its part and what it leaves in all. Of equal parts, one stands for all.
    fn steps(&self, position: &[PartId]) -> impl Iterator<Item = (PartId, Split, Vec<PartId>)> {
        let places = (0..position.len())
            .filter(|&place| place == 0 || position[place - 1] != position[place]);
        places.flat_map(move |place| {
            self.0.sum.splits(position[place]).into_iter().map(move |split| {
                let others = position[..place].iter().chain(&position[place + 1..]).copied();
                let after = self.whole(others.chain(split.leftovers()));
                (position[place], split, after)
            })
        })
    }
}

impl PositionRules for Unfolded {
    type Position = Vec<PartId>;

    const IS_SUM: bool = true;

    fn moves(&self, position: &Vec<PartId>) -> Vec<Vec<PartId>> {
        let targets: indexmap::IndexSet<_> = self.steps(position).map(|(.., to)| to).collect();
        targets.into_iter().collect()
    }

    fn name(&self, position: &Vec<PartId>) -> String {
        self.0.names(position.iter().copied())
    }

    fn describe_move(&self, from: &Vec<PartId>, to: &Vec<PartId>) -> String {
        let step = self.steps(from).find(|(.., after)| after == to);
        step.map(|(part, split, _)| self.0.say_move(part, &split)).unwrap_or_default()
    }

    fn prepare(&self, monitor: &Monitor) -> Result<(), Cancelled> {
        self.0.prepare(monitor)
    }

    fn warnings(&self) -> Vec<Message> {
        self.0.warnings()
    }

    fn draw(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        position: &Vec<PartId>,
        _next: Option<&Vec<PartId>>,
    ) {
        self.0.draw_sum(canvas, rect, position);
    }

    fn aspect(&self, _start: &Vec<PartId>) -> f32 {
        self.0.coin_board().map_or(1.3, |board| board.figure(&[]).aspect().min(3.0))
    }

    fn summary(&self, outcome: Outcome, _: &dyn Fn(&Vec<PartId>) -> bool) -> Option<Summary> {
        Some(Summary { verdict: outcome.word(), winning_moves: Vec::new() })
    }
}
