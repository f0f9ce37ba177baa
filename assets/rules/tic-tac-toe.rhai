// Tic-tac-toe
// Take turns to mark a cell. Three of your marks in a line win.
// 5,478 positions, and a draw with best play.

// A position is the nine cells in reading order. X moves first, so the marks tell whose turn it is.
const LINES = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8],
    [0, 3, 6], [1, 4, 7], [2, 5, 8],
    [0, 4, 8], [2, 4, 6],
];

fn start() {
    "........."
}

fn next_mark(board) {
    let empty = 0;
    for mark in board {
        if mark == '.' { empty += 1; }
    }
    if empty % 2 == 1 { 'X' } else { 'O' }
}

fn moves(board) {
    let own = next_mark(board);
    let next = [];
    for (mark, cell) in board {
        if mark != '.' { continue; }
        let after = board;
        after[cell] = own;
        next.push(after);
    }
    next
}

fn result(board) {
    for line in LINES {
        let mark = board[line[0]];
        if mark != '.' && mark == board[line[1]] && mark == board[line[2]] {
            // Only on an edited board can the line be the mover's own.
            return if mark == next_mark(board) { "win" } else { "loss" };
        }
    }
    if !board.contains('.') { "draw" }
}

fn side_to_move(board) { next_mark(board).to_string() }

fn picture(cells) { board(cells, 3) }

fn from_picture(rows) { rows[0] + rows[1] + rows[2] }
