// A Chess Game (POJ 2425)
// Move one of several tokens along an arrow of a graph with no cycle. Whoever cannot loses.
//
// Input: any number of graphs. Each begins with its count of nodes, from 1 to 1,000. For each node
// from 0 there follow how many arrows leave it and where they lead. Then come queries: a count of
// tokens from 1 to 10, and their nodes. A count of 0 ends the graph.
//
// Output: for each query, WIN if the first player wins, and LOSE if not.
//
// Tested up to 1,000 nodes, with up to 100 arrows from each and 100 queries.

const TIME_LIMIT = 3;
const MEMORY_LIMIT = 64;
const ARROWS = parameter("arrows", [[1, 2], [], [3], []]);

// A part is the node that one token is on.
fn start() { parts([0, 2]) }

fn moves(node) { ARROWS[node] }

fn read_list(input) {
    let list = [];
    for i in 0..input.int() { list.push(input.int()); }
    list
}

fn judge(input) {
    let text = "";
    while !input.done() {
        next_case();
        let arrows = [];
        for node in 0..input.int() { arrows.push(read_list(input)); }
        let rules = #{arrows: arrows};
        while !input.done() {
            let tokens = read_list(input);
            if tokens.is_empty() { break; }
            text += if solve(parts(tokens), rules).outcome == "win" { "WIN\n" } else { "LOSE\n" };
        }
    }
    text
}

fn written(list) {
    let text = `${list.len()}`;
    for item in list { text += ` ${item}`; }
    text + "\n"
}

fn generate(size) {
    let text = "";
    for graph in 0..random(1, min(size, 2)) {
        let n = random(1, if size < 20 { size + 1 } else { 10 * size });
        // Arrows lead to lower ranks, and the ranks begin at any node.
        let lowest = random(0, n - 1);
        text += `${n}` + "\n";
        for node in 0..n {
            let rank = (node + n - lowest) % n;
            let targets = [];
            for i in 0..random(0, min(rank, size)) {
                let target = (lowest + random(0, rank - 1)) % n;
                if target !in targets { targets.push(target); }
            }
            text += written(targets);
        }
        for query in 0..random(1, size) {
            let tokens = [];
            for i in 0..random(1, min(size + 1, 10)) { tokens.push(random(0, n - 1)); }
            text += written(tokens);
        }
        text += "0\n";
    }
    text
}
