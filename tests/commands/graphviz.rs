//! The DOT reader held against Graphviz, on seeded graphs that use every part of the language.

use std::{collections::BTreeMap, process::Command};

use fastrand::Rng;
use serde_json::Value;

use crate::{feed, json_lines, run};

const NAMES: [&str; 12] = [
    "a",
    "\"a\"",
    "b",
    "c",
    "7",
    "-1.5",
    "甲",
    "\"x y\"",
    "\"x\\y\"",
    "\"x\\\\y\"",
    "\"q\\\"\\\\\"",
    "\"b\" + \"c\"",
];

fn any<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn node_attributes(rng: &mut Rng) -> &'static str {
    let lists = [
        "[result=win]",
        "[result=draw, shape=box]",
        "[result=\"\"]",
        "[tokens=2]",
        "[tokens=\"\"; result=loss]",
        "[tokens=1][result=win]",
    ];
    any(rng, &lists)
}

fn operand(rng: &mut Rng, depth: u32) -> String {
    match rng.u32(..if depth < 3 { 6 } else { 4 }) {
        0 => format!("{}:n, {}", any(rng, &NAMES), any(rng, &NAMES)),
        1..4 => any(rng, &NAMES).to_owned(),
        _ => {
            any(rng, &["", "subgraph ", "subgraph s ", "subgraph s ", "subgraph t "]).to_owned()
                + &block(rng, depth + 1)
        }
    }
}

fn block(rng: &mut Rng, depth: u32) -> String {
    let statements = (0..rng.u32(..if depth == 0 { 9 } else { 3 })).map(|_| match rng.u32(..8) {
        0 => format!("node {}", node_attributes(rng)),
        1 => format!("{} {}", operand(rng, depth), node_attributes(rng)),
        2 | 3 => operand(rng, depth),
        4 => any(rng, &["rankdir=LR", "edge [result=win]", "graph [tokens=3] /* a -> b */"])
            .to_owned(),
        _ => {
            let chain: Vec<_> = (0..rng.u32(2..4)).map(|_| operand(rng, depth)).collect();
            chain.join(" -> ") + any(rng, &["", "", " [key=k]", " [result=win]"])
        }
    });
    format!("{{ {} }}", statements.collect::<Vec<_>>().join(";\n"))
}

fn graphviz(program: &str, argument: &str, graph: &str) -> String {
    let (status, out, errors) = feed(Command::new(program).arg(argument), graph.as_bytes());
    assert_eq!(status, Some(0), "{graph}: {errors}");
    out
}

/// The graph as Graphviz holds it, in the plainest DOT: no defaults, subgraphs or escapes.
fn flattened(graph: &str) -> String {
    let program = r#"
        BEG_G { print("digraph {"); }
        N {
            printf("<%s> [", $.name);
            if (aget($, "result") != "") printf("result=%s ", aget($, "result"));
            if (aget($, "tokens") != "") printf("tokens=%s", aget($, "tokens"));
            print("]");
        }
        END_G {
            node_t n; edge_t e;
            for (n = fstnode($G); n; n = nxtnode(n))
                for (e = fstout(n); e; e = nxtout(e)) printf("<%s> -> <%s>\n", e.tail.name, e.head.name);
            print("}");
        }"#;
    graphviz("gvpr", program, graph)
}

/// Each node's values and each move that the search handles, whatever their order.
fn meaning(graph: &str) -> (BTreeMap<String, Value>, Vec<String>, Vec<String>) {
    let (status, report, errors) = run(&["solve", "--json"], graph.as_bytes());
    assert_eq!(status, 0, "{graph}: {errors}");
    let report = json_lines(&report).remove(0);
    let nodes = report["nodes"].as_object().unwrap().clone().into_iter().collect();
    let mut tokens: Vec<_> =
        report["sum"]["tokens"].as_array().into_iter().flatten().map(Value::to_string).collect();
    let steps = json_lines(&run(&["trace", "-"], graph.as_bytes()).1);
    let edges = steps.iter().filter(|step| step["event"] == "edge");
    let mut moves: Vec<_> = edges.map(|edge| format!("{} {}", edge["from"], edge["to"])).collect();
    tokens.sort();
    moves.sort();
    (nodes, tokens, moves)
}

#[test]
#[ignore = "needs Graphviz"]
fn a_graph_means_what_graphviz_takes_it_to_mean() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..300 {
        let body = block(&mut rng, 0).replacen('{', "{ first;", 1);
        // Graphviz lets a key make a second edge in a strict graph's subgraph.
        let graph = if rng.u32(..4) == 0 {
            format!("strict digraph {}", body.replace("key=", "label="))
        } else {
            format!("digraph {body}")
        };
        assert_eq!(meaning(&graph), meaning(&flattened(&graph)), "{graph}");
        // Graphviz's writer does not always keep its own reading, so its text is held to the same test.
        let canonical = graphviz("dot", "-Tcanon", &graph);
        assert_eq!(meaning(&canonical), meaning(&flattened(&canonical)), "{canonical}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_an_export_as_the_same_game() {
    let script = r#"
        fn start() { 1 }
        fn moves(p) { if p == 1 { ["1", "a\\", "a\\\\", ["<\""], ["\""], "node", "x\ny"] } else { [] } }"#;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.dot");
    assert_eq!(run(&["render", "-", "-o", path.to_str().unwrap()], script.as_bytes()).0, 0);
    let export = std::fs::read_to_string(path).unwrap();
    assert_eq!(
        graphviz("gvpr", "BEG_G { print(nNodes($G), \" \", nEdges($G)); }", &export),
        "8 7\n"
    );
    assert_eq!(meaning(&graphviz("dot", "-Tcanon", &export)).0.len(), 8);
}
