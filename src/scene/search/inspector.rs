//! Everything about one state: its facts, its moves, its best line, and its board's overlay.

use egui::Rect;

use super::SearchShot;
use crate::{
    model::{StateId, Value},
    playback::search::Counter,
    scene::{
        Fact, Sheet,
        card::{Card, Label},
        draw_fate,
    },
    text::{capitalised, t},
};

/// A longer line is cut here, and goes on when its last card is inspected.
const LONGEST_LINE: usize = 400;

pub fn facts(shot: &SearchShot<'_>, state: StateId) -> Vec<Fact> {
    let value = shot
        .now
        .value(state)
        .map_or(t!("card-unknown").to_owned(), |value| Label::from(value).long);
    let counter = match shot.now.counter(state) {
        Counter { moves: 0, .. } => t!("fact-no-moves").to_owned(),
        Counter { left, moves } => {
            t!("card-counter", left = left.to_string(), moves = moves.to_string())
        }
    };
    let mover = shot.deck.players(state).map(|[mover, _]| Fact::new(t!("fact-to-move"), mover));
    let known = [
        Fact { tone: Some(shot.tone(state)), ..Fact::live(t!("fact-value"), value) },
        Fact::live(t!("fact-counter"), counter),
    ];
    let deciding = shot.run.deciding_step(state).map(Fact::deciding);
    mover.into_iter().chain(known).chain(Fact::identity(shot.look, state)).chain(deciding).collect()
}

pub fn draw_details(
    shot: &SearchShot<'_>,
    sheet: &mut Sheet<'_>,
    whole: Rect,
    state: StateId,
    piece: Option<usize>,
) -> f32 {
    let mut rest = whole;
    // The start's overlay is on the editor's board.
    if let Some(piece) = piece.filter(|_| state != shot.run.start()) {
        sheet.heading(&mut rest, t!("fact-overlay"));
        let height = (rest.width() / shot.look.aspect()).min(rest.width() * 0.8);
        let board = rest.with_max_y(rest.top() + height);
        shot.look.draw_state(sheet.canvas, board, state, None);
        draw_overlay(shot, sheet, board, state, piece);
        rest.min.y = board.bottom();
    }

    let moves = shot.run.moves(state);
    if moves.is_empty() {
        sheet.heading(
            &mut rest,
            &t!("text-full-stop", phrase = capitalised(&shot.look.why_over(state))),
        );
        return rest.top() - whole.top();
    }
    sheet.heading(&mut rest, &t!("fact-moves-and-targets", count = moves.len()));
    let captioned = |index: usize| {
        (shot.card(moves[index]), shot.look.describe_move(state, moves[index]).unwrap_or_default())
    };
    shot.deck.draw_list(sheet, &mut rest, moves.len(), captioned);

    let line: Vec<_> = shot.run.best_line(state).take(LONGEST_LINE).collect();
    let repeats = line.last().is_some_and(|last| line[..line.len() - 1].contains(last));
    let heading = match shot.now.value(state) {
        None => t!("fact-best-line-unsolved"),
        Some(_) if repeats => t!("fact-best-line-repeats"),
        Some(_) => t!("fact-best-line"),
    };
    sheet.heading(&mut rest, heading);
    let captioned = |ply: usize| {
        let card = shot.deck.card(line[ply], shot.run.value(line[ply]).into());
        (
            Card { next: line.get(ply + 1).copied(), ..card },
            if ply == 0 {
                t!("fact-now").to_owned()
            } else {
                t!("fact-after", ply = ply.to_string())
            },
        )
    };
    shot.deck.draw_list(sheet, &mut rest, line.len(), captioned);
    rest.top() - whole.top()
}

/// Writes in each empty cell who would win with `piece` there. Moving a piece can change the side
/// to move, so `won` and `lost` would make a chequerboard.
pub fn draw_overlay(
    shot: &SearchShot<'_>,
    sheet: &mut Sheet<'_>,
    board: Rect,
    state: StateId,
    piece: usize,
) {
    let Some(sides) = shot.look.sides() else { return };
    for (cell, placed) in sides.placements(board, state, piece) {
        if shot.run.solution().outcome(placed).is_none() {
            continue;
        }
        let mover = shot.run.graph().mover(placed);
        let fate = |value: Value| {
            value.winner(mover).map(|(winner, plies)| (winner, sides.player_name(winner), plies))
        };
        let patch = draw_fate(sheet.canvas, cell, shot.now.value(placed).map(fate));
        sheet.target(patch, patch.width() * 0.15, placed);
    }
}
