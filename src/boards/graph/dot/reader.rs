//! DOT's statements and subgraphs, read as Graphviz reads them.

use std::{borrow::Cow, ops::Range};

use emath::{Pos2, Rect};
use indexmap::{IndexMap, IndexSet};

use super::{
    attributes::{Attributes, EdgeAttributes, EdgeLook, NodeAttributes},
    edges::{DrawnEdges, Edges, Statement},
    tokens::{Token, Tokens},
};
use crate::{
    boards::graph::sketch::{MAX_MOVES, MAX_NODES},
    draw::NODE_RADIUS,
    model::StateId,
    text::{Argument, Message, TextError, m, shortened},
};

const MAX_NESTING: usize = 64;

/// What Graphviz draws of a text.
pub struct DotGraph<'text> {
    /// In the order of first mention.
    pub nodes: IndexMap<Cow<'text, str>, NodeAttributes>,
    pub edges: DrawnEdges,
    /// Whether it has comments, subgraphs, or attributes that mean nothing to any game.
    pub has_extras: bool,
    pub warnings: Vec<Message>,
}

impl DotGraph<'_> {
    pub fn name(&self, node: StateId) -> &str {
        self.nodes.get_index(node.index()).map_or("", |(name, _)| name)
    }

    /// In points, if every node has a place. Places very close together are in inches, as neato
    /// takes them.
    pub fn places(&self) -> Option<Vec<Pos2>> {
        let places: Vec<_> =
            self.nodes.values().map(|node| node.place.value()).collect::<Option<_>>()?;
        let first = *places.first()?;
        let is_in_inches = Rect::from_points(&places).size().max_elem() < NODE_RADIUS
            && places.iter().any(|&at| at != first);
        Some(if is_in_inches {
            places.into_iter().map(|at| (at * 96.0).round()).collect()
        } else {
            places
        })
    }

    pub fn has_any_place(&self) -> bool {
        self.nodes.values().any(|node| node.place.value().is_some())
    }
}

struct Reader<'text> {
    tokens: Tokens<'text>,
    /// In the order of first mention.
    nodes: IndexMap<Cow<'text, str>, NodeAttributes>,
    edges: Edges,
    has_extras: bool,
    /// The first list of a node's attributes that follows a subgraph, and so applies to nothing.
    stray_attributes: Option<usize>,
}

/// What a node or an edge starts with, at its first mention.
#[derive(Clone, Copy, Default)]
struct Defaults {
    node: NodeAttributes,
    edge: EdgeLook,
}

/// One with a name can be opened again, within the same parent, and goes on from where it was.
#[derive(Default)]
struct Subgraph<'text> {
    /// What it has set itself. The rest are its parent's, as they are when it is opened.
    defaults: Defaults,
    /// Its subgraphs' too. The outermost graph keeps none, since there may be millions.
    nodes: IndexSet<StateId>,
    named: IndexMap<Cow<'text, str>, Subgraph<'text>>,
}

/// The block that is being read.
struct Block<'block, 'text> {
    graph: &'block mut Subgraph<'text>,
    inherited: Defaults,
    depth: usize,
}

/// What stands at one end of an arrow.
enum Operand {
    Nodes(Vec<StateId>),
    Anonymous(IndexSet<StateId>),
    /// By its place in the block's subgraphs.
    Named(usize),
}

impl Block<'_, '_> {
    fn defaults(&self) -> Defaults {
        let (inherited, own) = (self.inherited, self.graph.defaults);
        Defaults { node: inherited.node.then(own.node), edge: inherited.edge.then(own.edge) }
    }

    fn count(&self, operand: &Operand) -> usize {
        match operand {
            Operand::Nodes(nodes) => nodes.len(),
            Operand::Anonymous(nodes) => nodes.len(),
            Operand::Named(place) => self.graph.named[*place].nodes.len(),
        }
    }

    fn node(&self, operand: &Operand, index: usize) -> StateId {
        match operand {
            Operand::Nodes(nodes) => nodes[index],
            Operand::Anonymous(nodes) => nodes[index],
            Operand::Named(place) => self.graph.named[*place].nodes[index],
        }
    }
}

pub fn read(text: &str, is_undirected: bool) -> Result<DotGraph<'_>, TextError> {
    let mut reader = Reader {
        tokens: Tokens::new(text)?,
        nodes: IndexMap::new(),
        edges: Edges::default(),
        has_extras: false,
        stray_attributes: None,
    };
    let is_strict = reader.tokens.take_keyword("strict")?;
    reader.tokens.is_undirected = is_undirected;
    if !reader.tokens.take_keyword(if is_undirected { "graph" } else { "digraph" })? {
        return Err(reader.tokens.expected(if is_undirected {
            m!("dot-graph")
        } else {
            m!("dot-digraph")
        }));
    }
    reader.has_extras = reader.tokens.take_name()?.is_some() || is_strict;
    reader.block(Block {
        graph: &mut Subgraph::default(),
        inherited: Defaults::default(),
        depth: 0,
    })?;
    if reader.tokens.current != Token::End {
        return Err(reader.tokens.expected(m!("dot-end")));
    }
    let Reader { tokens, nodes, edges, has_extras, stray_attributes } = reader;
    let stray = stray_attributes.map(|offset| tokens.error_at(offset, m!("dot-stray-attributes")));
    Ok(DotGraph {
        nodes,
        edges: edges.drawn(is_strict, is_undirected),
        has_extras: has_extras || tokens.has_comments,
        warnings: stray.into_iter().map(Argument::into_message).collect(),
    })
}

impl<'text> Reader<'text> {
    /// `{ … }`.
    fn block(&mut self, mut block: Block<'_, 'text>) -> Result<(), TextError> {
        if block.depth == MAX_NESTING {
            let cause = m!("dot-most-nesting", most = MAX_NESTING);
            return Err(self.tokens.error_at(self.tokens.offset, cause));
        }
        if !self.tokens.take('{')? {
            return Err(self.tokens.expected(Message::verbatim("`{`")));
        }
        while !self.tokens.take('}')? {
            let defaults = &mut block.graph.defaults;
            if self.tokens.take_keyword("node")? {
                defaults.node = defaults.node.then(self.attributes()?);
            } else if self.tokens.take_keyword("edge")? {
                defaults.edge = defaults.edge.then(self.attributes::<EdgeAttributes>()?.look);
            } else if self.tokens.take_keyword("graph")? {
                self.attributes::<()>()?;
            } else if !(self.tokens.take(';')? || self.tokens.take(',')?) {
                self.statement(&mut block)?;
            }
        }
        Ok(())
    }

    /// Nodes, a subgraph, a chain of edges, or `key = value`.
    fn statement(&mut self, block: &mut Block<'_, 'text>) -> Result<(), TextError> {
        let first = self.operand(block)?;
        if self.tokens.current == Token::Arrow {
            return self.chain(first, block);
        }
        let (offset, attributes) = (self.tokens.offset, self.attributes::<NodeAttributes>()?);
        if let Operand::Nodes(nodes) = first {
            for node in nodes {
                self.nodes[node.index()] = self.nodes[node.index()].then(attributes);
            }
        } else if attributes != NodeAttributes::default() {
            self.stray_attributes.get_or_insert(offset);
        }
        Ok(())
    }

    fn chain(&mut self, first: Operand, block: &mut Block<'_, 'text>) -> Result<(), TextError> {
        let (mut operands, mut joined, mut arrows) = (vec![first], Vec::new(), Vec::new());
        while self.tokens.current == Token::Arrow {
            let offset = self.tokens.offset;
            self.tokens.advance()?;
            operands.push(self.operand(block)?);
            let ends = &operands[operands.len() - 2..];
            let [from, to] = [0, 1].map(|end| block.count(&ends[end]));
            arrows.push((offset, self.join(block, ends, [0..from, 0..to], offset)?));
            joined.push((offset, from, to));
        }
        // A subgraph stands for all that it holds once the statement ends, and the chain itself may
        // have opened it again.
        for (ends, (offset, from, to)) in operands.windows(2).zip(joined) {
            let [all_from, all_to] = [0, 1].map(|end| block.count(&ends[end]));
            for late in [[0..from, to..all_to], [from..all_from, 0..all_to]] {
                let edges = self.join(block, ends, late, offset)?;
                arrows.extend((!edges.is_empty()).then_some((offset, edges)));
            }
        }
        let (defaults, own) = (block.defaults().edge, self.attributes::<EdgeAttributes>()?);
        if defaults != EdgeLook::default() || own != EdgeAttributes::default() {
            self.edges.statements.push(Statement { arrows, defaults, own });
        }
        Ok(())
    }

    /// Mentions an edge from each of some nodes of `ends[0]` to each of some of `ends[1]`.
    fn join(
        &mut self,
        block: &Block<'_, 'text>,
        ends: &[Operand],
        [from, to]: [Range<usize>; 2],
        arrow: usize,
    ) -> Result<Range<usize>, TextError> {
        let before = self.edges.mentioned.len();
        let added = before..before + from.len() * to.len();
        if added.end > MAX_MOVES {
            return Err(self.tokens.error_at(arrow, m!("graph-most-moves", most = MAX_MOVES)));
        }
        for from in from.take_while(|_| !added.is_empty()).map(|from| block.node(&ends[0], from)) {
            self.edges.mentioned.extend(to.clone().map(|to| [from, block.node(&ends[1], to)]));
        }
        Ok(added)
    }

    /// A subgraph, or nodes with commas between them.
    fn operand(&mut self, block: &mut Block<'_, 'text>) -> Result<Operand, TextError> {
        let is_announced = self.tokens.take_keyword("subgraph")?;
        if !is_announced && self.tokens.current != Token::Symbol('{') {
            let nodes = self.node_list(block.defaults().node)?;
            block.graph.nodes.extend(nodes.iter().filter(|_| block.depth > 0));
            return Ok(Operand::Nodes(nodes));
        }
        self.has_extras |= is_announced;
        let (inherited, depth, mut anonymous) =
            (block.defaults(), block.depth + 1, Subgraph::default());
        let (place, graph) = match self.tokens.take_name()? {
            Some(name) => {
                let entry = block.graph.named.entry(name);
                (Some(entry.index()), entry.or_default())
            }
            None => (None, &mut anonymous),
        };
        let known = graph.nodes.len();
        self.block(Block { graph, inherited, depth })?;
        if block.depth > 0 {
            block.graph.nodes.extend(&graph.nodes[known..]);
        }
        Ok(place.map_or(Operand::Anonymous(anonymous.nodes), Operand::Named))
    }

    fn node_list(&mut self, defaults: NodeAttributes) -> Result<Vec<StateId>, TextError> {
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.tokens.take(',')? {
            let (offset, split_name) = (self.tokens.offset, self.tokens.split_name());
            let Some(name) = self.tokens.take_name()? else {
                if nodes.is_empty() {
                    let mark = if self.tokens.is_undirected { "--" } else { "->" };
                    return Err(self.tokens.expected(m!("dot-statement", mark = mark)));
                }
                break;
            };
            if self.tokens.take('=')? {
                self.value()?;
                self.has_extras = true;
                break;
            }
            // Ports say where on a node an edge is drawn.
            while self.tokens.take(':')? {
                self.tokens.take_name()?;
                self.has_extras = true;
            }
            if let Some(name) = split_name {
                let cause = m!("dot-split-name", name = shortened(name, 30));
                return Err(self.tokens.error_at(offset, cause));
            }
            let entry = self.nodes.entry(name);
            nodes.push(StateId(entry.index() as u32));
            entry.or_insert(defaults);
            if self.nodes.len() > MAX_NODES as usize {
                return Err(self.tokens.error_at(offset, m!("dot-most-nodes", most = MAX_NODES)));
            }
        }
        Ok(nodes)
    }

    /// Any `[key=value, …]` lists.
    fn attributes<A: Attributes>(&mut self) -> Result<A, TextError> {
        let mut attributes = A::default();
        while self.tokens.take('[')? {
            while !self.tokens.take(']')? {
                let key = self.tokens.take_name()?;
                let key = key.ok_or_else(|| self.tokens.expected(m!("dot-attribute")))?;
                if !self.tokens.take('=')? {
                    return Err(self.tokens.expected(m!("dot-equals", key = key.to_string())));
                }
                let (offset, value) = (self.tokens.offset, self.value()?);
                let is_kept = attributes.set(&key, &value);
                self.has_extras |= !is_kept.map_err(|cause| self.tokens.error_at(offset, cause))?;
                while self.tokens.take(',')? || self.tokens.take(';')? {}
            }
        }
        Ok(attributes)
    }

    fn value(&mut self) -> Result<Cow<'text, str>, TextError> {
        self.tokens.take_name()?.ok_or_else(|| self.tokens.expected(m!("dot-value")))
    }
}
