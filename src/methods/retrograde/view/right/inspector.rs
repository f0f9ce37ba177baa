//! Everything about one state: its facts, its moves, its best line, and its board's overlay.

use emath::Rect;

use super::RightStep;
use crate::{
    methods::retrograde::{playback::Counter, view::history::Moment},
    model::StateId,
    text::{capitalised, t},
    view::{Card, Fact, Label, Painter, draw_verdict},
};

/// A longer line is cut here, and goes on when its last card is inspected.
const LONGEST_LINE: usize = 400;

pub fn live_facts(step_view: &RightStep<'_>, state: StateId) -> Vec<Fact> {
    let value = step_view
        .now
        .value(state)
        .map_or(t!("card-unknown").to_owned(), |value| Label::from(value).long);
    let counter = match step_view.now.counter(state) {
        Counter { moves: 0, .. } => t!("fact-no-moves").to_owned(),
        Counter { left, moves } => {
            t!("card-counter", left = left.to_string(), moves = moves.to_string())
        }
    };
    vec![
        Fact { tone: Some(step_view.tone(state)), ..Fact::live(t!("fact-value"), value) },
        Fact::live(t!("fact-counter"), counter),
    ]
}

pub fn draw_details(
    step_view: &RightStep<'_>,
    painter: &mut Painter<'_>,
    rest: &mut Rect,
    state: StateId,
    piece: Option<usize>,
) {
    // The start's overlay is on the editor's board.
    if let Some(piece) = piece.filter(|_| state != step_view.run.start()) {
        painter.heading(rest, t!("fact-overlay"));
        let height = (rest.width() / step_view.look.aspect()).min(rest.width() * 0.8);
        let board = rest.with_max_y(rest.top() + height);
        step_view.look.draw_state(painter.canvas, board, state, None);
        draw_overlay(step_view, painter, board, state, piece);
        rest.min.y = board.bottom();
    }

    let moves = step_view.run.moves(state);
    if moves.is_empty() {
        painter.heading(
            rest,
            &t!("text-full-stop", phrase = capitalised(step_view.look.why_over(state))),
        );
        return;
    }
    let heading = t!("fact-moves-and-targets", count = moves.len());
    step_view.style.draw_moves(painter, rest, &heading, (state, &moves), |to| step_view.label(to));

    let line: Vec<_> = step_view.run.best_line(state).take(LONGEST_LINE).collect();
    let repeats = line.last().is_some_and(|last| line[..line.len() - 1].contains(last));
    let heading = match step_view.now.value(state) {
        None => t!("fact-best-line-unsolved"),
        Some(_) if repeats => t!("fact-best-line-repeats"),
        Some(_) => t!("fact-best-line"),
    };
    painter.heading(rest, heading);
    let captioned = |ply: usize| {
        let card = step_view.style.card(line[ply], step_view.run.value(line[ply]).into());
        (
            Card { next: line.get(ply + 1).copied(), ..card },
            if ply == 0 {
                t!("fact-now").to_owned()
            } else {
                t!("fact-after", ply = ply.to_string())
            },
        )
    };
    step_view.style.draw_list(painter, rest, line.len(), captioned);
}

/// Writes in each empty cell who would win with `piece` there. Moving a piece can change the side
/// to move, so `won` and `lost` would make a chequerboard.
pub fn draw_overlay(
    step_view: &RightStep<'_>,
    painter: &mut Painter<'_>,
    board: Rect,
    state: StateId,
    piece: usize,
) {
    let Some(sides) = step_view.look.sides_at(state) else { return };
    let (frame, held) = (sides.frame(board), sides.squares(state));
    for at in frame.places().filter(|at| piece < held.len() && !held.contains(at)) {
        let (cell, mut squares) = (frame.cell(at), held.clone());
        squares[piece] = at;
        let covered = sides
            .state_with(&squares)
            .filter(|&placed| step_view.run.solution().outcome(placed).is_some());
        let Some(placed) = covered else { continue };
        let mover = step_view.run.graph().mover(placed);
        let verdict = step_view.now.value(placed).map(|value| value.winner(mover));
        let patch =
            draw_verdict(painter.canvas, cell, verdict, |side| sides.player_name(side).into());
        painter.target(patch, patch.width() * 0.15, placed);
    }
}
