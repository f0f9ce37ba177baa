// A Game With Numbers (Codeforces 919F)
// Add an opponent's card to one of yours, modulo 5. Neither may be 0. A hand of zeros wins.
//
// Input: a count of games, up to 100,000. Each has 0 if Alice moves first or 1 if Bob does, then
// Alice's 8 cards and Bob's, from 0 to 4. Whoever moves first has a card that is not 0.
//
// Output: for each game Alice or Bob, or Deal if play never ends.

const TIME_LIMIT = 4;
const MEMORY_LIMIT = 512;

// A position is the hand of the side to move, and the other. A hand counts its 1s, 2s, 3s and 4s.
fn start() { [[1, 0, 1, 0], [0, 1, 0, 0]] }

// Against a hand of zeros there is no move, and the game is lost.
fn moves(hands) {
    let own = hands[0];
    let other = hands[1];
    let next = [];
    for card in 1..=4 {
        if own[card - 1] == 0 { continue; }
        for added in 1..=4 {
            if other[added - 1] == 0 { continue; }
            let after = own;
            let sum = (card + added) % 5;
            after[card - 1] -= 1;
            if sum > 0 { after[sum - 1] += 1; }
            next.push([other, after]);
        }
    }
    next
}

// The side to move is below. Zeros are left out.
fn picture(hands) {
    let rows = [];
    for hand in [hands[1], hands[0]] {
        let row = "";
        for (count, index) in hand { row.pad(row.len() + count, `${index + 1}`); }
        row.pad(2, '.');
        rows.push(row);
    }
    board(rows)
}

fn read_hand(input) {
    let counts = [0, 0, 0, 0, 0];
    for i in 0..8 { counts[input.int()] += 1; }
    counts.extract(1)
}

fn judge(input) {
    let names = ["Alice\n", "Bob\n"];
    let text = "";
    for game in 0..input.int() {
        next_case();
        let first = input.int();
        let hands = [read_hand(input), read_hand(input)];
        text += switch solve([hands[first], hands[1 - first]]).outcome {
            "win" => names[first],
            "loss" => names[1 - first],
            _ => "Deal\n",
        };
    }
    text
}

fn generate(size) {
    let count = random(1, if size == 100 { 100_000 } else { size });
    let text = `${count}` + "\n";
    for game in 0..count {
        let first = random(0, 1);
        text += `${first}` + "\n";
        for player in 0..2 {
            let live = random(if player == first { 1 } else { 0 }, min(8, 1 + size / 2));
            let offset = random(0, 7);
            for i in 0..8 {
                text += if (i + offset) % 8 < live { random(1, 4) } else { 0 };
                text += if i < 7 { " " } else { "\n" };
            }
        }
    }
    text
}
