// Your first game
// Take 1, 2 or 3 of 10 counters. The last move wins.

// This becomes a slider.
const HEAP = parameter("heap", 10, 0..=40);

// A position is an integer, a string, or an array
// of those. Here it is the number of counters left.
fn start() {
    HEAP
}

// Every position one move away.
// A side with no move loses.
fn moves(counters) {
    let next = [];
    for take in [1, 2, 3] {
        if take <= counters {
            next.push(counters - take);
        }
    }
    next
}

// The rest is optional. This gives a table over n.
fn position_at(n) { n }

// Or coins(…), board(…) or sheet(…).
fn picture(counters) { heaps(counters) }

// "win", "loss" or "draw" for the side to move
// once the game is over, and () until then.
// Uncomment this, and the last move loses instead.
// fn result(counters) {
//     if counters == 0 { "win" }
// }
