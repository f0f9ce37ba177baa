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

fn moves(board) {
    let empty = [];
    for (mark, cell) in board {
        if mark == '.' { empty.push(cell); }
    }
    let next = [];
    for cell in empty {
        let after = board;
        after[cell] = if empty.len() % 2 == 1 { 'X' } else { 'O' };
        next.push(after);
    }
    next
}

fn result(board) {
    for line in LINES {
        let mark = board[line[0]];
        // Only the side that has just moved can have a line.
        if mark != '.' && mark == board[line[1]] && mark == board[line[2]] {
            return "loss";
        }
    }
    if !board.contains('.') { "draw" }
}

fn side_to_move(cells) {
    let empty = cells.split('.').len() - 1;
    if empty % 2 == 1 { "X" } else { "O" }
}

fn picture(cells) { board(cells, 3) }

fn from_picture(rows) { rows[0] + rows[1] + rows[2] }
