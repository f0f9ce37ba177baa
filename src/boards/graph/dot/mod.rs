//! Graphviz's DOT language, as far as it describes a game.
//!
//! The reader is our own because the crates on offer refuse what people write, such as
//! `a -> {b c}` or a Chinese name without quotes, and cannot say where an attribute is wrong.

mod attributes;
mod directed;
mod edges;
mod reader;
mod tokens;
mod undirected;
mod writer;

pub use directed::read;
pub use undirected::{Undirected, is_undirected, read_undirected};
pub use writer::{DotNode, identifier, write, write_nodes};

use crate::text::{keyword, opening, without_heading};
use tokens::{Token, Tokens};

pub fn recognises(text: &str) -> bool {
    let is_opening = |tokens: Tokens<'_>| {
        ["digraph", "graph", "strict"].iter().any(|word| tokens.is_keyword(word))
    };
    Tokens::new(&without_heading(opening(text))).is_ok_and(is_opening)
}

/// The value of the first `charset=…`.
pub fn charset(text: &str) -> Option<String> {
    let text = without_heading(text);
    let mut tokens = Tokens::new(&text).ok()?;
    while tokens.current != Token::End {
        match tokens.take_name().ok()? {
            Some(name) if name == "charset" && tokens.take('=').ok()? => {
                return Some(keyword(&tokens.take_name().ok()??));
            }
            Some(_) => {}
            None => drop(tokens.advance().ok()?),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use emath::pos2;

    use super::*;
    use crate::{
        boards::graph::sketch::Sketch,
        model::{Outcome, StateId},
    };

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
    fn a_subgraph_keeps_its_nodes_and_defaults_under_its_name_and_within_its_parent() {
        assert_eq!(moves("digraph { subgraph s { x y } a -> subgraph s {} }"), "ax ay");
        assert_eq!(moves("digraph { { subgraph s { x } } a -> subgraph s { y } }"), "ay");
        assert_eq!(moves("digraph { subgraph s { a } -> subgraph s { b } }"), "aa ab ba bb");
        let text = "digraph { subgraph s { node [result=win] } x subgraph s { y } }";
        assert_eq!(read(text).unwrap().results, [None, Some(Outcome::Win)]);
    }

    #[test]
    fn an_empty_value_unsets_a_default() {
        let text = "digraph { node [result=win tokens=2] a [result=\"\"] b [tokens=\"\"] }";
        let sketch = read(text).unwrap();
        assert_eq!(sketch.results, [None, Some(Outcome::Win)]);
        assert_eq!(sketch.tokens, [StateId(0); 2]);
    }

    #[test]
    fn the_moves_are_the_arrows_that_graphviz_draws() {
        for (body, expected) in [
            ("a -> b [dir=back]", "ba"),
            ("edge [dir=both] a -> b -> b", "ab ba bb"),
            ("a -> b [dir=both arrowhead=none] c -> d [dir=both arrowtail=none]", "ba cd"),
            ("{ edge [style=\"bold,invis\"] a -> b } b -> c", "bc"),
            ("a -> b [color=transparent] b -> c [color=\"#ff000000\"] c -> a [color=red]", "ca"),
            ("gap [style=invis] gap -> a [style=invis] a -> b", "ab"),
        ] {
            assert_eq!(moves(&format!("digraph {{ {body} }}")), expected, "{body}");
        }
        let strict =
            "strict digraph { edge [dir=back] a -> b; a -> b [dir=forward]; c -> d [dir=\"\"] }";
        assert_eq!(moves(strict), "ab cd");
    }

    #[test]
    fn a_save_knows_of_all_that_it_would_drop() {
        for body in
            ["G { a }", "{ subgraph cluster { a } }", "{ a:n -> b }", "{ a [pos=\"1,2\"] b }"]
        {
            assert!(read(&format!("digraph {body}")).unwrap().had_extras, "{body}");
        }
        assert!(!read("digraph { a -> {b c}; a [tokens=2] }").unwrap().had_extras);
    }

    #[test]
    fn attributes_after_a_subgraph_are_pointed_out() {
        let sketch = read("digraph { a -> b { b } [result=win] }").unwrap();
        assert_eq!(sketch.results, [None, None]);
        assert!(sketch.warnings[0].to_string().starts_with("line 1, column 24: attributes after"));
    }

    #[test]
    fn each_fault_is_named_with_its_place() {
        for (text, message) in [
            ("graph { a -- b }", "line 1, column 1: expected `digraph`"),
            (
                "digraph { a -> b [dir=none] }",
                "line 1, column 13: Graphviz draws a -> b with no arrow",
            ),
            (
                "digraph { a -> b [arrowhead=none] }",
                "line 1, column 13: Graphviz draws a -> b with no",
            ),
            ("digraph { s [style=invis] s -> a }", "line 1, column 20: the node s is invisible"),
            ("digraph { -1.5 -> 2a }", "line 1, column 19: Graphviz splits `2a`"),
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
