//! The popped state beside its predecessors, with what has been done to each.

use emath::Rect;

use super::RightStep;
use crate::{
    methods::retrograde::{
        playback::{Edge, Effect, Pop},
        view::history::Moment,
    },
    text::t,
    view::{Card, Neighbourhood, Painter},
};

pub fn draw(step_view: &RightStep<'_>, painter: &mut Painter<'_>, rect: Rect, pop: &Pop) {
    let handled = step_view.now.handled_edges().len();
    let predecessor = |index: usize| {
        let Edge { from, effect } = pop.edges[index];
        let caption = match effect {
            _ if index >= handled => String::new(),
            Effect::Known => t!("stage-already-decided").to_owned(),
            Effect::Win => t!("stage-winning-move").to_owned(),
            Effect::Count(left) => {
                t!("stage-counter", before = (left + 1).to_string(), left = left.to_string())
            }
            Effect::Loss => t!("stage-counter-zero").to_owned(),
        };

        (Card { next: Some(pop.state), ..step_view.card(from) }, caption)
    };
    let neighbourhood = Neighbourhood {
        hub: step_view.card(pop.state),
        title: t!("stage-popped"),
        is_hub_at_work: handled == 0,
        is_inward: true,
        count: pop.edges.len(),
        at_work: handled.checked_sub(1),
        neighbour: &predecessor,
        if_alone: t!("stage-no-predecessor").to_owned(),
    };
    neighbourhood.draw(painter, rect);
}
