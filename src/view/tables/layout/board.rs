//! Cells on the squares of a board. The board's own rulers serve as headings.

use super::{Layout, Sizes};
use crate::boards::{At, Frame};

impl Layout<At> {
    pub fn board(frame: Frame) -> Self {
        let inset = (frame.side * 0.04).max(1.0);
        let side = frame.side - 2.0 * inset;
        let sizes = Sizes {
            inset,
            radius: side * 0.1,
            padding: 1.0,
            ring: (side * 0.09).clamp(2.0, 5.0),
            // The corners of a square stay free for pieces.
            value: Some((side * 0.44).min(34.0)),
            ..Sizes::COLOUR_ALONE
        };
        let cells = frame.places().map(|at| (at, frame.cell(at))).collect();
        Self { cells, ..Self::empty(sizes) }
    }
}

impl Layout<[At; 2]> {
    /// A small board within each square of a large one. A key is the large square and the small one.
    pub fn board_of_boards(small_boards: &[(At, Frame)]) -> Self {
        let squares = |&(large, frame): &(At, Frame)| {
            frame.places().map(move |small| ([large, small], frame.cell(small)))
        };
        let cells = small_boards.iter().flat_map(squares).collect();
        Self { cells, ..Self::empty(Sizes::COLOUR_ALONE) }
    }
}
