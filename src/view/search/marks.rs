//! What stands out on a whole graph at this step, however the graph is laid out.

use super::SearchStep;
use crate::{
    draw::{Colour, Pen, Tone},
    model::{Move, StateId, Value},
    playback::search::Event,
    view::map::AT_WORK,
};

impl SearchStep<'_> {
    /// Blue for a move into the popped state, and green for a fastest win once it is known.
    /// `repeat` tells repeats of one move apart.
    pub(super) fn pen(&self, [from, to]: Move, repeat: usize) -> Option<Pen> {
        if self.now.pop.as_ref().is_some_and(|pop| pop.state == to) {
            let handled = self.now.handled_edges();
            let is_at_work = handled.last().is_some_and(|edge| edge.from == from)
                && handled.iter().filter(|edge| edge.from == from).count() == repeat + 1;
            return Some(Pen::new(
                if is_at_work { AT_WORK } else { 2.0 },
                Colour::Strong(Tone::Active),
            ));
        }
        let (Value::Win(plies), Value::Loss(rest)) = (self.now.value(from)?, self.now.value(to)?)
        else {
            return None;
        };
        (plies == rest + 1).then(|| Pen::new(1.8, Colour::Strong(Tone::Won)))
    }

    /// The states that this step works on, each with its tag, which may be empty.
    pub(super) fn at_work(&self) -> Vec<(StateId, String)> {
        match self.now.event {
            None => Vec::new(),
            Some(Event::Terminal { state, .. } | Event::Draw { state }) => {
                vec![(state, String::new())]
            }
            Some(Event::Pop { state, .. }) => vec![(state, "s".to_owned())],
            Some(Event::Edge { edge, to }) => {
                vec![
                    (to, "s".to_owned()),
                    (edge.from, format!("p: {}", self.label(edge.from).long)),
                ]
            }
        }
    }
}
