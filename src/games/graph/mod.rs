//! Any graph as a game: a token stands on a node, and a move takes it along an arrow.

mod answers;
mod bugs;
mod canvas;
mod dot;
mod drawn;
mod edge_list;
mod exercises;
mod layout;
mod look;
mod sketch;
mod tools;

pub use dot::{DotNode, write_nodes as write_dot};

use std::{any::Any, sync::Arc};

use indexmap::IndexSet;

use super::{Batch, Bug, ExerciseGenerator, Game, Setup, Snippets, Written};
use crate::{
    playback::Method,
    text::{Line, Message, TextError, m, t},
};
use drawn::Drawn;
use sketch::Sketch;

pub struct Graph;

fn read(text: &str) -> Result<Sketch, TextError> {
    if dot::recognises(text) { dot::read(text) } else { edge_list::read(text) }
}

impl Game for Graph {
    fn id(&self) -> &'static str {
        "graph"
    }

    fn name(&self) -> &'static str {
        t!("graph-name")
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![t!("graph-rule-turns"), t!("graph-rule-ending"), t!("graph-rule-tokens")]
    }

    fn editing_help(&self) -> Vec<&'static str> {
        vec![t!("graph-editing-draw"), t!("graph-editing-change")]
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Search, Method::Grundy]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["dot", "gv", "in"]
    }

    fn extension_of(&self, text: &str) -> &'static str {
        if dot::recognises(text) { "dot" } else { "in" }
    }

    fn is_plainly(&self, text: &str) -> bool {
        dot::recognises(text)
    }

    fn recognises(&self, _text: &str, lines: &[Line<'_>]) -> bool {
        edge_list::recognises(lines)
    }

    fn declared_encoding(&self, text: &str) -> Option<String> {
        dot::recognises(text).then(|| dot::charset(text))?
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        let setup = self.read_setup(text)?;
        setup.position().map_err(|fault| TextError::new(1, 1, fault.cause))?;
        Ok(setup.into())
    }

    fn write_batch(&self, batch: &Batch, extension: &str) -> Result<Written, Message> {
        let setup: &dyn Any = batch.only_case()?;
        let sketch = setup.downcast_ref::<Drawn>().ok_or(m!("graph-not-a-graph"))?.sketch();
        let mut written = if extension == "in" {
            edge_list::write(sketch, sketch.list_form)?
        } else {
            dot::write(sketch).into()
        };
        written.omitted.extend(sketch.had_extras.then_some(m!("graph-omits-extras")));
        Ok(written)
    }

    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        Ok(Arc::new(Drawn::new(read(text)?)))
    }

    /// A document doubles each backslash in a name.
    fn read_saved(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        let mut sketch = read(text)?;
        if text.contains("\\\\") {
            sketch.edit_names(|names| {
                let halved: IndexSet<_> =
                    names.iter().map(|name| name.replace("\\\\", "\\")).collect();
                if halved.len() == names.len() {
                    *names = halved.into_iter().collect();
                }
            });
        }
        Ok(Arc::new(Drawn::new(sketch)))
    }

    fn blank(&self) -> Arc<dyn Setup> {
        let mut sketch = Sketch::default();
        sketch.add_node(egui::pos2(100.0, 165.0));
        Arc::new(Drawn::new(sketch))
    }

    fn dump_snippets(&self) -> Option<Snippets> {
        Some(Snippets {
            cpp: include_str!("../../../assets/snippets/graph.cpp"),
            python: include_str!("../../../assets/snippets/graph.py"),
        })
    }

    fn bugs(&self) -> &'static [&'static dyn Bug] {
        &bugs::ALL
    }

    fn generator(&self) -> Option<&'static dyn ExerciseGenerator> {
        Some(&Self)
    }

    fn examples(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/examples/graph/blackboard.retro"),
            include_str!("../../../assets/examples/graph/cycle.retro"),
            include_str!("../../../assets/examples/graph/marked.retro"),
            include_str!("../../../assets/examples/graph/endless.retro"),
            include_str!("../../../assets/examples/graph/mex.retro"),
            include_str!("../../../assets/examples/graph/progress.retro"),
            include_str!("../../../assets/examples/graph/infinite.retro"),
            include_str!("../../../assets/examples/graph/tokens.retro"),
        ]
    }
}
