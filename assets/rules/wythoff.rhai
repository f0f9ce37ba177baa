// Wythoff's game
// Take any number from one heap, or the same from both. The last move wins.
// The losses follow the golden ratio.

// A position is the two heaps, the smaller first.
fn start() {
    [8, 11]
}

fn heaps(a, b) {
    if a <= b { [a, b] } else { [b, a] }
}

fn moves(position) {
    let small = position[0];
    let large = position[1];
    let next = [];
    for take in 1..=large {
        let options = [heaps(small, large - take)];
        if take <= small {
            options += [heaps(small - take, large), heaps(small - take, large - take)];
        }
        for option in options {
            if option !in next { next.push(option); }
        }
    }
    next
}
