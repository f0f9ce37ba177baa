//! Graphviz's DOT language, as far as it describes a game.
//!
//! The reader is our own because the crates on offer refuse what people write, such as
//! `a -> {b c}` or a Chinese name without quotes, and cannot say where an attribute is wrong.

use std::{borrow::Cow, collections::HashSet, fmt::Write};

use egui::Rect;
use indexmap::IndexMap;

use super::{
    dot_marks::{Marks, Settings},
    dot_tokens::{Token, Tokens},
    sketch::{MAX_MOVES, MAX_NODES, MAX_TOKENS, Names, Sketch},
};
use crate::{
    draw::NODE_RADIUS,
    model::{Move, StateId},
    text::{TextError, opening, t, without_heading},
};

const MAX_NESTING: usize = 64;
const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];

pub fn recognises(text: &str) -> bool {
    let is_opening = |tokens: Tokens<'_>| {
        ["digraph", "graph", "strict"].iter().any(|word| tokens.is_keyword(word))
    };
    Tokens::new(&without_heading(opening(text))).is_ok_and(is_opening)
}

struct Reader<'text> {
    tokens: Tokens<'text>,
    /// In the order of first mention.
    nodes: IndexMap<Cow<'text, str>, Marks>,
    moves: Vec<Move>,
    has_extras: bool,
}

pub fn read(text: &str) -> Result<Sketch, TextError> {
    let text = without_heading(text);
    let mut reader = Reader {
        tokens: Tokens::new(&text)?,
        nodes: IndexMap::new(),
        moves: Vec::new(),
        has_extras: false,
    };
    let is_strict = reader.tokens.take_keyword("strict")?;
    if !reader.tokens.take_keyword("digraph")? {
        return Err(reader.tokens.expected(t!("dot-digraph")));
    }
    reader.tokens.take_name()?;
    reader.block(Marks::default(), 0)?;
    if reader.tokens.current != Token::End {
        return Err(reader.tokens.expected(t!("dot-end")));
    }
    if reader.nodes.values().map(|marks| marks.tokens).sum::<usize>() > MAX_TOKENS {
        return Err(reader
            .tokens
            .error_at(0, t!("dot-most-tokens", most = MAX_TOKENS.to_string())));
    }
    if is_strict {
        let mut seen = HashSet::new();
        reader.moves.retain(|&step| seen.insert(step));
    }
    Ok(reader.finish())
}

impl Reader<'_> {
    /// `{ … }`. Returns the nodes that it mentions.
    fn block(&mut self, mut defaults: Marks, depth: usize) -> Result<Vec<StateId>, TextError> {
        if depth == MAX_NESTING {
            return Err(self.tokens.error_at(
                self.tokens.offset,
                t!("dot-most-nesting", most = MAX_NESTING.to_string()),
            ));
        }
        if !self.tokens.take('{')? {
            return Err(self.tokens.expected("`{`"));
        }
        let mut mentioned = indexmap::IndexSet::new();
        while !self.tokens.take('}')? {
            if self.tokens.take_keyword("node")? {
                self.attributes(true)?.apply(&mut defaults);
            } else if self.tokens.take_keyword("edge")? || self.tokens.take_keyword("graph")? {
                self.attributes(false)?;
            } else if !(self.tokens.take(';')? || self.tokens.take(',')?) {
                let nodes = self.statement(defaults, depth)?;
                // Nothing asks for the outermost block's nodes, and there may be millions.
                mentioned.extend(nodes.into_iter().filter(|_| depth > 0));
            }
        }
        Ok(mentioned.into_iter().collect())
    }

    /// A node, a subgraph, a chain of edges, or `key = value`. Returns the nodes that it mentions.
    fn statement(&mut self, defaults: Marks, depth: usize) -> Result<Vec<StateId>, TextError> {
        let mut from = self.operand(defaults, depth)?;
        let mut mentioned = from.clone();
        let is_edge = self.tokens.current == Token::Arrow;
        while self.tokens.current == Token::Arrow {
            let arrow = self.tokens.offset;
            self.tokens.advance()?;
            let to = self.operand(defaults, depth)?;
            if self.moves.len() + from.len() * to.len() > MAX_MOVES {
                return Err(self.tokens.error_at(arrow, t!("graph-most-moves", most = MAX_MOVES)));
            }
            self.moves.extend(from.iter().flat_map(|&from| to.iter().map(move |&to| [from, to])));
            mentioned.extend(&to);
            from = to;
        }
        let settings = self.attributes(!is_edge)?;
        for node in &mentioned {
            settings.apply(&mut self.nodes[node.index()]);
        }
        Ok(mentioned)
    }

    /// A subgraph, or nodes with commas between them.
    fn operand(&mut self, defaults: Marks, depth: usize) -> Result<Vec<StateId>, TextError> {
        if self.tokens.take_keyword("subgraph")? {
            self.tokens.take_name()?;
            return self.block(defaults, depth + 1);
        }
        if self.tokens.current == Token::Symbol('{') {
            return self.block(defaults, depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.tokens.take(',')? {
            let offset = self.tokens.offset;
            let Some(name) = self.tokens.take_name()? else {
                return if nodes.is_empty() {
                    Err(self.tokens.expected(t!("dot-statement")))
                } else {
                    Ok(nodes)
                };
            };
            if self.tokens.take('=')? {
                self.tokens.take_name()?.ok_or_else(|| self.tokens.expected(t!("dot-value")))?;
                self.has_extras = true;
                break;
            }
            // Ports say where on a node an edge is drawn.
            while self.tokens.take(':')? {
                self.tokens.take_name()?;
            }
            let entry = self.nodes.entry(name);
            nodes.push(StateId(entry.index() as u32));
            entry.or_insert(defaults);
            if self.nodes.len() > MAX_NODES as usize {
                return Err(self.tokens.error_at(offset, t!("dot-most-nodes", most = MAX_NODES)));
            }
        }
        Ok(nodes)
    }

    /// Any `[key=value, …]` lists. Only those that are `of_nodes` set anything.
    fn attributes(&mut self, of_nodes: bool) -> Result<Settings, TextError> {
        let mut settings = Settings::default();
        while self.tokens.take('[')? {
            while !self.tokens.take(']')? {
                let key = self
                    .tokens
                    .take_name()?
                    .ok_or_else(|| self.tokens.expected(t!("dot-attribute")))?;
                if !self.tokens.take('=')? {
                    return Err(self.tokens.expected(&t!("dot-equals", key = key.to_string())));
                }
                let offset = self.tokens.offset;
                let value = self
                    .tokens
                    .take_name()?
                    .ok_or_else(|| self.tokens.expected(t!("dot-value")))?;
                let is_known = of_nodes
                    && settings
                        .set(&key, &value)
                        .map_err(|cause| self.tokens.error_at(offset, cause))?;
                self.has_extras |= !is_known;
                while self.tokens.take(',')? || self.tokens.take(';')? {}
            }
        }
        Ok(settings)
    }

    fn finish(self) -> Sketch {
        let marks = || self.nodes.values();
        let names = Names::Listed(self.nodes.keys().map(ToString::to_string).collect());
        let mut sketch = Sketch::unplaced(names, self.nodes.len() as u32, self.moves);
        let tokens: Vec<_> = sketch
            .nodes()
            .zip(marks())
            .flat_map(|(node, marks)| vec![node; marks.tokens])
            .collect();
        if !tokens.is_empty() {
            sketch.tokens = tokens;
        }
        sketch.results = marks().map(|marks| marks.result).collect();
        sketch.places = marks()
            .map(|marks| marks.place)
            .collect::<Option<Vec<_>>>()
            .filter(|all| !all.is_empty());
        if let Some(places) = sketch.places.as_mut().filter(|places| places.len() > 1) {
            // Places this close together are in inches, as neato takes them, and not in points.
            if Rect::from_points(places).size().max_elem() < NODE_RADIUS
                && places.iter().any(|&at| at != places[0])
            {
                for at in places {
                    *at = (*at * 96.0).round();
                }
            }
        }
        sketch.had_extras = self.has_extras || self.tokens.has_comments;
        sketch
    }
}

pub fn write(sketch: &Sketch) -> String {
    let name = |node| quoted(&sketch.name(node));
    let mut text = "digraph {\n".to_owned();
    for node in sketch.nodes() {
        let tokens = sketch.tokens_on(node);
        let place = sketch.places.as_ref().map(|places| places[node.index()]);
        let attributes = [
            (tokens > 0).then(|| "start=true".to_owned()),
            (tokens > 1).then(|| format!("tokens={tokens}")),
            sketch.results[node.index()].map(|result| format!("result={}", result.word())),
            place.map(|at| format!("pos=\"{},{}\"", at.x, 0.0 - at.y)),
        ];
        let attributes = attributes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let list = if attributes.is_empty() { attributes } else { format!(" [{attributes}]") };
        writeln!(text, "  {}{list}", name(node)).ok();
    }
    for &[from, to] in &sketch.moves {
        writeln!(text, "  {} -> {}", name(from), name(to)).ok();
    }
    text + "}\n"
}

fn quoted(name: &str) -> String {
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let is_word = !name.starts_with(|letter: char| letter.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name));
    if (is_number || is_word) && !name.is_empty() {
        name.to_owned()
    } else {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;
    use crate::model::Outcome;

    fn moves(text: &str) -> String {
        let sketch = read(text).unwrap();
        let moves = sketch
            .moves
            .iter()
            .map(|&[from, to]| format!("{}{}", sketch.name(from), sketch.name(to)));
        moves.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_ways_in_which_people_write_edges_all_give_their_moves() {
        for (text, expected) in [
            ("digraph G { a->b->c; a -> b }", "ab bc ab"),
            ("strict digraph { a -> b; a -> b; a -> a }", "ab aa"),
            ("digraph { a→b –> c、d }", "ab bc bd"),
            ("ｄｉｇｒａｐｈ｛Ａ－＞b；“甲，”\u{a0}->\u{200b}\"”\"｝", "Ａb 甲，”"),
            ("digraph { {a; b} -> subgraph s { c d } [label=<x<b>y</b>>] }", "ac ad bc bd"),
            ("digraph { rankdir=LR; {rank=same; 甲} 甲 -> 乙, \"a\" + \"b\":port:n }", "甲乙 甲ab"),
            ("```dot\n/* a -> z */ DiGraph example {\n# x\n -1.5 -> 007 // b\n}\n```", "-1.5007"),
        ] {
            assert_eq!(moves(text), expected, "{text}");
        }
    }

    #[test]
    fn awkward_names_marks_tokens_and_places_survive_a_save() {
        let mut sketch = Sketch::default();
        for (index, name) in
            (0_u8..).zip(["node", "a\\", "\"]; x -> y [", "1st", "", "过 河\\n", "a\nb"])
        {
            let node = sketch.add_node(pos2(f32::from(index) * 50.0, 40.0));
            sketch.rename(node, name);
            sketch.moves.push([node, StateId(0)]);
        }
        sketch.results[2] = Some(Outcome::Draw);
        sketch.tokens = [1, 3, 3].map(StateId).into();
        assert_eq!(read(&write(&sketch)).unwrap(), sketch);
    }

    #[test]
    fn node_defaults_hold_within_their_block_and_edge_attributes_mark_nothing() {
        let sketch = read("digraph { a -> b [result=draw] { node [result=win] a c } d }").unwrap();
        assert_eq!(sketch.results, [None, None, Some(Outcome::Win), None]);
    }

    #[test]
    fn each_fault_is_named_with_its_place() {
        for (text, message) in [
            ("graph { a -- b }", "line 1, column 1: expected `digraph`"),
            ("digraph { a-b }", "line 1, column 12: expected a node's name"),
            ("digraph { a。 }", "line 1, column 12: expected a node's name"),
            ("digraph {\n a -- b }", "line 2, column 4: expected a node's name, `->` or `}`"),
            ("digraph { a [result=won] }", "line 1, column 21: a result is win, loss or draw"),
            ("digraph { \"a -> b }", "line 1, column 11: this quotation mark is never closed"),
            ("digraph { a -> b", "line 1, column 17: expected a node's name, `->` or `}`, but the"),
            (&format!("digraph {}", "{".repeat(9999)), "line 1, column 73: subgraphs nest at most"),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{text:?} gave {error:?}");
        }
    }
}
