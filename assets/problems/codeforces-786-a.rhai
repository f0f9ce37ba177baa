// Berzerk (Codeforces 786A)
// Push a monster round a ring by one of your own steps. Whoever pushes it into the hole wins.
//
// Input: n from 2 to 7,000, the places on the ring, of which 1 is the hole. Then Rick's steps and
// Morty's, each as a count and that many different numbers from 1 to n − 1.
//
// Output: two lines, for Rick moving first and for Morty. Each has a word for the monster on 2 to
// n: Win or Lose for the one who moves first, or Loop if play never ends.
//
// Tested up to n = 7,000, but with at most 700,000 / n steps each.

const TIME_LIMIT = 4;
const MEMORY_LIMIT = 256;
const PLACES = parameter("places", 5);
const STEPS = parameter("steps", [[3, 2], [1, 2, 3]]);

// A position is who is to move, 0 for Rick, and the monster's place.
fn start() { [0, 2] }

fn moves(position) {
    let mover = position[0];
    let place = position[1];
    let next = [];
    if place != 1 {
        for step in STEPS[mover] { next.push([1 - mover, (place - 1 + step) % PLACES + 1]); }
    }
    next
}

fn side_to_move(position) { ["Rick", "Morty"][position[0]] }

fn move_name(from, to) { `push by ${(to[1] - from[1] + PLACES) % PLACES}` }

fn picture(position) {
    let ring = "b";
    ring.pad(PLACES, '.');
    ring[position[1] - 1] = 'G';
    board(ring, min(PLACES, 10))
}

fn judge(input) {
    next_case();
    let rules = #{places: input.int(), steps: [[], []]};
    for mover in 0..2 {
        for i in 0..input.int() { rules.steps[mover].push(input.int()); }
    }
    let text = "";
    for mover in 0..2 {
        for place in 2..=rules.places {
            text += switch solve([mover, place], rules).outcome {
                "win" => "Win",
                "loss" => "Lose",
                _ => "Loop",
            };
            text += if place < rules.places { " " } else { "\n" };
        }
    }
    text
}

fn generate(size) {
    let n = random(2, if size == 100 { 7000 } else { 2 + size + size * size / 10 });
    let text = `${n}` + "\n";
    for mover in 0..2 {
        let steps = [];
        for i in 0..random(1, min(n - 1, 700_000 / n)) {
            let step = random(1, n - 1);
            if step !in steps { steps.push(step); }
        }
        text += `${steps.len()}`;
        for step in steps { text += ` ${step}`; }
        text += "\n";
    }
    text
}
