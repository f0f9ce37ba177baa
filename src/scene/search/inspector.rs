//! Everything about one state: its facts, its moves, its best line, and its board's overlay.

use egui::{Align2, Rect, vec2};

use super::{
    SearchShot,
    card::{Card, long_value},
};
use crate::{
    draw::{Font, Ink, Tone},
    model::{StateId, Value},
    playback::search::Counter,
    scene::{Fact, Sheet, sheet::Tiles},
    text::{capitalised, counted, grouped},
};

const CARDS_PER_ROW: f32 = 4.0;
const GAP: f32 = 7.0;
/// A longer line is cut here, and goes on when its last card is inspected.
const LONGEST_LINE: usize = 400;

pub fn facts(shot: &SearchShot<'_>, state: StateId) -> Vec<Fact> {
    let value = shot.now.value(state).map_or("unknown".to_owned(), long_value);
    let counter = match shot.now.counter(state) {
        Counter { moves: 0, .. } => "no moves".to_owned(),
        Counter { left, moves } => format!("{left} of {moves} left"),
    };
    let explanation = Some(shot.look.explain_code(state));
    let facts = [
        Fact::new("To move", shot.mover(state)),
        Fact { tone: Some(shot.tone(state)), ..Fact::new("Value", value) },
        Fact::new("Counter", counter),
        Fact {
            explanation: Some(shot.look.explain_name().to_owned()),
            ..Fact::new("Name", shot.look.name(state))
        },
        Fact { explanation, ..Fact::new("Code", grouped(state.0)) },
    ];
    facts.into_iter().chain(shot.run.deciding_step(state).map(Fact::deciding)).collect()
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
        sheet.heading(&mut rest, "Overlay");
        let height = (rest.width() / shot.look.aspect()).min(rest.width() * 0.8);
        let board = rest.with_max_y(rest.top() + height);
        shot.look.draw_state(sheet.canvas, board, state, None);
        draw_overlay(shot, sheet, board, state, piece);
        rest.min.y = board.bottom();
    }

    let moves = shot.run.moves(state);
    if moves.is_empty() {
        sheet.heading(&mut rest, &format!("{}.", capitalised(&shot.look.why_over(state))));
        return rest.top() - whole.top();
    }
    sheet.heading(&mut rest, &format!("{}, and what each leaves", counted(moves.len(), "move")));
    let captioned = |&next| (shot.card(next), shot.look.describe_move(state, next));
    draw_cards(shot, sheet, &mut rest, &moves.iter().map(captioned).collect::<Vec<_>>());

    let solution = shot.run.solution();
    let line: Vec<_> = shot.run.best_line(state).take(LONGEST_LINE).collect();
    let is_drawn = solution.value(state) == Some(Value::Draw);
    let ending = if is_drawn { ", until it repeats" } else { "" };
    let is_known = shot.now.value(state).is_some();
    sheet.heading(
        &mut rest,
        &format!("Best line{}", if is_known { ending } else { ", once solved" }),
    );
    let captioned = |(ply, &state): (usize, &StateId)| {
        let card = Card { state, value: solution.value(state), next: line.get(ply + 1).copied() };
        (card, if ply == 0 { "now".to_owned() } else { format!("after {ply}") })
    };
    draw_cards(shot, sheet, &mut rest, &line.iter().enumerate().map(captioned).collect::<Vec<_>>());
    rest.top() - whole.top()
}

/// Draws captioned cards at the top of `rest`, which then begins below them.
fn draw_cards(
    shot: &SearchShot<'_>,
    sheet: &mut Sheet<'_>,
    rest: &mut Rect,
    cards: &[(Card, String)],
) {
    let size = shot.card_size(vec2((rest.width() + GAP) / CARDS_PER_ROW - GAP, f32::INFINITY));
    let font = Font::regular((size.x * 0.17).min(13.0));
    let tiles = Tiles::new(*rest, size + vec2(0.0, font.size * 1.5), GAP);
    for (index, (card, caption)) in cards.iter().enumerate() {
        let tile = tiles.rect(index);
        if sheet.canvas.visible().intersects(tile) {
            card.draw(shot, sheet, Rect::from_min_size(tile.min, size));
            sheet.canvas.fitted(
                tile.expand2(vec2(2.0, 0.0)),
                Align2::CENTER_BOTTOM,
                caption,
                font,
                Ink::Muted,
            );
        }
    }
    rest.min.y += tiles.height(cards.len());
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
    for (cell, placed) in shot.look.placements(board, state, piece) {
        if shot.run.solution().outcome(placed).is_none() {
            continue;
        }
        let patch = cell.shrink((cell.width() * 0.06).max(1.0));
        let radius = patch.width() * 0.15;
        let winner =
            shot.now.value(placed).map(|value| value.winner(shot.run.graph().mover(placed)));
        let (text, fill, ink) = match winner {
            Some(Some((player, plies))) => {
                let initial = shot.look.player_name(player).chars().next().unwrap_or_default();
                (format!("{initial} {plies}"), Some(Ink::WinnerOnBoard(player)), Ink::Cell)
            }
            Some(None) => ("D".to_owned(), Some(Ink::Strong(Tone::Drawn)), Ink::OnStrong),
            None => ("?".to_owned(), None, Ink::Wall),
        };
        if let Some(fill) = fill {
            sheet.canvas.fill(patch, radius, fill);
        }
        match text.split_once(' ') {
            // Two short lines are easier to read in a small cell than one long one.
            Some((letter, plies)) if patch.width() < 36.0 => {
                let font = Font::bold((patch.width() * 0.5).min(11.0));
                sheet.canvas.fitted(patch, Align2::CENTER_TOP, letter, font, ink);
                sheet.canvas.fitted(patch.expand(1.0), Align2::CENTER_BOTTOM, plies, font, ink);
            }
            _ => {
                let font = Font::bold((patch.width() * 0.5).min(15.0));
                sheet.canvas.fitted(patch.shrink(1.0), Align2::CENTER_CENTER, &text, font, ink);
            }
        }
        sheet.target(patch, radius, placed);
    }
}
