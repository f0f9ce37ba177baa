//! The judge's input: `id T`, then `n m` and the rows of each board. Or one board alone.

use super::{
    grid::{Cell, Grid, MAX_SIDE},
    start::Start,
};
use crate::{
    contract::Batch,
    text::{Line, Message, TextError, listed_lines, m},
};

static KEY: Message = m!("pawn-cell-symbols");

pub fn recognises(lines: &[Line<'_>]) -> bool {
    if lines[0].numbers().is_some() {
        let is_pair = |line: &Line<'_>| line.numbers().is_some_and(|numbers| numbers.len() >= 2);
        return lines.iter().take(2).any(is_pair)
            && lines.iter().any(|line| line.is_mostly(".#XO"));
    }
    // A stray line after the rows is a fault in the board, and no reason to take it for strips.
    let rows = &lines[..lines.iter().take_while(|line| line.is_mostly(".#XO")).count()];
    let is_whole = rows.len() == lines.len();
    if count(rows, '#') > 0 {
        is_whole || count(rows, 'O') > 0
    } else {
        is_whole && is_rectangle(rows) && has_the_pieces(rows)
    }
}

/// Rows with no header that have a board's shape or a board's pieces, if not both.
pub fn is_rival_for(lines: &[Line<'_>]) -> bool {
    lines.len() <= MAX_SIDE
        && !lines[0].starts_with_digit()
        && lines.iter().all(|line| line.is_mostly(".#XO"))
        && (is_rectangle(lines) || has_the_pieces(lines))
}

fn count(lines: &[Line<'_>], wanted: char) -> usize {
    lines.iter().flat_map(Line::symbols).filter(|&(_, symbol)| symbol == wanted).count()
}

fn has_the_pieces(lines: &[Line<'_>]) -> bool {
    count(lines, 'X') == 1 && count(lines, 'O') == 2
}

fn is_rectangle(lines: &[Line<'_>]) -> bool {
    let width = lines[0].symbols().count();
    lines.len() >= 2 && lines.iter().all(|row| row.symbols().count() == width)
}

pub fn read_batch(text: &str) -> Result<Batch<Grid>, TextError> {
    let legal = |(grid, rows): (Grid, &[Line<'_>])| -> Result<Grid, TextError> {
        Start::new(&grid).map_err(|fault| fault.in_rows(rows))?;
        Ok(grid)
    };
    let lines = listed_lines(text)?;
    let (header, mut rest) = match &lines[..] {
        [header, size, ..] if header.starts_with_digit() && size.starts_with_digit() => {
            (header, &lines[1..])
        }
        _ => return legal(only_board(&lines)?).map(Batch::from),
    };
    let [(id_column, id), (count_column, count)] = header.two_numbers(m!("pawn-header"))?;
    let judge_id = id.try_into().map_err(|_| header.error(id_column, m!("pawn-id-too-large")))?;
    let mut cases = Vec::new();
    while let Some(line) = rest.first() {
        if cases.len() as u64 == count {
            return Err(line.exceeds_header(count, "board"));
        }
        cases.push(legal(sized_board(&mut rest)?)?);
    }
    if (cases.len() as u64) < count {
        return Err(header.promises_too_many(count_column, count, "board", cases.len()));
    }
    Ok(Batch { judge_id, cases })
}

pub fn read_grid(text: &str) -> Result<Grid, TextError> {
    Ok(only_board(&listed_lines(text)?)?.0)
}

/// One board, with or without its size, and the lines that hold its rows.
fn only_board<'a>(lines: &'a [Line<'a>]) -> Result<(Grid, &'a [Line<'a>]), TextError> {
    if lines.first().is_some_and(Line::starts_with_digit) {
        let mut rest = lines;
        let board = sized_board(&mut rest)?;
        return match rest.first() {
            Some(line) => Err(line.error_at_start(m!("pawn-more-follows"))),
            None => Ok(board),
        };
    }
    Ok((Grid::read(lines, MAX_SIDE, &Cell::ALL, &KEY)?, lines))
}

/// Takes `n m` and the rows after it from the front of `lines`, which is not empty.
fn sized_board<'a>(lines: &mut &'a [Line<'a>]) -> Result<(Grid, &'a [Line<'a>]), TextError> {
    let (header, rest) = (&lines[0], &lines[1..]);
    let side =
        |(column, size): (usize, u64), noun: Message| match usize::try_from(size) {
            Ok(size @ 1..=MAX_SIDE) => Ok(size),
            _ => Err(header
                .error(column, m!("pawn-side-range", most = MAX_SIDE.to_string(), noun = noun))),
        };
    let [rows, columns] = header.two_numbers(m!("pawn-size-line"))?;
    let (height, width) = (side(rows, m!("pawn-rows"))?, side(columns, m!("pawn-columns"))?);
    let is_row = |line: &&Line<'_>| line.numbers().is_none_or(|numbers| numbers.len() != 2);
    let (body, rest) = rest.split_at(rest.iter().take_while(is_row).count());
    let grid = Grid::read_rows(&body[..height.min(body.len())], width, &Cell::ALL, &KEY)?;

    if let Some(line) = body.get(height) {
        return Err(line.error_at_start(m!("pawn-extra-rows", rows = height)));
    }
    if body.len() < height {
        let cause = m!("pawn-missing-rows", rows = height, found = body.len());
        return Err(header.error(rows.0, cause));
    }
    *lines = rest;
    Ok((grid, body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_reads_the_same_with_any_of_its_headers() {
        for header in ["", "2 3\n", "7 1\n2 3\n"] {
            let pawn = crate::games::ALL[0];
            let batch = pawn.read_batch(&format!("{header}O#O\n.X.")).unwrap();
            let id = if header.starts_with('7') { 7 } else { 0 };
            assert_eq!(
                pawn.write_batch(&batch, "in").unwrap().text,
                format!("{id} 1\n2 3\nO#O\n.X.\n")
            );
        }
    }

    #[test]
    fn each_fault_is_named_with_its_place() {
        for (text, message) in [
            ("O.O\n.Z.", "line 2, column 2: unexpected character 'Z'"),
            ("O.O\n.X", "line 2, column 3: this row has 2 cells; it should have 3"),
            ("O.O\n. X..", "line 2, column 5: this row has 4 cells"),
            ("O.O\n X .O", "line 2, column 5: the board has a third red piece"),
            ("2 2\nO.\n.X", "line 2, column 1: the board lacks one of its two red pieces"),
            ("3 2\nOO\n.X", "line 1, column 1: the board should have 3 rows, but it has 2"),
            ("1 3\nOXO\n...", "line 3, column 1: more follows the board's 1 row"),
            ("0 2\n1 3\nOXO", "line 1, column 3: the header promises 2 boards, but the file has 1"),
            ("0 1\n1 3\nOXO\n1 3\nOXO", "line 4, column 1: more follows the header's 1 board"),
            ("0 4000000000\n1 3\nOXO", "line 1, column 3: the header promises 4,000,000,000"),
            ("0 1\n3 4000000000\nOXO", "line 2, column 3: a board has from 1 to 100 columns"),
            ("1\n1 3\nOXO", "line 1, column 1: expected two numbers"),
        ] {
            let error = read_batch(text).err().unwrap().to_string();
            assert!(error.starts_with(message), "{text:?} gave {error:?}");
        }
    }
}
