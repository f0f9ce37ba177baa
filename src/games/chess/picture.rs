//! A chessboard with its pieces, and a move on it.

use emath::Rect;

use super::{
    man::{BLACK, Kind, Man},
    squares::Board,
};
use crate::{
    boards::{Frame, draw_piece as draw_chess_piece},
    draw::{Canvas, Colour, Pen},
};

pub fn frame(board: Board, rect: Rect) -> Frame {
    Frame::of_size(rect, board.ranks.into(), board.files.into()).lettered(true)
}

pub fn draw_ground(canvas: &mut dyn Canvas, board: Board, rect: Rect) -> Frame {
    let frame = frame(board, rect);
    canvas.fill(frame.rect, 0.0, Colour::Cell);
    // a1 is dark.
    for at in
        frame.places().filter(|(row, column)| (row + column) % 2 != usize::from(board.ranks % 2))
    {
        canvas.fill(frame.cell(at), 0.0, Colour::DarkSquare);
    }
    canvas.outline(frame.rect, 0.0, Pen::new(1.0, Colour::CellLine));
    frame
}

pub fn draw_man(canvas: &mut dyn Canvas, cell: Rect, man: Man) {
    let place = man.kind as usize + if man.side == BLACK { Kind::ALL.len() } else { 0 };
    ('♔'..='♟').nth(place).and_then(|symbol| draw_chess_piece(canvas, cell, symbol));
}

/// Off the board, on a patch of it so that a black piece shows in any theme.
pub fn draw_loose(canvas: &mut dyn Canvas, rect: Rect, symbol: char) {
    canvas.fill(rect, rect.width() * 0.2, Colour::Cell);
    if let Some(man) = Man::of(symbol, 0) {
        draw_man(canvas, rect, man);
    }
}

/// `step` has a piece before and after its move.
pub fn draw(
    canvas: &mut dyn Canvas,
    board: Board,
    rect: Rect,
    men: impl IntoIterator<Item = Man>,
    step: Option<[Man; 2]>,
) {
    let frame = draw_ground(canvas, board, rect);
    let cell = |man: Man| frame.cell(board.at(man.square));
    step.iter().flatten().for_each(|&man| canvas.fill(cell(man), 0.0, Colour::CellActive));
    men.into_iter().for_each(|man| draw_man(canvas, cell(man), man));
    let Some([before, after]) = step else { return };
    if before.kind != after.kind {
        draw_man(canvas, cell(after), after);
    }
    let ([from, to], side) = ([before, after].map(|man| cell(man).center()), frame.side);
    let way = (to - from).normalized() * side;
    let tip = if before.kind == after.kind { to + way * 0.1 } else { to - way * 0.25 };
    let pen = Pen::new((side * 0.14).max(1.5), Colour::MoveMark);
    canvas.arrow(&[from + way * 0.3, tip], pen, side * 0.44);
}
