//! A slide of text alone: Markdown's emphasis and lists, and simple maths between dollar signs.

use std::ops::Range;

use emath::{Align2, Rect, pos2};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::{
    draw::{Canvas, Colour, Face, Font, Tone, line_ranges},
    text::shortened,
};

const LARGEST: f32 = 30.0;
const LEADING: f32 = 1.36;
/// As a share of the size of the text.
const BLOCK_GAP: f32 = 0.4;
/// More than a slide has room for.
const MOST_CHARACTERS: usize = 4000;
const SYMBOLS: [(&str, &str); 22] = [
    ("oplus", "⊕"),
    ("otimes", "⊗"),
    ("times", "×"),
    ("cdot", "·"),
    ("le", "≤"),
    ("leq", "≤"),
    ("ge", "≥"),
    ("geq", "≥"),
    ("ne", "≠"),
    ("neq", "≠"),
    ("to", "→"),
    ("in", "∈"),
    ("infty", "∞"),
    ("dots", "…"),
    ("ldots", "…"),
    ("emptyset", "∅"),
    ("sum", "∑"),
    ("sqrt", "√"),
    ("phi", "φ"),
    ("omega", "ω"),
    ("bmod", "mod"),
    ("equiv", "≡"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    /// There are no italics, which a projector would blur, so emphasis is a colour.
    pub is_emphasised: bool,
    /// 1 for a superscript, and −1 for a subscript.
    pub level: i8,
}

const PLAIN: Style = Style { face: Face::Regular, is_emphasised: false, level: 0 };

#[derive(Default)]
pub struct Block {
    /// How many lists it is in.
    pub depth: usize,
    pub marker: String,
    pub spans: Vec<(String, Style)>,
}

/// Commands become their symbols or else their names, as `\mex` does.
fn add_maths(text: &str, style: Style, spans: &mut Vec<(String, Style)>) {
    let (mut letters, mut levels, mut next) = (text.chars().peekable(), vec![0], None);
    while let Some(letter) = letters.next() {
        let level = next.take().unwrap_or(levels[levels.len() - 1]);
        let mut add = |text: &str| spans.push((text.to_owned(), Style { level, ..style }));
        match letter {
            '^' => next = Some(1),
            '_' => next = Some(-1),
            '{' => levels.push(level),
            '}' => levels.truncate((levels.len() - 1).max(1)),
            '-' => add("−"),
            // A formula is not broken between lines.
            ' ' => add("\u{a0}"),
            '\\' => {
                let name: String =
                    std::iter::from_fn(|| letters.next_if(char::is_ascii_alphabetic)).collect();
                match SYMBOLS.iter().find(|own| own.0 == name) {
                    Some((_, symbol)) => add(symbol),
                    None if name.is_empty() => add(&String::from_iter(letters.next())),
                    None if ["text", "mathrm", "operatorname", "left", "right"]
                        .contains(&&*name) => {}
                    None => add(&name),
                }
            }
            _ => add(&letter.to_string()),
        }
    }
}

pub fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut styles, mut lists) =
        (vec![Block::default()], vec![PLAIN], Vec::<Option<u64>>::new());
    for event in Parser::new_ext(text, Options::ENABLE_MATH) {
        let (style, last) = (styles[styles.len() - 1], blocks.len() - 1);
        let spans = &mut blocks[last].spans;
        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                spans.push((text.to_string(), style));
            }
            Event::Code(text) => {
                spans.push((text.to_string(), Style { face: Face::Mono, ..style }));
            }
            Event::InlineMath(text) | Event::DisplayMath(text) => add_maths(&text, style, spans),
            Event::SoftBreak => spans.push((" ".to_owned(), style)),
            Event::Start(Tag::Emphasis) => styles.push(Style { is_emphasised: true, ..style }),
            Event::Start(Tag::Strong | Tag::Heading { .. }) => {
                styles.push(Style { face: Face::Bold, ..style });
            }
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::Start(Tag::Item) => {
                let number = lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                let marker = number.map_or("•".to_owned(), |number| format!("{number}."));
                blocks.push(Block { depth: lists.len(), marker, spans: Vec::new() });
            }
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => drop(styles.pop()),
            Event::End(end @ (TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::List(_))) => {
                styles.truncate(1);
                lists.truncate(lists.len() - usize::from(matches!(end, TagEnd::List(_))));
                blocks.push(Block { depth: lists.len(), ..Block::default() });
            }
            Event::HardBreak => blocks.push(Block { depth: lists.len(), ..Block::default() }),
            _ => {}
        }
    }
    blocks.retain(|block| !block.spans.is_empty());
    blocks
}

/// Text in one style, and where it goes from the top left.
struct Run {
    text: String,
    style: Style,
    at: [f32; 2],
}

impl Style {
    fn font(self, size: f32) -> Font {
        Font { size: if self.level == 0 { size } else { (size * 0.7).round() }, face: self.face }
    }
}

impl Block {
    /// Each line as its stretches of one style.
    fn lines(&self, width: f32, measure: impl Fn(&str, Style) -> f32) -> Vec<Vec<(String, Style)>> {
        let whole: String = self.spans.iter().map(|(text, _)| text.as_str()).collect();
        let style_of_byte: Vec<_> =
            self.spans.iter().flat_map(|(text, style)| vec![*style; text.len()]).collect();
        let stretches = |range: Range<usize>| {
            let (whole, mut start) = (&whole, range.start);
            style_of_byte[range].chunk_by(|a, b| a == b).map(move |alike| {
                let text = &whole[start..start + alike.len()];
                start += alike.len();
                (shortened(text, usize::MAX), alike[0])
            })
        };
        let width_of = |range| stretches(range).map(|(text, style)| measure(&text, style)).sum();
        let lines = line_ranges(&whole, width, width_of);
        lines.into_iter().map(|line| stretches(line).collect()).collect()
    }
}

/// Returns the height too.
fn laid_out(canvas: &dyn Canvas, blocks: &[Block], size: f32, width: f32) -> (Vec<Run>, f32) {
    let (mut runs, mut y) = (Vec::new(), size * LEADING / 2.0);
    let measure = |text: &str, style: Style| canvas.text_width(text, style.font(size));
    for block in blocks {
        let indent = block.depth as f32 * size * 1.3;
        runs.push(Run { text: block.marker.clone(), style: PLAIN, at: [indent - size * 1.1, y] });
        for line in block.lines(width - indent, measure) {
            let mut x = indent;
            for (text, style) in line {
                let advance = measure(&text, style);
                runs.push(Run { text, style, at: [x, y] });
                x += advance;
            }
            y += size * LEADING;
        }
        y += size * BLOCK_GAP;
    }
    (runs, y - size * (LEADING / 2.0 + BLOCK_GAP))
}

/// The height in which [`draw_prose`] sets `text` at this size.
pub fn prose_height(canvas: &dyn Canvas, text: &str, size: f32, width: f32) -> f32 {
    laid_out(canvas, &blocks(text), size, width).1 + 1.0
}

/// As large as `rect` allows. What does not fit even at the smallest size is left out.
pub fn draw_prose(canvas: &mut dyn Canvas, rect: Rect, text: &str) {
    let blocks = blocks(&text[..text.floor_char_boundary(MOST_CHARACTERS)]);
    let (mut size, least) = (LARGEST, (canvas.least_text() / 0.7).ceil().max(14.0));
    let (runs, height) = loop {
        let (runs, height) = laid_out(canvas, &blocks, size, rect.width());
        if height <= rect.height() || size <= least {
            break (runs, height);
        }
        size -= 1.0;
    };
    let top = rect.top() + ((rect.height() - height) * 0.3).max(0.0);
    for Run { text, style, at: [x, y] } in
        runs.into_iter().filter(|run| !run.text.trim().is_empty())
    {
        let colour = if style.is_emphasised { Colour::Strong(Tone::Active) } else { Colour::Text };
        let at = pos2(rect.left() + x, top + y - f32::from(style.level) * size * 0.3);
        if top + y + size / 2.0 <= rect.bottom() + 1.0 {
            canvas.text(at, Align2::LEFT_CENTER, &text, style.font(size), colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str) -> Vec<String> {
        let span = |(text, style): &(String, Style)| match style {
            Style { level: 1, .. } => format!("^{text}"),
            Style { level: -1, .. } => format!("_{text}"),
            Style { face: Face::Bold, .. } => text.to_uppercase(),
            Style { is_emphasised: true, .. } => format!("<{text}>"),
            _ => text.clone(),
        };
        let line = |block: &Block| {
            format!(
                "{}{} {}",
                block.depth,
                block.marker,
                block.spans.iter().map(span).collect::<String>()
            )
        };
        blocks(text).iter().map(line).collect()
    }

    #[test]
    fn emphasis_lists_and_maths_are_read_and_anything_else_stays_text() {
        let text = "A **won** *heap*\n\n3. $x_1 \\oplus 2^{k-1} \\ne \\mathrm{mex}\\{0\\}$\n   - in\n4. <b> costs $5\n\nEnd";
        let expected =
            ["0 A WON <heap>", "13. x_1 ⊕ 2^k^−^1 ≠ mex{0}", "2• in", "14. <b> costs $5", "0 End"];
        assert_eq!(
            marked(text).iter().map(|line| line.replace('\u{a0}', " ")).collect::<Vec<_>>(),
            expected
        );
    }
}
