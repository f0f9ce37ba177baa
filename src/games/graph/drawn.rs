//! A sketch together with its drawing, as the document holds it.

use std::{
    borrow::Cow,
    sync::{Arc, OnceLock},
};

use super::{
    dot, edge_list, layout,
    sketch::{ListForm, Names, Sketch},
    tools,
};
use crate::{
    draw::{Network, Node},
    games::{Change, Drawing, Editor, Position, Setup, Unfinished},
    text::{Message, m},
};

/// A larger graph is shown one neighbourhood at a time, and is not edited by hand.
pub const MOST_DRAWN_NODES: usize = 500;
pub const MOST_DRAWN_MOVES: usize = 3000;

#[derive(Clone)]
pub struct Drawn(Arc<Shared>);

struct Shared {
    sketch: Sketch,
    network: OnceLock<Network>,
}

impl Drawn {
    pub fn new(sketch: Sketch) -> Self {
        let drawn = Self(Arc::new(Shared { sketch, network: OnceLock::new() }));
        if drawn.sketch().places.is_some() || drawn.sketch().results.is_empty() {
            drawn.prepare();
        }
        drawn
    }

    pub fn sketch(&self) -> &Sketch {
        &self.0.sketch
    }

    pub fn is_drawable(&self) -> bool {
        self.sketch().results.len() <= MOST_DRAWN_NODES
            && self.sketch().moves.len() <= MOST_DRAWN_MOVES
    }

    /// `None` for a graph too large to draw, and until an automatic layout is ready.
    pub fn laid_out(&self) -> Option<&Network> {
        self.0.network.get()
    }

    /// Applies an edit to a copy in which every node stays where it is on show.
    pub fn edited(&self, continues: bool, edit: impl FnOnce(&mut Sketch)) -> Change {
        let (before, mut sketch) = (self.sketch(), self.sketch().clone());
        if let Some(network) = self.laid_out() {
            sketch.places = Some(network.nodes.iter().map(|node| node.at).collect());
        }
        edit(&mut sketch);
        sketch.warnings.clear();
        let is_cosmetic = (&sketch.results, &sketch.moves, &sketch.tokens)
            == (&before.results, &before.moves, &before.tokens);
        Change { setup: Arc::new(Self::new(sketch)), continues, is_cosmetic }
    }
}

/// An edge list where that loses nothing, and always with the header that format 1 expects.
fn text(sketch: &Sketch) -> String {
    let as_list = sketch.places.is_none() && !sketch.results.is_empty();
    let list = as_list.then(|| edge_list::write(sketch, ListForm::Counted).ok()).flatten();
    list.filter(|list| list.omitted.is_empty()).map_or_else(|| dot::write(sketch), |list| list.text)
}

impl Setup for Drawn {
    fn text(&self) -> String {
        text(self.sketch())
    }

    fn saved_text(&self) -> String {
        let mut sketch = Cow::Borrowed(self.sketch());
        if matches!(&sketch.names, Names::Listed(names) if names.iter().any(|name| name.contains('\\')))
        {
            let doubled = |name: &mut String| *name = name.replace('\\', "\\\\");
            sketch.to_mut().edit_names(|names| names.iter_mut().for_each(doubled));
        }
        text(&sketch)
    }

    fn warnings(&self) -> Vec<Message> {
        self.sketch().warnings.clone()
    }

    fn size(&self) -> Message {
        m!("graph-size", nodes = self.sketch().results.len(), moves = self.sketch().moves.len())
    }

    fn position(&self) -> Result<Arc<dyn Position>, Unfinished> {
        if self.sketch().results.is_empty() {
            return Err(Unfinished { cause: m!("graph-no-node"), cell: None });
        }
        Ok(Arc::new(self.clone()))
    }

    fn prepare(&self) {
        let sketch = self.sketch();
        let lay_out = || {
            let places = sketch
                .places
                .clone()
                .unwrap_or_else(|| layout::places(sketch.results.len(), &sketch.moves));
            let nodes = sketch.nodes().zip(places).map(|(node, at)| Node {
                at,
                name: sketch.name(node).into_owned(),
                tokens: sketch.tokens_on(node),
                result: sketch.results[node.index()],
            });
            Network::new(nodes.collect(), sketch.moves.clone())
        };
        if self.is_drawable() {
            self.0.network.get_or_init(lay_out);
        }
    }

    fn edit(&self, ui: &mut egui::Ui, _height: f32) -> Editor {
        Editor { board: None, change: tools::show(self, ui) }
    }

    fn drawing(&self) -> Option<(&Network, &dyn Drawing)> {
        Some((self.laid_out()?, self))
    }
}
