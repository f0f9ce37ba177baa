//! Text that wraps, in English or Chinese, on any canvas.

use std::ops::Range;

use emath::{Align2, Rect, Vec2, pos2, vec2};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::{Canvas, Colour, Font};
use crate::text::shortened;

const LEADING: f32 = 1.26;
const SMALLEST: f32 = 11.0;
/// More than any box has room for.
const MOST_CHARACTERS: usize = 2000;

pub struct Paragraph {
    lines: Vec<String>,
    font: Font,
}

impl Paragraph {
    /// At the size of `font` if it fits `space`, and otherwise smaller, or in the end cut short.
    pub fn new(canvas: &dyn Canvas, text: &str, mut font: Font, space: Vec2) -> Self {
        let text = &text[..text.floor_char_boundary(MOST_CHARACTERS)];
        loop {
            let mut paragraph = Self { lines: wrapped(canvas, text, font, space.x), font };
            if paragraph.height() <= space.y {
                return paragraph;
            }
            if font.size < SMALLEST.max(canvas.least_text()) + 1.0 {
                paragraph.lines.truncate(((space.y / (font.size * LEADING)) as usize).max(1));
                if let Some(last) = paragraph.lines.last_mut() {
                    last.push('…');
                }
                return paragraph;
            }
            font.size -= 1.0;
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.font.size * LEADING
    }

    /// From the left of `rect`, and halfway down it.
    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect, colour: Colour) {
        let pitch = self.font.size * LEADING;
        let first = rect.center().y - (self.height() - pitch) / 2.0;
        for (index, line) in self.lines.iter().enumerate() {
            let row = Rect::from_center_size(
                pos2(rect.center().x, first + index as f32 * pitch),
                vec2(rect.width() + 2.0, pitch),
            );
            canvas.fitted(row, Align2::LEFT_CENTER, line, self.font, colour);
        }
    }
}

/// The lines of `text`, all in one font.
pub fn wrapped(canvas: &dyn Canvas, text: &str, font: Font, width: f32) -> Vec<String> {
    let lines = line_ranges(text, width, |range| canvas.text_width(&text[range], font));
    lines.into_iter().map(|line| shortened(&text[line], usize::MAX)).collect()
}

/// Where each line of `text` lies, without the spaces at its end. A word that is wider than `width`
/// has a line to itself.
pub fn line_ranges(
    text: &str,
    width: f32,
    measure: impl Fn(Range<usize>) -> f32,
) -> Vec<Range<usize>> {
    let trimmed = |start: usize, end: usize| start..start + text[start..end].trim_end().len();
    let (mut lines, mut start, mut last_break) = (Vec::new(), 0, 0);
    for (end, opportunity) in linebreaks(text) {
        if last_break > start && measure(trimmed(start, end)) > width {
            lines.push(trimmed(start, last_break));
            start = last_break;
        }
        if opportunity == BreakOpportunity::Mandatory && end > start {
            lines.push(trimmed(start, end));
            start = end;
        }
        last_break = end;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_between_chinese_characters_and_where_the_text_says() {
        let lines = |text: &'static str| -> Vec<_> {
            let letters = |range: Range<usize>| text[range].chars().count() as f32;
            line_ranges(text, 5.0, letters).into_iter().map(|line| &text[line]).collect()
        };
        assert_eq!(lines("a bc d retrograde e\nf"), ["a bc", "d", "retrograde", "e", "f"]);
        assert_eq!(lines("先手必胜的，局面"), ["先手必胜", "的，局面"]);
    }
}
