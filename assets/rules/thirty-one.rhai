// The 31 game
// Turn over cards from 1 to 6, four of each, and keep the total within 31. Whoever cannot loses.

// A position is how many cards of each value have been turned.
fn start() {
    [0, 0, 0, 0, 0, 0]
}

fn total(turned) {
    let sum = 0;
    for (count, index) in turned {
        sum += count * (index + 1);
    }
    sum
}

fn moves(turned) {
    let room = 31 - total(turned);
    let next = [];
    for (count, index) in turned {
        if count < 4 && index + 1 <= room {
            let after = turned;
            after[index] += 1;
            next.push(after);
        }
    }
    next
}

fn grid(turned) {
    let left = "";
    for count in turned {
        left += 4 - count;
    }
    [`total ${total(turned)}`, "card 123456", `left ${left}`]
}
