//! Reading rows of symbols.

use super::{Grid, Symbol};
use crate::text::{Line, Message, TextError, m};

impl Grid {
    pub const EMPTY: char = '.';
    pub const WALL: char = '#';

    /// For the text that a grid of any kind displays as.
    pub fn of_text(text: &str) -> Self {
        let columns = text.lines().next().map_or(1, |row| row.chars().count());
        Self { columns, cells: text.lines().flat_map(str::chars).collect() }
    }
}

impl<C: Symbol> Grid<C> {
    /// Reads rows as wide as the first. `kinds` are what a cell can hold, and `key` explains them.
    pub fn read(
        lines: &[Line<'_>],
        most_side: usize,
        kinds: &[C],
        key: &Message,
    ) -> Result<Self, TextError> {
        let first = lines.first().ok_or_else(|| TextError::new(1, 1, m!("grid-missing")))?;
        if let Some(line) = lines.get(most_side) {
            return Err(line.error_at_start(m!("grid-most-rows", most = most_side.to_string())));
        }
        if let Some((column, _)) = first.symbols().nth(most_side) {
            return Err(first.error(column, m!("grid-most-columns", most = most_side.to_string())));
        }
        Self::read_rows(lines, first.symbols().count(), kinds, key)
    }

    pub fn read_rows(
        lines: &[Line<'_>],
        width: usize,
        kinds: &[C],
        key: &Message,
    ) -> Result<Self, TextError> {
        let mut grid = Self::empty(lines.len(), width);
        for (row, line) in lines.iter().enumerate() {
            let length = line.symbols().count();
            let ragged = || m!("grid-ragged", cells = length, width = width.to_string());
            for (index, (column, symbol)) in line.symbols().enumerate() {
                let cell = kinds.iter().find(|cell| cell.symbol() == symbol);
                let cell = cell.ok_or_else(|| line.unexpected(column, key.clone()))?;
                if index == width {
                    return Err(line.error(column, ragged()));
                }
                grid[(row, index)] = *cell;
            }
            if length < width {
                return Err(line.error_at_end(ragged()));
            }
        }
        Ok(grid)
    }
}
