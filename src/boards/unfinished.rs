//! Why a setup cannot be solved yet.

use crate::{
    model::Halt,
    text::{Line, Message, TextError},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Unfinished {
    pub cause: Message,
    /// The row and column of the cell at fault, from 0, where one cell is.
    pub cell: Option<(usize, usize)>,
}

impl Unfinished {
    /// The same fault, placed in the lines that hold the setup's rows.
    pub fn in_rows(self, rows: &[Line<'_>]) -> TextError {
        let (row, cell) = self.cell.unwrap_or_default();
        let column = rows[row].symbols().nth(cell).map_or(1, |(column, _)| column);
        rows[row].error(column, self.cause)
    }
}

impl From<Unfinished> for Halt {
    fn from(fault: Unfinished) -> Self {
        Self::Refused(fault.cause)
    }
}
