//! Green Hackenbush: cut any edge of a drawing, and whatever no longer reaches the ground falls.

mod bush;
mod chains;
mod cuts;
mod editing;
mod forest;
mod layout;
mod notation;
mod picture;
mod play;
mod reducing;
mod reducing_picture;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use emath::Rect;

use crate::{
    boards::{Editor, graph::is_undirected},
    contract::{Game, Measure, PlainFiles, Problem, Profile},
    draw::Canvas,
    methods::whole_positions::with_ending,
    model::{Halt, Monitor},
    playback::Method,
    text::{Message, TextError, m},
};
use bush::Bush;

pub struct Hackenbush;

impl Game for Hackenbush {
    type Setup = Arc<Bush>;

    const PROFILE: Profile = Profile {
        id: "hackenbush",
        name: &m!("bush-name"),
        rules: &[m!("bush-rule-turns"), m!("bush-rule-values")],
        editing_help: &[m!("bush-editing-draw"), m!("bush-editing-change")],
        methods: &[Method::Grundy, Method::Search, Method::Misere],
        blank: "graph { ground }",
        examples: &[
            include_str!("../../../assets/examples/hackenbush/stalks.retro"),
            include_str!("../../../assets/examples/hackenbush/fork.retro"),
            include_str!("../../../assets/examples/hackenbush/tree.retro"),
            include_str!("../../../assets/examples/hackenbush/orchard.retro"),
            include_str!("../../../assets/examples/hackenbush/arches.retro"),
            include_str!("../../../assets/examples/hackenbush/flower.retro"),
            include_str!("../../../assets/examples/hackenbush/house.retro"),
            include_str!("../../../assets/examples/hackenbush/dog.retro"),
        ],
        files: PlainFiles {
            extensions: &["dot", "gv"],
            is_plainly: is_undirected,
            ..PlainFiles::USUAL
        },
        measures: &[Measure { name: m!("measure-edges"), usual: 9, range: 2..=24 }],
        ..Profile::USUAL
    };

    fn read(text: &str) -> Result<Arc<Bush>, TextError> {
        notation::read(text).map(Arc::new)
    }

    fn size(bush: &Arc<Bush>) -> Message {
        m!("bush-size", count = bush.edges.len())
    }

    fn problem(bush: &Arc<Bush>, method: Method, monitor: &Monitor) -> Result<Problem, Halt> {
        match method {
            Method::Grundy => Ok(Problem::Reduced(Arc::new(reducing::Reducing::new(bush.clone())))),
            Method::Search | Method::Misere => search::problem(bush, method, monitor),
        }
    }

    fn heading(_bush: &Arc<Bush>, method: Method) -> [Message; 2] {
        [m!("bush-name"), with_ending(m!("bush-summary"), method)]
    }

    fn warnings(bush: &Arc<Bush>) -> Vec<Message> {
        bush.warnings.clone()
    }

    fn editor(bush: &Arc<Bush>) -> Editor<'_> {
        Editor::Strokes(&**bush)
    }

    fn draw(bush: &Arc<Bush>, canvas: &mut dyn Canvas, rect: Rect) {
        bush.draw_cropped(canvas, rect, &|_| true, None);
    }

    fn measure(bush: &Arc<Bush>) -> Vec<usize> {
        vec![bush.edges.len()]
    }

    fn random(_like: &Arc<Bush>, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<Bush>> {
        Some(Arc::new(Bush::random(size[0], rng)))
    }

    fn had_extras(bush: &Arc<Bush>) -> bool {
        bush.had_extras
    }
}
