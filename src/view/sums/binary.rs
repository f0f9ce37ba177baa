//! Numbers in binary columns over their xor, with the row and the column that an argument is about.

use emath::{Align2, Rect, vec2};

use crate::{
    draw::{Canvas, Colour, Font, Pen, Tone},
    text::t,
};

const MOST_ROWS: usize = 7;
/// With more digits, there is no room for place values, or for a value beside its name.
const MOST_NARROW_BITS: u32 = 8;

pub struct BinaryTable<'a> {
    pub values: &'a [u64],
    pub name: &'a dyn Fn(usize) -> String,
    /// At least as many as any value has.
    pub bits: u32,
    pub row: Option<usize>,
    pub column: Option<u32>,
}

impl BinaryTable<'_> {
    pub fn bits_for(values: impl IntoIterator<Item = u64>) -> u32 {
        values.into_iter().fold(0b10, |all, value| all | value).ilog2() + 1
    }

    /// Each with its place, if it has one. Those that there is no room for share a row.
    fn rows(&self) -> Vec<(Option<usize>, String, u64)> {
        let xor = |values: &[u64]| values.iter().fold(0, |total, value| total ^ value);
        let count = self.values.len();
        let shown = if count > MOST_ROWS { MOST_ROWS - 1 } else { count };
        let first = (self.row.unwrap_or(0) + 1).saturating_sub(shown).min(count - shown);
        let own = (first..first + shown).map(|row| (Some(row), (self.name)(row), self.values[row]));
        let (total, of_shown) = (xor(self.values), xor(&self.values[first..first + shown]));
        let others = (count > shown).then(|| t!("binary-others", count = count - shown));
        let others = others.map(|name| (None, name, total ^ of_shown));
        own.chain(others).chain([(None, t!("stage-xor").to_owned(), total)]).collect()
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        let (rows, is_narrow) = (self.rows(), self.bits <= MOST_NARROW_BITS);
        let height = (rect.height() / (rows.len() + 1) as f32).min(52.0);
        let share = if is_narrow { 0.48 } else { 0.72 };
        let width = (rect.width() * share / self.bits as f32).min(height);
        let top = rect.center().y - height * (rows.len() + 1) as f32 / 2.0;
        let line = |index: usize| {
            let top = top + height * index as f32;
            rect.with_min_y(top).with_max_y(top + height)
        };
        let digit = |line: Rect, bit: u32| {
            let right = line.right() - 4.0 - width * bit as f32;
            line.with_min_x(right - width).with_max_x(right)
        };
        let wash = Colour::Wash(Tone::Active);
        if let Some(index) = rows.iter().position(|own| own.0.is_some() && own.0 == self.row) {
            canvas.fill(line(index + 1), 6.0, wash);
        }
        if let Some(bit) = self.column {
            let column = digit(line(0).union(line(rows.len())), bit);
            canvas.outline(column, 6.0, Pen::new(3.0, Colour::Strong(Tone::Active)));
        }
        for bit in (0..self.bits).filter(|_| is_narrow) {
            let font = Font::regular(height * 0.45);
            canvas.centred(digit(line(0), bit), &(1 << bit).to_string(), font, Colour::Muted);
        }
        let last = line(rows.len());
        canvas.line(&[last.left_top(), last.right_top()], Pen::new(1.5, Colour::Text));
        for (index, (_, name, value)) in rows.iter().enumerate() {
            let (line, is_total) = (line(index + 1), index + 1 == rows.len());
            let mut rest = line.with_max_x(digit(line, self.bits - 1).left() - 10.0);
            if is_narrow {
                let size = vec2((height * 1.3).min(rest.width() * 0.4), height * 0.8);
                let badge = Align2::RIGHT_CENTER.align_size_within_rect(size, rest);
                let tone = if *value == 0 { Tone::Lost } else { Tone::Won };
                canvas.badge(badge, &value.to_string(), tone);
                rest.max.x = badge.left() - 8.0;
            }
            canvas.fitted(
                rest,
                Align2::RIGHT_CENTER,
                name,
                Font::bold(height * 0.48),
                Colour::Text,
            );
            let font = Font::mono((height * 0.72).min(width * 1.6));
            for bit in 0..self.bits {
                let (text, colour) = match value >> bit & 1 {
                    0 => ("0", Colour::Strong(Tone::Unknown)),
                    _ if is_total => ("1", Colour::Strong(Tone::Active)),
                    _ => ("1", Colour::Text),
                };
                canvas.text(digit(line, bit).center(), Align2::CENTER_CENTER, text, font, colour);
            }
        }
    }
}
