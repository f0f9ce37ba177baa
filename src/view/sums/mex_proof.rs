//! Why a Grundy value is what it is: a move to each smaller value, and none to the value itself.

use emath::{Rect, Vec2, vec2};

use super::nimbers::tone;
use crate::{
    draw::{Colour, Font, Pen, Tone},
    model::Nimber,
    text::t,
    view::painter::{Item, Painter, Tiles, portion},
};

const GAP: f32 = 10.0;
const CAPTION: f32 = 24.0;
const MOST_SHOWN: u32 = 12;

/// The Grundy values of a finished run.
pub trait MexProver {
    /// An item's value, and that of each of its moves. `None` is infinite.
    fn values(&self, item: Item) -> (Option<Nimber>, Vec<Option<Nimber>>);

    /// Draws an item within `rect`, or what one of its moves leaves.
    fn draw_position(
        &self,
        painter: &mut Painter<'_>,
        rect: Rect,
        item: Item,
        option: Option<usize>,
    );
}

impl dyn MexProver + '_ {
    pub fn sentence(&self, item: Item) -> (String, Tone) {
        let (Some(value), options) = self.values(item) else {
            return (t!("mex-infinite").to_owned(), Tone::Drawn);
        };
        let text = match value.0 {
            0 if options.is_empty() => t!("mex-no-move").to_owned(),
            0 => t!("mex-zero", count = options.len()),
            own => t!("mex-value", value = own),
        };
        (text, tone(value))
    }

    pub fn draw(&self, painter: &mut Painter<'_>, rect: Rect, item: Item) {
        let (value, options) = self.values(item);
        self.draw_position(painter, portion(rect, 0.0..0.22, 0.2..0.75), item, None);
        let Some(value) = value else { return };
        // Of many smaller values, the first and the last stand for all. A 0 shows its other moves.
        let smaller =
            (0..value.0).filter(|&own| own < MOST_SHOWN / 2 || value.0 - own < MOST_SHOWN / 2);
        let mut larger: Vec<_> =
            options.iter().flatten().map(|own| own.0).filter(|_| value == Nimber::ZERO).collect();
        larger.sort_unstable();
        larger.dedup();
        let shown: Vec<_> =
            smaller.chain([value.0]).chain(larger).take(MOST_SHOWN as usize).map(Nimber).collect();

        let room = portion(rect, 0.26..1.0, 0.02..0.98);
        let rows = shown.len().div_ceil(4) as f32;
        let size = ((room.size() + Vec2::splat(GAP)) / vec2(4.0, rows) - Vec2::splat(GAP))
            .min(vec2(200.0, 190.0));
        let spare = room.height() - rows * (size.y + GAP) + GAP;
        let tiles = Tiles::new(room.translate(vec2(0.0, spare / 2.0)), size, GAP);
        for (index, &own) in shown.iter().enumerate() {
            let (caption, picture) =
                tiles.rect(index).split_top_bottom_at_y(tiles.rect(index).top() + CAPTION);
            let witness = options.iter().position(|&option| option == Some(own));
            let text = match witness {
                Some(_) => t!("mex-move-to", value = own.0),
                None => t!("mex-no-move-to", value = own.0),
            };
            let colour =
                if witness.is_some() { Colour::Muted } else { Colour::Strong(Tone::Active) };
            painter.canvas.centred(caption, &text, Font::bold(16.0), colour);
            if witness.is_some() {
                self.draw_position(painter, picture, item, witness);
            } else {
                painter.canvas.outline(picture, 8.0, Pen::new(3.0, colour));
                let words = t!("mex-so", value = own.0);
                painter.canvas.centred(picture.shrink(6.0), &words, Font::bold(22.0), Colour::Text);
            }
        }
    }
}
