// Hexapawn
// Three pawns each on a 3×3 board. Reach the far row, or leave the other side with no move.

// Rules: A pawn steps straight ahead onto an empty cell, and captures diagonally ahead.
// White moves up, and Black down.

// A position is the nine cells in reading order, and the side to move. O is White, and starts.
fn start() {
    ["XXX...OOO", "O"]
}

fn moves(position) {
    let board = position[0];
    let own = position[1][0];
    let other = if own == 'O' { 'X' } else { 'O' };
    let ahead = if own == 'O' { -3 } else { 3 };
    let next = [];
    for from in 0..9 {
        if board[from] != own { continue; }
        for aside in [-1, 0, 1] {
            let column = from % 3 + aside;
            let to = from + ahead + aside;
            let needed = if aside == 0 { '.' } else { other };
            if column in 0..3 && board[to] == needed {
                let after = board;
                after[from] = '.';
                after[to] = own;
                next.push([after, other.to_string()]);
            }
        }
    }
    next
}

fn result(position) {
    let board = position[0];
    if board.sub_string(6, 3).contains('X') {
        if position[1] == "X" { "win" } else { "loss" }
    } else if board.sub_string(0, 3).contains('O') {
        if position[1] == "O" { "win" } else { "loss" }
    }
}

fn side_to_move(position) {
    if position[1] == "O" { "White" } else { "Black" }
}

fn picture(position) {
    let cells = position[0];
    cells.replace('O', '♙');
    cells.replace('X', '♟');
    board(cells, 3)
}

fn from_picture(rows) {
    let cells = rows[0] + rows[1] + rows[2];
    cells.replace('♙', 'O');
    cells.replace('♟', 'X');
    [cells, "O"]
}
