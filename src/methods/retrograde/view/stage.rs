//! The close-up of the state that a search works on.

use emath::Rect;

use super::history::Moment;
use crate::{
    methods::retrograde::flawed::Operation,
    model::StateId,
    text::{capitalised, t},
    view::{Card, Neighbourhood, Painter},
};

pub fn card_at_work<'view>(now: &impl Moment<'view>, state: StateId) -> Card<'view> {
    let next = now.move_at_work().filter(|&[from, _]| from == state).map(|[_, to]| to);
    Card { next, ..now.card(state) }
}

pub fn draw_close_up<'view>(now: &impl Moment<'view>, painter: &mut Painter<'_>, rect: Rect) {
    let layout = now.layout();
    let (hub, title, other) = match now.work() {
        None => (layout.start(), t!("stage-start"), None),
        Some((Operation::Terminal, state)) => (state, t!("stage-terminal"), None),
        Some((Operation::Draw, state)) => (state, t!("stage-left-unknown"), None),
        Some((Operation::Pop | Operation::GiveUp, state)) => (state, t!("stage-popped"), None),
        Some((Operation::Edge { to, .. }, from)) => (to, t!("stage-popped"), Some(from)),
        Some((Operation::Call { caller: Some(caller) } | Operation::Recall { caller }, to)) => {
            (caller, t!("stage-caller"), Some(to))
        }
        Some((Operation::Call { caller: None } | Operation::Return, state)) => {
            (state, t!("stage-state-s"), None)
        }
    };
    let is_inward = now.work().is_some_and(|(operation, _)| {
        matches!(operation, Operation::Pop | Operation::GiveUp | Operation::Edge { .. })
    });
    let mut neighbours = layout.moves(hub);
    if is_inward {
        layout.graph().predecessors(hub, &mut neighbours);
    }
    let neighbour = |index: usize| match neighbours[index] {
        from if is_inward => (Card { next: Some(hub), ..now.card(from) }, String::new()),
        to => now.style().captioned([hub, to], now.label(to)),
    };
    let neighbourhood = Neighbourhood {
        hub: card_at_work(now, hub),
        title,
        is_hub_at_work: now.work().is_some() && other.is_none(),
        is_inward,
        count: neighbours.len(),
        at_work: neighbours.iter().position(|&state| Some(state) == other),
        neighbour: &neighbour,
        if_alone: if is_inward {
            t!("stage-no-predecessor").to_owned()
        } else {
            capitalised(now.style().look.why_over(hub))
        },
    };
    neighbourhood.draw(painter, rect);
}
