// Your first game
// Take 1, 2 or 3 of 10 counters. The last move wins.

// A position is an integer, a string, or an array
// of those. Here it is the number of counters left.
fn start() {
    10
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

// Optional: "win", "loss" or "draw" for the side to
// move once the game is over, and () until then.
// Uncomment this, and the last move loses instead.
// fn result(counters) {
//     if counters == 0 { "win" }
// }

// Optional: rows of text that picture a position.
// fn grid(counters) {
//     let row = "";
//     row.pad(counters, 'O');
//     row.pad(10, '.');
//     [row.sub_string(0, 5), row.sub_string(5)]
// }
