//! A position as it is written and edited, which need not be legal.

use std::fmt::{self, Write as _};

use super::{
    man::{BLACK, Kind, Man, WHITE, side_name},
    position::{MOST_MEN, Position},
    squares::{Board, LEAST_SIDE, MOST_SIDE, square_name},
};
use crate::{
    boards::{Grid, Unfinished},
    contract::Batch,
    model::Player,
    text::{Line, TextError, data_lines, m, plain},
};

#[derive(Clone)]
pub struct Fen {
    /// Each piece by its letter.
    pub grid: Grid,
    pub mover: Player,
    /// All that follows the side to move, as it was typed: castling rights, clocks, or the
    /// operations of an EPD line.
    pub fields: String,
}

/// Whether the first position has ranks, and then a side to move or nothing.
pub fn recognises(lines: &[Line<'_>]) -> bool {
    let Some(line) = lines.iter().find(|line| !is_pgn_filler(line)) else { return false };
    match &fen_words(line)[..] {
        [(_, ranks), rest @ ..] if ranks.matches('/').count() >= 2 => {
            rest.first().map_or(ranks.contains(['K', 'k']), |(_, side)| read_side(side).is_some())
        }
        _ => false,
    }
}

/// Whether positions have numbers or PGN tags round them, which a save would drop.
pub fn has_labels(text: &str) -> bool {
    let is_labelled = |line: Line<'_>| {
        is_pgn_filler(&line) || line.words().next().is_some_and(|word| is_label(&word.1))
    };
    data_lines(text).is_ok_and(|mut lines| lines.any(is_labelled))
}

/// What stands before the ranks in `1. …`, `FEN: …` or `[FEN "…"]`.
fn is_label(word: &str) -> bool {
    let bare = word.trim_start_matches('[').trim_end_matches(['.', ':', ')']);
    bare.eq_ignore_ascii_case("fen") || bare.parse::<u64>().is_ok()
}

/// A PGN tag other than `FEN`, or the `*` that ends a game with no moves.
fn is_pgn_filler(line: &Line<'_>) -> bool {
    let first = line.words().next().map(|(_, word)| word).unwrap_or_default();
    line.typed() == "*"
        || first.starts_with('[') && line.typed().ends_with("\"]") && !is_label(&first)
}

/// The ranks, the side to move and the first word after them, each with its column.
fn fen_words(line: &Line<'_>) -> Vec<(usize, String)> {
    let unquoted = |(column, word): (usize, String)| {
        let column = column + usize::from(word.starts_with('"'));
        (column, word.trim_end_matches(']').trim_matches('"').to_owned())
    };
    line.cased_words().skip_while(|(_, word)| is_label(word)).take(3).map(unquoted).collect()
}

fn position_lines(text: &str) -> Result<impl Iterator<Item = Line<'_>>, TextError> {
    Ok(data_lines(text)?.filter(|line| !is_pgn_filler(line)))
}

fn read_side(word: &str) -> Option<Player> {
    match &*word.to_lowercase() {
        "w" | "white" => Some(WHITE),
        "b" | "black" => Some(BLACK),
        _ => None,
    }
}

/// The rows of cells in the word at `column`.
fn read_ranks(line: &Line<'_>, column: usize, word: &str) -> Result<Grid, TextError> {
    let sizes = || m!("chess-board-size", least = LEAST_SIDE, most = MOST_SIDE);
    let mut rows = vec![(column, Vec::new())];
    for (column, symbol) in (column..).zip(word.chars()) {
        let last = rows.len() - 1;
        match symbol {
            '/' => rows.push((column + 1, Vec::new())),
            '1'..='9' => rows[last].1.extend((b'0'..symbol as u8).map(|_| Grid::EMPTY)),
            _ if Man::of(symbol, 0).is_some() => rows[last].1.push(symbol),
            _ => {
                return Err(line.error(column, m!("chess-bad-symbol", symbol = symbol.to_string())));
            }
        }
        if rows.len().max(rows[last].1.len()) > MOST_SIDE {
            return Err(line.error(column, sizes()));
        }
    }
    let files = rows[0].1.len();
    if let Some((column, row)) = rows.iter().find(|(_, row)| row.len() != files) {
        return Err(line.error(*column, m!("chess-ragged", found = row.len(), first = files)));
    }
    if rows.len().min(files) < LEAST_SIDE {
        return Err(line.error(column, sizes()));
    }
    Ok(Grid::from_fn(rows.len(), files, |(row, column)| rows[row].1[column]))
}

impl Fen {
    fn read_line(line: &Line<'_>) -> Result<Self, TextError> {
        let words = fen_words(line);
        let (column, ranks) =
            words.first().ok_or_else(|| line.error_at_end(m!("chess-missing")))?;
        let grid = read_ranks(line, *column, ranks)?;
        let (column, side) = words.get(1).ok_or_else(|| line.error_at_end(m!("chess-no-side")))?;
        let mover = read_side(side).ok_or_else(|| line.error(*column, m!("chess-no-side")))?;
        let rest: String = match words.get(2) {
            Some((column, _)) => line.raw().chars().skip(column - 1).collect(),
            None => String::new(),
        };
        let rest = rest.trim_end().trim_end_matches('`');
        let is_tag = line.typed().starts_with('[');
        let fields = if is_tag { rest.trim_end_matches("\"]") } else { rest };
        Ok(Self { grid, mover, fields: fields.to_owned() })
    }

    pub fn read(text: &str) -> Result<Self, TextError> {
        match &position_lines(text)?.take(2).collect::<Vec<_>>()[..] {
            [] => Err(TextError::new(1, 1, m!("chess-missing"))),
            [only] => Self::read_line(only),
            [_, second, ..] => Err(second.error(1, m!("chess-one-line"))),
        }
    }

    /// One legal position on each line.
    pub fn read_all(text: &str) -> Result<Batch<Self>, TextError> {
        let read = |line: Line<'_>| {
            let fen = Self::read_line(&line)?;
            fen.position().map_err(|fault| line.error_at_start(fault.cause))?;
            Ok(fen)
        };
        let cases = position_lines(text)?.map(read).collect::<Result<Vec<_>, TextError>>()?;
        if cases.is_empty() {
            return Err(TextError::new(1, 1, m!("chess-missing")));
        }
        Ok(Batch { judge_id: 0, cases })
    }

    pub fn of(board: Board, position: &Position) -> Self {
        let mut grid = Grid::empty(board.ranks.into(), board.files.into());
        position.men.iter().for_each(|man| grid[board.at(man.square)] = man.symbol());
        Self { grid, mover: position.mover, fields: String::new() }
    }

    pub fn board(&self) -> Board {
        Board::new(self.grid.rows(), self.grid.columns())
    }

    pub fn men(&self) -> impl Iterator<Item = Man> {
        let board = self.board();
        self.grid.places().filter_map(move |at| Man::of(self.grid[at], board.square_at(at)))
    }

    /// Or why it is illegal, or no ending that can be solved here.
    pub fn position(&self) -> Result<Position, Unfinished> {
        let (board, men) = (self.board(), self.men().collect::<Vec<_>>());
        let fault = |cause, man: Option<&Man>| {
            Err(Unfinished { cause, cell: man.map(|man| board.at(man.square)) })
        };
        for side in [WHITE, BLACK] {
            let mut kings = men.iter().filter(|man| (man.side, man.kind) == (side, Kind::King));
            match (kings.next(), kings.next()) {
                (None, _) => return fault(m!("chess-no-king", side = side_name(side)), None),
                (_, None) => {}
                (_, second) => return fault(m!("chess-two-kings", side = side_name(side)), second),
            }
        }
        if men.len() > MOST_MEN {
            return fault(m!("chess-too-many", count = men.len()), None);
        }
        match men.iter().find(|man| man.kind == Kind::Pawn) {
            pawn @ Some(_) if men.len() > 3 => return fault(m!("chess-pawn-alone"), pawn),
            Some(pawn) if !board.is_inner(pawn.square) => {
                return fault(m!("chess-pawn-rank", square = square_name(pawn.square)), Some(pawn));
            }
            _ => {}
        }
        let (position, waiting) = (Position::new(men, self.mover), self.mover.opponent());
        let king = position.king(waiting);
        if board.attacks(king, 0) & position.king(self.mover).bit() != 0 {
            return fault(m!("chess-kings-touch"), Some(&king));
        }
        if position.is_in_check(board, waiting) {
            let [side, mover] = [waiting, self.mover].map(side_name);
            return fault(m!("chess-wrong-check", side = side, mover = mover), Some(&king));
        }
        if let Some((right, rook)) = self.usable_castling() {
            return fault(m!("chess-castling", right = right.to_string()), Some(&rook));
        }
        Ok(position)
    }

    /// The first castling right whose king and rook stand where they could use it, with that rook.
    fn usable_castling(&self) -> Option<(char, Man)> {
        let rights: String = self.fields.split_whitespace().next()?.chars().map(plain).collect();
        let is_right = |letter: char| matches!(letter.to_ascii_uppercase(), 'K' | 'Q' | 'A'..='H');
        if rights.len() > 4 || !rights.chars().all(is_right) {
            return None;
        }
        rights.chars().find_map(|right| Some((right, self.castling_rook(right)?)))
    }

    /// `K` and `Q` are the corners, with the king on the e-file if the board has eight. Chess960
    /// names the rook's file instead, and has the king anywhere on its first rank.
    fn castling_rook(&self, right: char) -> Option<Man> {
        const E_FILE: usize = 4;
        let (row, king, rook) = if right.is_ascii_uppercase() {
            (self.grid.rows() - 1, 'K', 'R')
        } else {
            (0, 'k', 'r')
        };
        let files = self.grid.columns();
        let king_file = (0..files).find(|&file| self.grid[(row, file)] == king)?;
        let rook_file = match right.to_ascii_uppercase() {
            'K' | 'Q' if files == MOST_SIDE && king_file != E_FILE => return None,
            'K' => files - 1,
            'Q' => 0,
            file => usize::from(file as u8 - b'A'),
        };
        if rook_file >= files || self.grid[(row, rook_file)] != rook {
            return None;
        }
        Man::of(rook, self.board().square_at((row, rook_file)))
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.grid.rows() {
            f.write_str(if row == 0 { "" } else { "/" })?;
            let cells: Vec<_> = (0..self.grid.columns()).map(|at| self.grid[(row, at)]).collect();
            for run in cells.chunk_by(|&a, &b| a == b && a == Grid::EMPTY) {
                match run[0] {
                    Grid::EMPTY => write!(f, "{}", run.len())?,
                    piece => f.write_char(piece)?,
                }
            }
        }
        f.write_str(if self.mover == WHITE { " w" } else { " b" })?;
        if self.fields.is_empty() { Ok(()) } else { write!(f, " {}", self.fields) }
    }
}
