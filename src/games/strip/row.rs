//! A strip as the editor holds it: equal marks may touch.

use std::fmt::{self, Write as _};

use crate::{boards::Unfinished, text::m};

/// The table's work grows with the square of this.
pub const MAX_CELLS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    pub fn symbol(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub cells: Vec<Option<Mark>>,
}

impl Row {
    /// A legal strip in which about one cell in `one_in` is marked.
    pub fn random(length: usize, one_in: u8, rng: &mut fastrand::Rng) -> Self {
        let mut previous = None;
        let next = |_| {
            previous = rng
                .choice(Mark::BOTH)
                .filter(|&mark| rng.u8(..one_in) == 0 && previous != Some(mark));
            previous
        };
        Self { cells: (0..length).map(next).collect() }
    }

    /// Each cell whose mark equals the one before it.
    pub fn clashes(&self) -> impl Iterator<Item = (usize, Mark)> {
        let clash = |cell: usize| {
            Some((cell, self.cells[cell].filter(|&mark| self.cells[cell - 1] == Some(mark))?))
        };
        (1..self.cells.len()).filter_map(clash)
    }

    pub fn check(&self) -> Result<(), Unfinished> {
        // With no early exit this is done with vector instructions, and nearly every strip is legal.
        let code = |cell: Option<Mark>| cell.map_or(0, |mark| mark as u8 + 1);
        if self
            .cells
            .iter()
            .zip(self.cells.iter().skip(1))
            .fold(0, |clash, (&a, &b)| clash | code(a) & code(b))
            == 0
        {
            return Ok(());
        }
        self.clashes().next().map_or(Ok(()), |(cell, mark)| {
            let cause = m!(
                "strip-marks-touch",
                mark = mark.symbol().to_string(),
                cell = cell.to_string(),
                next = (cell + 1).to_string()
            );
            Err(Unfinished { cause, cell: Some((0, cell)) })
        })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.iter().try_for_each(|cell| f.write_char(cell.map_or('.', Mark::symbol)))?;
        f.write_char('\n')
    }
}
