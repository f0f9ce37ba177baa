// Stick Game (CSES 1729)
// Take one of the allowed numbers of sticks. Whoever takes the last stick wins.
//
// Input: n and k, and then the k numbers of sticks that a move may take. They differ, none is above
// n, and one of them is 1. n is at most 1,000,000, and k at most 100.
//
// Output: one word of n letters, for heaps of 1 to n sticks: W if the first player wins, and L if not.
//
// Tested up to n = 1,000,000 and k = 100, but only with n × k up to 3,000,000.

const TIME_LIMIT = 1;
const MEMORY_LIMIT = 512;
const MAX_POSITIONS = 1_100_000;
const TAKES = parameter("takes", [1, 3, 4]);

fn start() { 10 }

fn moves(sticks) {
    let next = [];
    for take in TAKES {
        if take <= sticks { next.push(sticks - take); }
    }
    next
}

fn position_at(sticks) { sticks }

fn picture(sticks) { heaps(min(sticks, 60_000)) }

fn judge(input) {
    next_case();
    let n = input.int();
    let takes = [];
    for i in 0..input.int() { takes.push(input.int()); }
    let rules = #{takes: takes};
    let text = "";
    for sticks in 1..=n {
        text += if solve(sticks, rules).outcome == "win" { "W" } else { "L" };
    }
    text + "\n"
}

fn generate(size) {
    let n = random(1, if size == 100 { 1_000_000 } else { 3 * size * size });
    let takes = [1];
    let largest = random(1, n);
    for i in 1..random(1, min(min(n, 100), 3_000_000 / n)) {
        let take = random(1, largest);
        if take !in takes { takes.push(take); }
    }
    // The 1 need not come first.
    let one = takes.shift();
    takes.insert(random(0, takes.len()), one);
    let text = `${n} ${takes.len()}` + "\n";
    for take in takes { text += `${take} `; }
    text.trim();
    text + "\n"
}
