//! A script's sum as whole positions, for the search: their names and pictures.

use emath::Rect;
use indexmap::IndexSet;

use super::sum_look::SumLook;
use crate::{
    contract::{DescribedParts, Summary},
    draw::Canvas,
    methods::PositionRules,
    model::{Cancelled, Monitor, Outcome, PartId, Split, SplitGame, Unfolding},
    text::Message,
};

pub struct Unfolded(pub SumLook);

impl Unfolding for Unfolded {
    fn splits(&self, part: PartId) -> Vec<Split> {
        self.0.sum.splits(part)
    }

    fn tidied(&self, parts: Vec<PartId>) -> Vec<PartId> {
        self.0.tidied(parts)
    }
}

impl PositionRules for Unfolded {
    type Position = Vec<PartId>;

    const IS_SUM: bool = true;

    fn moves(&self, position: &Vec<PartId>) -> Vec<Vec<PartId>> {
        // Tidying can make one position of what moves in different parts leave.
        let targets: IndexSet<_> = self.sum_moves(position).map(|step| step.target).collect();
        targets.into_iter().collect()
    }

    fn name(&self, position: &Vec<PartId>) -> String {
        self.0.names(position.iter().copied())
    }

    fn describe_move(&self, from: &Vec<PartId>, to: &Vec<PartId>) -> String {
        let step = self.move_between(from, to);
        step.map(|step| self.0.say_move(from[step.place], &step.split)).unwrap_or_default()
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
