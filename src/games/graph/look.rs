//! A graph's nodes in words and pictures.

use emath::Rect;

use crate::{
    boards::graph::Drawing,
    contract::{DrawnGraph, StateLook, sentence_for},
    draw::{Canvas, Colour, Network, draw_name},
    model::{Outcome, StateId, Value},
    text::{Message, m, shortened, t},
};

impl Drawing {
    fn short_name(&self, node: StateId) -> String {
        shortened(&self.sketch().name(node), 20)
    }
}

impl StateLook for Drawing {
    fn name(&self, node: StateId) -> String {
        self.sketch().name(node).into_owned()
    }

    fn explain_name(&self) -> &'static str {
        t!("graph-explain-name")
    }

    fn has_short_names(&self) -> bool {
        true
    }

    fn explain_code(&self, _node: StateId) -> String {
        t!("graph-explain-code").to_owned()
    }

    fn why_over(&self, node: StateId) -> String {
        let result = match self.sketch().results[node.index()] {
            Some(Outcome::Win) => t!("graph-marked-won"),
            Some(Outcome::Loss) => t!("graph-marked-lost"),
            Some(Outcome::Draw) => t!("graph-marked-drawn"),
            None => t!("graph-no-move"),
        };
        t!("graph-why-over", node = self.short_name(node), result = result)
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        Some(format!("{} → {}", self.short_name(from), self.short_name(to)))
    }

    fn sentence(&self, node: StateId, value: Value) -> Message {
        if self.sketch().tokens.len() == 1 {
            return sentence_for(value);
        }
        m!(
            "graph-one-token",
            node = self.short_name(node),
            answer = sentence_for(value).lowercase()
        )
    }

    fn whole(&self) -> Option<&'static str> {
        Some(t!("graph-whole"))
    }

    fn aspect(&self) -> f32 {
        1.4
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        node: StateId,
        _next: Option<StateId>,
    ) {
        draw_name(
            canvas,
            rect.expand2(emath::vec2(0.0, rect.height() * 0.15)),
            &self.sketch().name(node),
            Colour::Text,
        );
    }

    fn drawn_graph(&self) -> Option<&dyn DrawnGraph> {
        Some(self)
    }
}

impl DrawnGraph for Drawing {
    fn tokens(&self) -> &[StateId] {
        &self.sketch().tokens
    }

    fn network(&self) -> Option<&Network> {
        self.laid_out()
    }
}
