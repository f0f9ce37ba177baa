//! A game's own drawing of its graph, with what is known laid over it.

use emath::{Align2, Rect, vec2};

use super::{Painter, card::Label};
use crate::{
    draw::{Colour, Network, Pen, Tone},
    model::{Move, StateId},
};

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
            if painter.crops { self.network.cropped(rect) } else { self.network.fitted(rect) };
        let labels: Vec<_> = view.states().map(self.label).collect();
        let mut repeats = std::collections::HashMap::new();
        let mut lit = Vec::new();
        for (index, &step) in self.network.moves.iter().enumerate() {
            let repeat = *repeats.entry(step).and_modify(|count| *count += 1).or_insert(0);
            let is_live = labels[step[0].index()].is_some()
                && self.network.nodes[step[0].index()].result.is_none();
            match (self.pen)(step, repeat).filter(|_| is_live) {
                Some(pen) => lit.push((index, pen)),
                None if is_live && painter.focus.holds(step[0]) => {
                    lit.push((index, Pen::new(2.2, Colour::Text)));
                }
                None if is_live => view.draw_move(painter.canvas, index, view.plain_pen(index)),
                None => view.draw_move(painter.canvas, index, Pen::new(1.6, Colour::Line)),
            }
        }
        for (index, pen) in lit {
            view.draw_move(painter.canvas, index, pen);
        }

        let radius = view.radius();
        for (state, _) in &self.at_work {
            painter.canvas.disc(
                view.rect(*state).center(),
                radius + 5.0,
                Colour::Strong(Tone::Active),
            );
        }
        for (state, label) in view.states().zip(labels) {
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
                let under =
                    view.badge(state).translate(vec2(0.0, view.badge(state).height() + 1.0));
                painter.canvas.ring(
                    view.rect(state).center(),
                    radius + 2.0,
                    Pen::new(3.0, Colour::Error),
                );
                painter.draw_dispute(under.expand2(vec2(radius * 0.75, 0.0)), &dispute);
            }
            painter.target_with(view.rect(state), radius, state.into(), flags);
            if radius >= 11.0
                && short != "?"
                && painter.canvas.visible().intersects(view.badge(state))
            {
                let extra = short.chars().count().saturating_sub(4).min(4) as f32 * radius * 0.14;
                painter.canvas.badge(view.badge(state).expand2(vec2(extra, 0.0)), &short, tone);
            }
        }
        for (state, tag) in self.at_work.iter().filter(|(_, tag)| !tag.is_empty()) {
            let is_marked = self.network.nodes[state.index()].result.is_some();
            painter.tag(
                view.rect(*state).expand(if is_marked { radius * 0.7 } else { 6.0 }),
                Align2::CENTER_TOP,
                tag,
                Tone::Active,
            );
        }
    }
}
