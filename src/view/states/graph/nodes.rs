//! A game's own drawing of its graph, with what is known laid over it.

use std::collections::HashMap;

use emath::{Rect, vec2};

use crate::{
    draw::{Colour, Network, Pen, Tone},
    model::{Move, StateId},
    view::Label,
    view::painter::Painter,
};

/// From this many states, only the moves that matter just now stand out.
pub const CROWDED: usize = 20;
/// The pen width of the move that this step handles.
pub const AT_WORK: f32 = 4.0;

pub struct Diagram<'a> {
    pub network: &'a Network,
    /// `None` for a state that the run leaves out.
    pub label: &'a dyn Fn(StateId) -> Option<Label>,
    /// The pen of a move that stands out. Its second argument counts repeats of one move, from 0.
    pub pen: &'a dyn Fn(Move, usize) -> Option<Pen>,
    /// The states that this step works on, each with its tag, which may be empty.
    pub at_work: Vec<(StateId, String)>,
}

impl Diagram<'_> {
    pub fn draw(&self, painter: &mut Painter<'_>, rect: Rect) {
        let view =
            if painter.is_slide { self.network.cropped(rect) } else { self.network.fitted(rect) };
        let blanked = |label: Label| {
            if painter.is_blank(label.tone) {
                Label { short: String::new(), ..label }
            } else {
                label
            }
        };
        let labels: Vec<_> = view.states().map(|state| (self.label)(state).map(blanked)).collect();
        let at_work = if painter.shows_work() { &self.at_work[..] } else { &[] };
        let radius = view.radius();
        let badge = |state: StateId| {
            let label =
                labels[state.index()].as_ref().filter(|label| radius >= 11.0 && label.short != "?");
            Some(view.badge(state, &label?.short))
        };
        let draw_move = |painter: &mut Painter<'_>, index: usize, pen| {
            view.draw_move(painter.canvas, index, pen, badge(self.network.moves[index][1]));
        };
        // Under the arrows, which a reader must be able to follow.
        for (state, label) in view.states().zip(&labels) {
            let is_blank = label.as_ref().is_some_and(|label| label.short.is_empty());
            if let Some(badge) = badge(state).filter(|_| is_blank) {
                painter.canvas.blank(badge);
            }
        }
        let is_crowded = labels.len() >= CROWDED;
        let (mut repeats, mut lit) = (HashMap::new(), Vec::new());
        for (index, &step) in self.network.moves.iter().enumerate() {
            let repeat = *repeats.entry(step).and_modify(|count| *count += 1).or_insert(0);
            let is_live = labels[step[0].index()].is_some()
                && self.network.nodes[step[0].index()].result.is_none();
            match (self.pen)(step, repeat).filter(|_| is_live && painter.shows_work()) {
                Some(pen)
                    if !is_crowded
                        || pen.colour != Colour::Strong(Tone::Won)
                        || pen.width >= AT_WORK =>
                {
                    lit.push((index, pen));
                }
                _ if is_live && painter.focus.holds(step[0]) => {
                    lit.push((index, Pen::new(2.2, Colour::Text)));
                }
                _ if is_live && (!is_crowded || !painter.shows_work()) => {
                    draw_move(painter, index, view.plain_pen(index));
                }
                _ => draw_move(painter, index, Pen::new(1.6, Colour::Line)),
            }
        }
        for (index, pen) in lit {
            draw_move(painter, index, pen);
        }

        if let Some((state, _)) = at_work.last() {
            painter.canvas.disc(
                view.rect(*state).center(),
                radius + 5.0,
                Colour::Strong(Tone::Active),
            );
        }
        for (state, label) in view.states().zip(&labels) {
            view.draw_node(
                painter.canvas,
                state,
                label.as_ref().map_or(Tone::Unknown, |label| label.tone),
            );
            let Some(Label { tone, short, .. }) = label else {
                painter.canvas.disc(view.rect(state).center(), radius + 1.0, Colour::Veil);
                continue;
            };
            // Above a node is where its tag goes.
            let mut flags = painter.flags(state);
            if let Some(dispute) = flags.dispute.take_if(|_| radius >= 11.0) {
                let own = view.badge(state, short);
                let under = own.translate(vec2(0.0, own.height() + 1.0));
                painter.canvas.ring(
                    view.rect(state).center(),
                    radius + 2.0,
                    Pen::new(3.0, Colour::Error),
                );
                painter.draw_dispute(under.expand2(vec2(radius * 0.75, 0.0)), &dispute);
            }
            painter.target_with(view.rect(state), radius, state.into(), flags);
            if let Some(badge) = badge(state)
                && !short.is_empty()
                && painter.canvas.visible().intersects(badge)
            {
                painter.canvas.badge(badge, short, *tone);
            }
        }
        painter.tag_at_work(at_work.iter().map(|(state, tag)| {
            let is_marked = self.network.nodes[state.index()].result.is_some();
            (
                view.rect(*state).expand(if is_marked {
                    (radius * 0.7).max(14.0) + 6.0
                } else {
                    6.0
                }),
                &**tag,
            )
        }));
    }
}
