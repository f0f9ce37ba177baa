//! The popped state beside its predecessors, or any other state beside its moves.

use egui::Rect;

use super::SearchShot;
use crate::{
    playback::search::{Edge, Effect, Event, Pop},
    scene::{Sheet, card::Card, neighbourhood::Neighbourhood},
    text::{capitalised, t},
};

pub fn draw(shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    if let Some(pop) = &shot.now.pop {
        return draw_pop(shot, sheet, rect, pop);
    }
    let state = shot.now.subject().unwrap_or(shot.run.start());
    let moves = shot.run.moves(state);
    let neighbourhood = Neighbourhood {
        hub: shot.card(state),
        title: match shot.now.event {
            Some(Event::Terminal { .. }) => t!("stage-terminal"),
            Some(_) => t!("stage-left-unknown"),
            None => t!("stage-start"),
        },
        is_hub_at_work: shot.now.event.is_some(),
        is_inward: false,
        count: moves.len(),
        at_work: None,
        neighbour: &|index| {
            (
                shot.card(moves[index]),
                shot.look.describe_move(state, moves[index]).unwrap_or_default(),
            )
        },
        if_alone: capitalised(&shot.look.why_over(state)),
    };
    neighbourhood.draw(sheet, rect);
}

fn draw_pop(shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, rect: Rect, pop: &Pop) {
    let handled = shot.now.handled_edges().len();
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
        (Card { next: Some(pop.state), ..shot.card(from) }, caption)
    };
    let neighbourhood = Neighbourhood {
        hub: shot.card(pop.state),
        title: t!("stage-popped"),
        is_hub_at_work: handled == 0,
        is_inward: true,
        count: pop.edges.len(),
        at_work: handled.checked_sub(1),
        neighbour: &predecessor,
        if_alone: t!("stage-no-predecessor").to_owned(),
    };
    neighbourhood.draw(sheet, rect);
}
