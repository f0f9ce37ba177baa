//! A search's whole graph, and the close-up of the state that it works on.

use emath::Rect;

use super::{
    history::{Moment, RightPictures},
    map::Map,
};
use crate::{
    methods::retrograde::flawed::Operation,
    model::StateId,
    text::{capitalised, t},
    view::{Card, Diagram, Neighbourhood, Painter},
};

fn card_at_work<'view>(now: &impl Moment<'view>, state: StateId) -> Card<'view> {
    let next = now.move_at_work().filter(|&[from, _]| from == state).map(|[_, to]| to);
    Card { next, ..now.card(state) }
}

pub fn draw_map<'view>(now: &impl Moment<'view>, painter: &mut Painter<'_>, rect: Rect) {
    let (run, style, right) = (now.layout(), now.style(), now.right());
    let tag =
        if painter.shows_queue { t!("stage-popped-tag") } else { t!("stage-looked-back-tag") };
    let at_work = now.work().map_or_else(Vec::new, |work| match work {
        (Operation::Edge { to, .. }, from) => {
            vec![(to, tag.to_owned()), (from, String::new())]
        }
        (Operation::Pop, state) => vec![(state, tag.to_owned())],
        (_, state) => vec![(state, String::new())],
    });
    if let Some(network) = style.look.network() {
        let label = |state| run.solution().outcome(state).map(|_| now.label(state));
        let pen = |step, repeat| now.pen(step, repeat);
        return Diagram { network, label: &label, pen: &pen, at_work }.draw(painter, rect);
    }
    let map = Map {
        run,
        style,
        card: &|state| card_at_work(now, state),
        pen: &|step| now.pen(step, 0),
        at_work,
        frontier: right.and_then(RightPictures::frontier),
        // A column's distance is not what a flawed run finds.
        is_known: &|state| right.is_some_and(|right| right.is_decided(state)),
    };
    map.draw(painter, rect);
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
