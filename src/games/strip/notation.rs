//! The judge's input: `T`, then one strip per line. Or strips alone.

use super::row::{MAX_CELLS, Mark, Row};
use crate::{
    contract::Batch,
    text::{Line, TextError, listed_lines, m},
};

pub fn recognises(lines: &[Line<'_>]) -> bool {
    let is_count = lines[0].numbers().is_some_and(|numbers| numbers.len() == 1);
    is_count
        || lines[0].is_mostly(".XO")
            && !lines[0].symbols().any(|(_, symbol)| symbol.is_ascii_digit())
}

/// Rows that are legal strips.
pub fn is_rival_for(lines: &[Line<'_>]) -> bool {
    lines.iter().all(|line| read_row(line).is_ok_and(|row| row.check().is_ok()))
}

pub fn read_batch(text: &str) -> Result<Batch<Row>, TextError> {
    let lines = listed_lines(text)?;
    let legal = |line: &Line<'_>| -> Result<Row, TextError> {
        let row = read_row(line)?;
        row.check().map_err(|fault| fault.in_rows(&[*line]))?;
        Ok(row)
    };
    let cases = strip_lines(&lines)?.iter().map(legal).collect::<Result<_, _>>()?;
    Ok(Batch { judge_id: 0, cases })
}

pub fn read_only_row(text: &str) -> Result<Row, TextError> {
    let lines = listed_lines(text)?;
    let strips = strip_lines(&lines)?;
    match strips.get(1) {
        Some(second) => Err(second.error_at_start(m!("strip-one-line"))),
        None => read_row(&strips[0]),
    }
}

/// The lines after the header, if there is one: as many as it says, and at least one.
fn strip_lines<'a>(lines: &'a [Line<'a>]) -> Result<&'a [Line<'a>], TextError> {
    let (header, strips) =
        lines.split_first().ok_or_else(|| TextError::new(1, 1, m!("strip-missing")))?;
    if !header.starts_with_digit() {
        return Ok(lines);
    }
    let Some(&[(column, count @ 1..)]) = header.numbers().as_deref() else {
        return Err(header.error_at_start(m!("strip-header")));
    };
    if (strips.len() as u64) < count {
        return Err(header.promises_too_many(column, count, "strip", strips.len()));
    }
    match strips.get(count as usize) {
        Some(line) => Err(line.exceeds_header(count, "strip")),
        None => Ok(strips),
    }
}

fn read_row(line: &Line<'_>) -> Result<Row, TextError> {
    // A judge's file has ten thousand lines, all of them plain.
    let plain = line.typed().as_bytes();
    if plain.len() <= MAX_CELLS
        && plain.iter().fold(true, |is_plain, byte| is_plain & matches!(byte, b'.' | b'X' | b'O'))
    {
        let cell =
            |&byte: &u8| (byte != b'.').then_some(if byte == b'X' { Mark::X } else { Mark::O });
        return Ok(Row { cells: plain.iter().map(cell).collect() });
    }
    if let Some((column, _)) = line.symbols().nth(MAX_CELLS) {
        let cause = m!("strip-most-cells", most = MAX_CELLS);
        return Err(line.error(column, cause));
    }
    let cell = |(column, symbol)| {
        read_cell(symbol).ok_or_else(|| line.unexpected(column, m!("strip-cell-symbols")))
    };
    Ok(Row { cells: line.symbols().map(cell).collect::<Result<_, _>>()? })
}

#[expect(clippy::option_option, reason = "an empty cell is not an unknown symbol")]
fn read_cell(symbol: char) -> Option<Option<Mark>> {
    let mark = Mark::BOTH.into_iter().find(|mark| mark.symbol() == symbol);
    (mark.is_some() || symbol == '.').then_some(mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_is_named_with_its_place() {
        for (text, message) in [
            ("...\n. XX", "line 2, column 4: two X marks touch, in cells 2 and 3"),
            ("1\n..#", "line 2, column 3: unexpected character '#'"),
            ("3\n..\nX.", "line 1, column 1: the header promises 3 strips, but the file has 2"),
            ("1\n..\nX.", "line 3, column 1: more follows the header's 1 strip"),
            ("0", "line 1, column 1: expected one number from 1 up"),
            (&".".repeat(5001), "line 1, column 5001: a strip has at most 5,000 cells"),
        ] {
            let error = read_batch(text).err().unwrap().to_string();
            assert!(error.starts_with(message), "{text:?} gave {error:?}");
        }
    }
}
