use std::fs;

use serde_json::json;

use crate::{fixture, json_lines, printed, refusal, run};

#[test]
fn a_graph_is_traced_in_the_order_of_its_nodes_and_moves() {
    let graph = "digraph { a -> c; b -> b; b -> c; c -> d; e -> c; e -> d }";
    let expected = [
        json!({"event": "terminal", "state": "d", "outcome": "loss"}),
        json!({"event": "pop", "state": "d", "outcome": "loss", "distance": 0}),
        json!({"event": "edge", "from": "c", "to": "d", "effect": "win"}),
        json!({"event": "edge", "from": "e", "to": "d", "effect": "win"}),
        json!({"event": "pop", "state": "c", "outcome": "win", "distance": 1}),
        json!({"event": "edge", "from": "a", "to": "c", "effect": "loss", "counter": 0}),
        json!({"event": "edge", "from": "b", "to": "c", "effect": "count", "counter": 1}),
        json!({"event": "edge", "from": "e", "to": "c", "effect": "known"}),
        json!({"event": "pop", "state": "e", "outcome": "win", "distance": 1}),
        json!({"event": "pop", "state": "a", "outcome": "loss", "distance": 2}),
        json!({"event": "draw", "state": "b"}),
    ];
    assert_eq!(json_lines(&printed(&["trace", "-"], graph)), expected);
    assert_eq!(printed(&["solve"], graph), "a loss 2\nc win 1\nb draw\nd loss 0\ne win 1\n");
}

#[test]
fn repeated_moves_count_each_time_and_isolated_nodes_are_lost() {
    let graph = "4 3\n0 1\n0 1\n1 2\n";
    assert_eq!(printed(&["solve", "--table"], graph), "0 loss 2\n1 win 1\n2 loss 0\n3 loss 0\n");
    let counters = json_lines(&printed(&["trace", "-"], graph))
        .into_iter()
        .filter_map(|s| s["counter"].as_u64());
    assert_eq!(counters.collect::<Vec<_>>(), [1, 0]);
    assert_eq!(printed(&["solve"], "2 0"), "1 loss 0\n2 loss 0\n");
}

#[test]
fn a_marked_node_has_no_moves_and_a_won_one_rules_out_grundy_values() {
    let graph = "digraph { a -> b -> c; b [result=win] }";
    let report = &json_lines(&printed(&["solve", "--json"], graph))[0];
    assert_eq!(report["nodes"]["a"], json!({"outcome": "loss", "distance": 1}));
    let message = refusal(&["trace", "-", "--method", "grundy"], graph);
    assert!(
        message.contains("Grundy values do not exist")
            && message.contains("node b is marked as won")
    );
}

#[test]
fn a_sum_of_tokens_lists_only_the_winning_moves_that_make_progress() {
    let graph = "digraph { 1 -> 2 -> 1; 2 -> 3; 2 [start=true]; 3 [start=true] }";
    let expected = json!({
        "tokens": ["2", "3"], "grundy": 1, "outcome": "win",
        "winning_moves": [{"from": "2", "to": "3"}],
    });
    assert_eq!(json_lines(&printed(&["solve", "--json"], graph))[0]["sum"], expected);
    let steps = json_lines(&printed(&["trace", "-", "--method", "grundy"], graph));
    assert_eq!(
        steps.last(),
        Some(&json!({"event": "move", "from": "2", "to": "1", "progress": false}))
    );
}

#[test]
fn an_edge_list_comes_back_unchanged_through_dot_and_a_document() {
    let folder = tempfile::tempdir().unwrap();
    let mut from = fixture("graph/cyclic.in");
    for to in ["a.dot", "b.retro", "c.in"].map(|name| folder.path().join(name)) {
        printed(&["convert", from.to_str().unwrap(), "-o", to.to_str().unwrap()], "");
        from = to;
    }
    assert_eq!(fs::read(from).unwrap(), fs::read(fixture("graph/cyclic.in")).unwrap());
}

#[test]
fn an_edge_list_says_what_it_leaves_out_and_refuses_what_would_change_the_answers() {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("a.in");
    let convert = ["convert", "-", "-o", target.to_str().unwrap()];
    assert!(refusal(&convert, "digraph { a [result=draw] }").contains("cannot mark nodes"));
    assert!(run(&convert, b"digraph { a -> b }").2.contains("no place for the names"));
    assert_eq!(fs::read_to_string(target).unwrap(), "2 1\n1 2\n");
}
