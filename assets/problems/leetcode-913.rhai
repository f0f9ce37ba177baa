// Cat and Mouse (LeetCode 913)
// They take turns along the edges of a graph. The mouse wins at the hole, the cat by catching it.
//
// The hole is node 0, where the cat may not go. The mouse starts on 1 and moves first, and the cat
// starts on 2. Each must move, and always can.
//
// Input: one line with the neighbours of each of 3 to 50 nodes, such as [[1,3],[0],[3],[0,2]].
// LeetCode passes that to a function, so give yours a main that reads it.
//
// Output: 1 if the mouse wins, 2 if the cat does, and 0 if play never ends.

const GRAPH = parameter("graph", [[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]]);

// A position is the mouse's node, the cat's, and who is to move: 0 for the mouse.
fn start() { [1, 2, 0] }

fn result(position) {
    if position[0] == 0 { return "loss"; }
    // The mouse may have walked into the cat.
    if position[0] == position[1] { return ["loss", "win"][position[2]]; }
}

fn moves(position) {
    let mover = position[2];
    let next = [];
    for node in GRAPH[position[mover]] {
        if mover == 1 && node == 0 { continue; }
        let after = position;
        after[mover] = node;
        after[2] = 1 - mover;
        next.push(after);
    }
    next
}

fn side_to_move(position) { ["Mouse", "Cat"][position[2]] }

fn move_name(from, to) { `go from ${from[from[2]]} to ${to[from[2]]}` }

fn grid(position) { [`mouse ${position[0]}`, `cat ${position[1]}`] }

fn judge(input) {
    next_case();
    let line = input.line();
    let rules = parse_json(`{"graph": ${line.sub_string(line.index_of('['))}}`);
    switch solve(start(), rules).outcome {
        "win" => "1\n",
        "loss" => "2\n",
        _ => "0\n",
    }
}

fn generate(size) {
    let n = random(3, min(50, 3 + size));
    let graph = [];
    graph.pad(n, []);
    // Each node gets an edge first, and the cat one that does not lead to the hole.
    for edge in 0..n + random(0, min(n * n, size * size / 8)) {
        let from = if edge < n { edge } else { random(0, n - 1) };
        let to = random(if edge == 2 { 1 } else { 0 }, n - 2);
        if to >= from { to += 1; }
        if to !in graph[from] {
            graph[from].push(to);
            graph[to].push(from);
        }
    }
    let text = `${graph}`;
    text.remove(" ");
    text + "\n"
}
