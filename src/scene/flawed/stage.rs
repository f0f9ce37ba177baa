//! A flawed search's graph, close-up, and queue or stack.

use egui::{Align2, Rect};

use super::FlawedShot;
use crate::{
    draw::{Font, Ink, Pen, Tone},
    flawed::{Deed, Flaw},
    model::{Move, StateId},
    scene::{
        Sheet,
        card::Card,
        diagram::Diagram,
        lineup::{GAP, abridged, draw_cards, draw_title},
        map::{AT_WORK, Map},
        neighbourhood::Neighbourhood,
    },
    text::{capitalised, t},
};

impl<'scene> FlawedShot<'scene> {
    /// The move that this step handles.
    pub(super) fn move_at_work(&self) -> Option<Move> {
        let now = self.now?;
        match now.deed {
            Deed::Edge { to, .. } => Some([now.state, to]),
            Deed::Call { caller: Some(caller) } | Deed::Recall { caller } => {
                Some([caller, now.state])
            }
            _ => None,
        }
    }

    fn card_at_work(&self, state: StateId) -> Card<'scene> {
        Card {
            next: self.move_at_work().filter(|&[from, _]| from == state).map(|[_, to]| to),
            ..self.card(state)
        }
    }
}

pub fn draw_map(shot: &FlawedShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let at_work = shot.now.map_or_else(Vec::new, |now| match now.deed {
        Deed::Edge { to, .. } => {
            vec![(to, "s".to_owned()), (now.state, format!("p: {}", shot.label(now.state).long))]
        }
        Deed::Pop | Deed::GiveUp | Deed::Call { .. } | Deed::Recall { .. } | Deed::Return => {
            vec![(now.state, "s".to_owned())]
        }
        Deed::Terminal | Deed::Draw => vec![(now.state, String::new())],
    });
    let pen = |step| {
        (shot.move_at_work() == Some(step)).then(|| Pen::new(AT_WORK, Ink::Strong(Tone::Active)))
    };
    if let Some(network) = shot.deck.look.network() {
        let label = |state| shot.scene.layout.solution().outcome(state).map(|_| shot.label(state));
        return Diagram { network, label: &label, pen: &|step, _| pen(step), at_work }
            .draw(sheet, rect);
    }
    let map = Map {
        run: &shot.scene.layout,
        deck: shot.deck,
        card: &|state| shot.card_at_work(state),
        pen: &pen,
        at_work,
        frontier: None,
        // A column's distance is not what this run finds.
        is_known: &|_| false,
    };
    map.draw(sheet, rect);
}

pub fn draw_close_up(shot: &FlawedShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let layout = &shot.scene.layout;
    let (hub, title, other) = match shot.now.map(|now| (now.deed, now.state)) {
        None => (layout.start(), t!("stage-start"), None),
        Some((Deed::Terminal, state)) => (state, t!("stage-terminal"), None),
        Some((Deed::Draw, state)) => (state, t!("stage-left-unknown"), None),
        Some((Deed::Pop | Deed::GiveUp, state)) => (state, t!("stage-popped"), None),
        Some((Deed::Edge { to, .. }, from)) => (to, t!("stage-popped"), Some(from)),
        Some((Deed::Call { caller: Some(caller) } | Deed::Recall { caller }, to)) => {
            (caller, t!("stage-caller"), Some(to))
        }
        Some((Deed::Call { caller: None } | Deed::Return, state)) => {
            (state, t!("stage-state-s"), None)
        }
    };
    let is_inward = shot
        .now
        .is_some_and(|now| matches!(now.deed, Deed::Pop | Deed::GiveUp | Deed::Edge { .. }));
    let mut neighbours = layout.moves(hub);
    if is_inward {
        layout.graph().predecessors(hub, &mut neighbours);
    }
    let neighbour = |index: usize| match neighbours[index] {
        from if is_inward => (
            Card { next: Some(hub), ..shot.card(from) },
            if other == Some(from) { "p" } else { "" }.to_owned(),
        ),
        to => shot.captioned(hub, to),
    };
    let neighbourhood = Neighbourhood {
        hub: shot.card_at_work(hub),
        title,
        is_hub_at_work: shot.now.is_some() && other.is_none(),
        is_inward,
        count: neighbours.len(),
        at_work: neighbours.iter().position(|&state| Some(state) == other),
        neighbour: &neighbour,
        if_alone: if is_inward {
            t!("stage-no-predecessor").to_owned()
        } else {
            capitalised(&shot.deck.look.why_over(hub))
        },
    };
    neighbourhood.draw(sheet, rect);
}

pub fn draw_shelf(shot: &FlawedShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
    let waiting = shot.scene.tape.waiting(shot.step);
    let (name, hint) = match shot.scene.flaw {
        Flaw::Stack => (t!("stage-stack"), t!("stage-stack-hint")),
        Flaw::CycleIsDraw => (t!("stage-calls"), t!("stage-calls-hint")),
        _ => (t!("stage-queue"), t!("stage-queue-hint")),
    };
    let Some((rect, size)) = draw_title(sheet, rect, shot.deck, name, waiting.len()) else {
        return;
    };
    sheet.canvas.fitted(rect, Align2::LEFT_TOP, hint, Font::regular(13.0), Ink::Muted);
    let slots = ((rect.width() / (size.x + GAP)) as usize).max(6);
    draw_cards(sheet, rect, size, &abridged(0..waiting.len() as u32, slots, slots / 2), |rank| {
        let state = waiting[rank as usize];
        (shot.card(state), shot.now.is_some_and(|now| now.state == state))
    });
}
