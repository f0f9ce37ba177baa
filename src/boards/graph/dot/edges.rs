//! The edges that a DOT text mentions, and those of them that Graphviz draws.

use std::{
    collections::{HashMap, hash_map::Entry},
    ops::Range,
};

use super::attributes::{EdgeAttributes, EdgeLook};
use crate::model::Move;

#[derive(Default)]
pub struct Edges {
    /// In the order of the text, repeats included.
    pub mentioned: Vec<Move>,
    /// Only those with something to say, which few have.
    pub statements: Vec<Statement>,
}

/// A chain of edges and its attributes.
pub struct Statement {
    /// For each arrow: where it is in the text, and its edges among those mentioned.
    pub arrows: Vec<(usize, Range<usize>)>,
    pub defaults: EdgeLook,
    pub own: EdgeAttributes,
}

pub struct DrawnEdges {
    pub ends: Vec<Move>,
    /// Each edge's look, with the place of the arrow that last changed it. Empty if none has any.
    pub looks: Vec<(EdgeLook, usize)>,
}

impl Edges {
    /// A strict graph has one edge between two ends, and any graph has one for each key. A second
    /// mention only adds its attributes.
    pub fn drawn(self, is_strict: bool, is_undirected: bool) -> DrawnEdges {
        let Self { mentioned, statements } = self;
        if !is_strict && statements.is_empty() {
            return DrawnEdges { ends: mentioned, looks: Vec::new() };
        }
        let mut arrows: Vec<_> = (statements.iter())
            .flat_map(|statement| statement.arrows.iter().map(move |arrow| (arrow, statement)))
            .filter(|((_, edges), _)| !edges.is_empty())
            .collect();
        arrows.sort_by_key(|((_, edges), _)| edges.start);
        let mut arrows = arrows.into_iter().peekable();

        let (mut edges, mut known) = (Vec::<(Move, EdgeLook, usize)>::new(), HashMap::new());
        for (index, step) in mentioned.into_iter().enumerate() {
            arrows.next_if(|((_, edges), _)| edges.end == index);
            let arrow = arrows.peek().filter(|((_, edges), _)| edges.contains(&index));
            let (offset, defaults, own, key) =
                arrow.map_or_else(Default::default, |&(&(offset, _), statement)| {
                    (offset, statement.defaults, statement.own.look, statement.own.key.as_deref())
                });
            if is_strict || key.is_some() {
                let ends =
                    if is_undirected { [step[0].min(step[1]), step[0].max(step[1])] } else { step };
                match known.entry((ends, key.filter(|_| !is_strict))) {
                    Entry::Vacant(entry) => drop(entry.insert(edges.len())),
                    Entry::Occupied(entry) => {
                        let (_, look, place) = &mut edges[*entry.get()];
                        *look = look.then(own);
                        if own != EdgeLook::default() {
                            *place = offset;
                        }
                        continue;
                    }
                }
            }
            edges.push((step, defaults.then(own), offset));
        }

        let drawn = edges.into_iter().filter(|(_, look, _)| look.is_drawn());
        let (ends, looks) = drawn.map(|(ends, look, offset)| (ends, (look, offset))).unzip();
        DrawnEdges { ends, looks }
    }
}
