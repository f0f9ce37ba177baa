//! A state as a card: its board, and under it who is to move and what is known.

use egui::{Align2, Rect, Vec2, vec2};

use super::SearchShot;
use crate::{
    draw::{Font, Ink, Pen, Tone},
    model::{StateId, Value},
    playback::search::Counter,
    scene::Sheet,
};

// In card widths.
const MARGIN: f32 = 0.07;
const FOOTER: f32 = 0.31;

const TALLEST_FOOTER: f32 = 34.0;
/// A narrower card is only a patch of colour with its value.
pub const NARROWEST_PICTURE: f32 = 30.0;
/// From this width the footer has room for whole words.
const WORDY_WIDTH: f32 = 84.0;

#[derive(Clone, Copy)]
pub struct Card {
    pub state: StateId,
    pub value: Option<Value>,
    /// A move to mark on the board.
    pub next: Option<StateId>,
}

impl SearchShot<'_> {
    /// The card of `state` as it is known now.
    pub(super) fn card(&self, state: StateId) -> Card {
        Card { state, value: self.now.value(state), next: None }
    }

    /// The size of the largest card that fits `space`.
    pub(super) fn card_size(&self, space: Vec2) -> Vec2 {
        let body = (1.0 - 2.0 * MARGIN) / self.look.aspect().clamp(0.85, 2.0) + 2.0 * MARGIN;
        let by_height = (space.y / (body + FOOTER)).max((space.y - TALLEST_FOOTER) / body);
        let width = space.x.min(by_height).max(1.0);
        vec2(width, width * body + (width * FOOTER).min(TALLEST_FOOTER))
    }
}

/// Such as `W 3`.
pub fn short_value(value: Value) -> String {
    match value {
        Value::Win(plies) => format!("W {plies}"),
        Value::Loss(plies) => format!("L {plies}"),
        Value::Draw => "D".to_owned(),
    }
}

/// Such as `won in 3`.
pub fn long_value(value: Value) -> String {
    match value {
        Value::Win(plies) => format!("won in {plies}"),
        Value::Loss(plies) => format!("lost in {plies}"),
        Value::Draw => "draw".to_owned(),
    }
}

pub fn corner_radius(rect: Rect) -> f32 {
    (rect.width() * 0.08).min(10.0)
}

/// Rings the card that this step works on.
pub fn ring_active(sheet: &mut Sheet<'_>, rect: Rect) {
    let pen = Pen::new(3.0, Ink::Strong(Tone::Active));
    sheet.canvas.outline(rect.expand(3.0), corner_radius(rect) + 3.0, pen);
}

impl Card {
    pub fn draw(self, shot: &SearchShot<'_>, sheet: &mut Sheet<'_>, rect: Rect) {
        if !sheet.canvas.visible().intersects(rect) {
            return;
        }
        let tone = Tone::from(self.value.map(Value::outcome));
        let (radius, canvas) = (corner_radius(rect), &mut *sheet.canvas);
        let [body, edge] = match self.value {
            Some(_) => [Ink::Wash(tone), Ink::Strong(tone)],
            None => [Ink::Card, Ink::Line],
        };
        if rect.width() < NARROWEST_PICTURE {
            canvas.fill(rect, radius, edge);
            let (text, font) =
                (self.footer(shot, false).replace(' ', ""), Font::bold(rect.width() * 0.7));
            let text = if rect.width() < 17.0 {
                text.trim_matches(|c: char| !c.is_alphabetic())
            } else {
                &text
            };
            let ink = if self.value.is_some() { Ink::OnStrong } else { Ink::Text };
            canvas.fitted(rect.shrink(1.0), Align2::CENTER_CENTER, text, font, ink);
        } else {
            let footer = (rect.width() * FOOTER).min(TALLEST_FOOTER);
            let (picture, footer) = rect.split_top_bottom_at_y(rect.bottom() - footer);
            canvas.fill(rect, radius, body);
            if self.value.is_some() {
                canvas.fill(footer, radius, edge);
                canvas.fill(footer.with_max_y(footer.center().y), 0.0, edge);
            }
            canvas.outline(rect, radius, Pen::new(1.0, edge));
            shot.look.draw_state(
                canvas,
                picture.shrink(rect.width() * MARGIN),
                self.state,
                self.next,
            );

            let (player, words) = footer.split_left_right_at_x(footer.left() + footer.height());
            let player =
                player.shrink(footer.height() * 0.14).translate(vec2(footer.height() * 0.1, 0.0));
            shot.look.draw_player(canvas, player, shot.run.graph().mover(self.state));
            let ink = if self.value.is_some() { Ink::OnStrong } else { Ink::Text };
            canvas.label(words, &self.footer(shot, rect.width() >= WORDY_WIDTH), ink);
        }
        sheet.target(rect, radius, self.state);
    }

    pub fn footer(self, shot: &SearchShot<'_>, is_wordy: bool) -> String {
        if let Some(value) = self.value {
            return if is_wordy { long_value(value) } else { short_value(value) };
        }
        match shot.now.counter(self.state) {
            Counter { moves: 0, .. } => if is_wordy { "unknown" } else { "?" }.to_owned(),
            Counter { left, moves } if is_wordy => format!("{left} of {moves} left"),
            Counter { left, moves } => format!("{left}/{moves}"),
        }
    }
}
