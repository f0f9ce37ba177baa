// Pong Hau K'i
// Slide one of your pieces to the empty point. Whoever cannot loses.
// With best play nobody is ever stuck.

// The points are the four corners of a square and its centre. Lines join the centre to each
// corner, and run along every side but the top.
//   0 . 1
//   . 2 .
//   3 . 4
const NEIGHBOURS = [[2, 3], [2, 4], [0, 1, 3, 4], [0, 2, 4], [1, 2, 3]];

// A position is the five points, and the side to move.
fn start() {
    ["XX.OO", "X"]
}

fn moves(position) {
    let board = position[0];
    let own = position[1][0];
    let empty = board.index_of('.');
    let next = [];
    for from in NEIGHBOURS[empty] {
        if board[from] == own {
            let after = board;
            after[from] = '.';
            after[empty] = own;
            next.push([after, if own == 'X' { "O" } else { "X" }]);
        }
    }
    next
}

// The closed top is a wall, and the letter at the bottom is the side to move.
fn grid(position) {
    let b = position[0];
    [`${b[0]}#${b[1]}`, `.${b[2]}.`, `${b[3]}.${b[4]}`, `#${position[1].to_lower()}#`]
}
