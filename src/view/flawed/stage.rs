//! A flawed search's graph, close-up, and queue or stack.

use emath::{Align2, Rect};

use super::FlawedStep;
use crate::{
    draw::{Colour, Font, Pen, Tone},
    flawed::{Flaw, Operation},
    model::{Move, StateId},
    text::{capitalised, t},
    view::{
        Painter,
        card::Card,
        diagram::Diagram,
        lineup::{GAP, abridged, draw_cards, draw_title},
        map::{AT_WORK, Map},
        neighbourhood::Neighbourhood,
    },
};

impl<'view> FlawedStep<'view> {
    /// The move that this step handles.
    pub(super) fn move_at_work(&self) -> Option<Move> {
        let now = self.now?;
        match now.operation {
            Operation::Edge { to, .. } => Some([now.state, to]),
            Operation::Call { caller: Some(caller) } | Operation::Recall { caller } => {
                Some([caller, now.state])
            }
            _ => None,
        }
    }

    fn card_at_work(&self, state: StateId) -> Card<'view> {
        Card {
            next: self.move_at_work().filter(|&[from, _]| from == state).map(|[_, to]| to),
            ..self.card(state)
        }
    }
}

pub fn draw_map(step_view: &FlawedStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let at_work = step_view.now.map_or_else(Vec::new, |now| match now.operation {
        Operation::Edge { to, .. } => {
            vec![
                (to, "s".to_owned()),
                (now.state, format!("p: {}", step_view.label(now.state).long)),
            ]
        }
        Operation::Pop
        | Operation::GiveUp
        | Operation::Call { .. }
        | Operation::Recall { .. }
        | Operation::Return => {
            vec![(now.state, "s".to_owned())]
        }
        Operation::Terminal | Operation::Draw => vec![(now.state, String::new())],
    });
    let pen = |step| {
        (step_view.move_at_work() == Some(step))
            .then(|| Pen::new(AT_WORK, Colour::Strong(Tone::Active)))
    };
    if let Some(network) = step_view.style.look.network() {
        let label = |state| {
            step_view.run_view.layout.solution().outcome(state).map(|_| step_view.label(state))
        };
        return Diagram { network, label: &label, pen: &|step, _| pen(step), at_work }
            .draw(painter, rect);
    }
    let map = Map {
        run: &step_view.run_view.layout,
        style: step_view.style,
        card: &|state| step_view.card_at_work(state),
        pen: &pen,
        at_work,
        frontier: None,
        // A column's distance is not what this run finds.
        is_known: &|_| false,
    };
    map.draw(painter, rect);
}

pub fn draw_close_up(step_view: &FlawedStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let layout = &step_view.run_view.layout;
    let (hub, title, other) = match step_view.now.map(|now| (now.operation, now.state)) {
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
    let is_inward = step_view.now.is_some_and(|now| {
        matches!(now.operation, Operation::Pop | Operation::GiveUp | Operation::Edge { .. })
    });
    let mut neighbours = layout.moves(hub);
    if is_inward {
        layout.graph().predecessors(hub, &mut neighbours);
    }
    let neighbour = |index: usize| match neighbours[index] {
        from if is_inward => (
            Card { next: Some(hub), ..step_view.card(from) },
            if other == Some(from) { "p" } else { "" }.to_owned(),
        ),
        to => step_view.captioned(hub, to),
    };
    let neighbourhood = Neighbourhood {
        hub: step_view.card_at_work(hub),
        title,
        is_hub_at_work: step_view.now.is_some() && other.is_none(),
        is_inward,
        count: neighbours.len(),
        at_work: neighbours.iter().position(|&state| Some(state) == other),
        neighbour: &neighbour,
        if_alone: if is_inward {
            t!("stage-no-predecessor").to_owned()
        } else {
            capitalised(&step_view.style.look.why_over(hub))
        },
    };
    neighbourhood.draw(painter, rect);
}

pub fn draw_work_panel(step_view: &FlawedStep<'_>, painter: &mut Painter<'_>, rect: Rect) {
    let waiting = step_view.run_view.recording.waiting(step_view.step);
    let (name, hint) = match step_view.run_view.flaw {
        Flaw::Stack => (t!("stage-stack"), t!("stage-stack-hint")),
        Flaw::CycleIsDraw => (t!("stage-calls"), t!("stage-calls-hint")),
        _ => (t!("stage-queue"), t!("stage-queue-hint")),
    };
    let Some((rect, size)) = draw_title(painter, rect, step_view.style, name, waiting.len()) else {
        return;
    };
    painter.canvas.fitted(rect, Align2::LEFT_TOP, hint, Font::regular(13.0), Colour::Muted);
    let slots = ((rect.width() / (size.x + GAP)) as usize).max(6);
    draw_cards(painter, rect, size, &abridged(0..waiting.len() as u32, slots, slots / 2), |rank| {
        let state = waiting[rank as usize];
        (step_view.card(state), step_view.now.is_some_and(|now| now.state == state))
    });
}
