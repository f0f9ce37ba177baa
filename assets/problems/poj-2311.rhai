// Cutting Game (POJ 2311)
// Cut any piece of squared paper in two along a line. Whoever cuts out one square wins.
//
// Input: any number of lines, each with a sheet's width and height, from 2 to 200.
//
// Output: for each sheet, WIN if the first player wins, and LOSE if not.

const TIME_LIMIT = 1;
const MEMORY_LIMIT = 64;

fn start() { [4, 7] }

// A sheet is the same when it is turned, so its shorter side comes first.
fn paper(a, b) { if a < b { [a, b] } else { [b, a] } }

// A piece that is one square wide lets the other player win at once, so no such cut counts as a move.
fn moves(size) {
    let next = [];
    for side in 0..2 {
        let along = size[side];
        let across = size[1 - side];
        for cut in 2..=along / 2 { next.push(parts([paper(cut, across), paper(along - cut, across)])); }
    }
    next
}

fn position_at(w, h) { paper(w, h) }

fn table_ranges() { [2..=14, 2..=14] }

fn picture(size) { sheet(size[1], size[0]) }

fn judge(input) {
    let text = "";
    while !input.done() {
        next_case();
        let size = paper(input.int(), input.int());
        text += if solve(size).outcome == "win" { "WIN\n" } else { "LOSE\n" };
    }
    text
}

fn generate(size) {
    let text = "";
    for i in 0..random(1, size) {
        text += `${random(2, 2 * size)} ${random(2, 2 * size)}` + "\n";
    }
    text
}
