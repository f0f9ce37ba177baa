//! The popped state beside its predecessors, or any other state beside its moves.

use emath::Rect;

use super::SearchStep;
use crate::{
    playback::search::{Edge, Effect, Event, Pop},
    text::{capitalised, t},
    view::{Painter, card::Card, neighbourhood::Neighbourhood},
};

pub fn draw(step_view: &SearchStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    if let Some(pop) = &step_view.now.pop {
        return draw_pop(step_view, painter, rect, pop);
    }
    let state = step_view.now.subject().unwrap_or(step_view.run.start());
    let moves = step_view.run.moves(state);
    let neighbourhood = Neighbourhood {
        hub: step_view.card(state),
        title: match step_view.now.event {
            Some(Event::Terminal { .. }) => t!("stage-terminal"),
            Some(_) => t!("stage-left-unknown"),
            None => t!("stage-start"),
        },
        is_hub_at_work: step_view.now.event.is_some(),
        is_inward: false,
        count: moves.len(),
        at_work: None,
        neighbour: &|index| {
            (
                step_view.card(moves[index]),
                step_view.look.describe_move(state, moves[index]).unwrap_or_default(),
            )
        },
        if_alone: capitalised(&step_view.look.why_over(state)),
    };
    neighbourhood.draw(painter, rect);
}

fn draw_pop(step_view: &SearchStep<'_>, painter: &mut Painter<'_>, rect: Rect, pop: &Pop) {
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
        let caption = if index + 1 == handled { format!("p: {caption}") } else { caption };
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
