//! Everything about one state: its facts, its moves, its best line, and its board's overlay.

use emath::Rect;

use super::SearchStep;
use crate::{
    model::StateId,
    playback::search::Counter,
    text::{capitalised, t},
    view::{
        Fact, Painter,
        card::{Card, Label},
        draw_verdict,
    },
};

/// A longer line is cut here, and goes on when its last card is inspected.
const LONGEST_LINE: usize = 400;

pub fn facts(step_view: &SearchStep<'_>, state: StateId) -> Vec<Fact> {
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
    let mover =
        step_view.style.players(state).map(|[mover, _]| Fact::new(t!("fact-to-move"), mover));
    let known = [
        Fact { tone: Some(step_view.tone(state)), ..Fact::live(t!("fact-value"), value) },
        Fact::live(t!("fact-counter"), counter),
    ];
    let deciding = step_view.run.deciding_step(state).map(Fact::deciding);
    mover
        .into_iter()
        .chain(known)
        .chain(Fact::identity(step_view.look, state))
        .chain(deciding)
        .collect()
}

pub fn draw_details(
    step_view: &SearchStep<'_>,
    painter: &mut Painter<'_>,
    whole: Rect,
    state: StateId,
    piece: Option<usize>,
) -> f32 {
    let mut rest = whole;
    // The start's overlay is on the editor's board.
    if let Some(piece) = piece.filter(|_| state != step_view.run.start()) {
        painter.heading(&mut rest, t!("fact-overlay"));
        let height = (rest.width() / step_view.look.aspect()).min(rest.width() * 0.8);
        let board = rest.with_max_y(rest.top() + height);
        step_view.look.draw_state(painter.canvas, board, state, None);
        draw_overlay(step_view, painter, board, state, piece);
        rest.min.y = board.bottom();
    }

    let moves = step_view.run.moves(state);
    if moves.is_empty() {
        painter.heading(
            &mut rest,
            &t!("text-full-stop", phrase = capitalised(&step_view.look.why_over(state))),
        );
        return rest.top() - whole.top();
    }
    painter.heading(&mut rest, &t!("fact-moves-and-targets", count = moves.len()));
    let captioned = |index: usize| {
        (
            step_view.card(moves[index]),
            step_view.look.describe_move(state, moves[index]).unwrap_or_default(),
        )
    };
    step_view.style.draw_list(painter, &mut rest, moves.len(), captioned);

    let line: Vec<_> = step_view.run.best_line(state).take(LONGEST_LINE).collect();
    let repeats = line.last().is_some_and(|last| line[..line.len() - 1].contains(last));
    let heading = match step_view.now.value(state) {
        None => t!("fact-best-line-unsolved"),
        Some(_) if repeats => t!("fact-best-line-repeats"),
        Some(_) => t!("fact-best-line"),
    };
    painter.heading(&mut rest, heading);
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
    step_view.style.draw_list(painter, &mut rest, line.len(), captioned);
    rest.top() - whole.top()
}

/// Writes in each empty cell who would win with `piece` there. Moving a piece can change the side
/// to move, so `won` and `lost` would make a chequerboard.
pub fn draw_overlay(
    step_view: &SearchStep<'_>,
    painter: &mut Painter<'_>,
    board: Rect,
    state: StateId,
    piece: usize,
) {
    let Some(sides) = step_view.look.sides() else { return };
    for (cell, placed) in sides.placements(board, state, piece) {
        if step_view.run.solution().outcome(placed).is_none() {
            continue;
        }
        let mover = step_view.run.graph().mover(placed);
        let verdict = step_view.now.value(placed).map(|value| value.winner(mover));
        let patch =
            draw_verdict(painter.canvas, cell, verdict, |side| sides.player_name(side).into());
        painter.target(patch, patch.width() * 0.15, placed);
    }
}
