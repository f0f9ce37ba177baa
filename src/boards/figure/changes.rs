//! What a move changes in a picture: where to click for it, and how to say it.

use emath::{Rect, vec2};

use super::{
    Figure, Scale,
    cells::{cells, is_text, place},
    drawing::{heap, sheet},
};
use crate::{
    boards::grid::{Frame, spell_step},
    text::t,
};

impl Figure {
    fn cells(&self) -> Option<&[Vec<char>]> {
        self.rows().map(|rows| &**rows).filter(|rows| !is_text(rows))
    }

    pub fn frame(&self, rect: Rect) -> Option<Frame> {
        let rows = self.cells()?;
        Some(Frame::of_size(place(rows, rect).0, rows.len(), rows.first()?.len()))
    }

    /// The cells that change, those that are emptied first, or the counters that go, from the top.
    pub fn changed_areas(&self, rect: Rect, scale: Scale, after: &Self) -> Vec<Rect> {
        let scale = scale.with_room_for(self);
        if let (Self::Heaps(sizes), Some(kept)) = (self, self.kept_counters(after)) {
            let taken = |index: usize| {
                let stack = heap(rect, sizes, index, scale).0;
                (kept[index]..sizes[index]).rev().map(move |counter| stack.counter(counter.into()))
            };
            return (0..sizes.len()).flat_map(taken).collect();
        }
        let Some((before, after)) = self.cells().zip(after.rows()) else {
            return Vec::from_iter(self.cut_area(rect, scale, after));
        };
        let changed = cells(before, rect).filter_map(|(row, column, symbol, cell)| {
            let then = after.get(row).and_then(|row| row.get(column)).map_or(' ', |&then| then);
            (then != symbol).then_some((then, cell))
        });
        let mut changed: Vec<_> = changed.collect();
        changed.sort_by_key(|&(symbol, _)| !". ".contains(symbol));
        changed.into_iter().map(|(_, cell)| cell).collect()
    }

    /// Where a heap or a sheet is divided, so that `first` is one of the pieces.
    pub fn cut_area(&self, rect: Rect, scale: Scale, first: &Self) -> Option<Rect> {
        let scale = scale.with_room_for(self);
        match (self, first) {
            (Self::Heaps(sizes), Self::Heaps(first)) if sizes.len() == 1 => {
                let size = first.first().filter(|&&size| size < sizes[0])?;
                Some(heap(rect, sizes, 0, scale).0.counter((*size).into()))
            }
            (&Self::Sheet(size), &Self::Sheet([width, height])) => {
                let (area, side) = sheet(Self::sheet_and_caption(rect).0, size, scale);
                let corner = area.min + vec2(width.into(), height.into()) * side;
                let (line, across) = if width < size[0] {
                    (area.with_min_x(corner.x).with_max_x(corner.x), vec2(side, 0.0))
                } else {
                    (area.with_min_y(corner.y).with_max_y(corner.y), vec2(0.0, side))
                };
                Some(line.expand2(across * 0.2))
            }
            _ => None,
        }
    }

    /// Where coins turn, a mark is added, or a piece moves or leaves. A cell between walls is a sign.
    pub fn spell_move(&self, after: &Self) -> Option<String> {
        let (before, after) = self.cells().zip(after.rows())?;
        let changed = cells(before, Rect::ZERO).filter_map(|(row, column, symbol, _)| {
            let then = *after.get(row)?.get(column)?;
            let is_sign =
                before[row].iter().filter(|&&own| own != '#').count() == 1 && before[row].len() > 1;
            (then != symbol && !is_sign).then_some(((row, column), symbol, then))
        });
        match changed.collect::<Vec<_>>()[..] {
            ref turned @ [_, ..] if matches!(self, Self::Coins(_)) => {
                let place = |&((row, column), ..): &((usize, usize), _, _)| match before.len() {
                    1 => (column + 1).to_string(),
                    _ => format!("({}, {})", row + 1, column + 1),
                };
                Some(t!(
                    "figure-turn",
                    coins = turned.iter().map(place).collect::<Vec<_>>().join(", ")
                ))
            }
            [((row, column), '.' | ' ', mark)] => {
                Some(t!("grid-put", piece = mark.to_string(), row = row + 1, column = column + 1))
            }
            [(from, piece, '.' | ' '), (to, _, same)]
            | [(to, _, same), (from, piece, '.' | ' ')]
                if piece == same =>
            {
                // Not every font has the chess pieces.
                let name = if piece.is_ascii() { &piece.to_string() } else { t!("figure-piece") };
                Some(spell_step(name, [from, to]))
            }
            [((row, column), piece, '.')] if piece.is_ascii() => {
                let (piece, way) = (piece.to_string(), t!("figure-leaves"));
                Some(t!("grid-move", piece = piece, row = row + 1, column = column + 1, way = way))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taken_counters_are_found_in_heaps_that_are_sorted_or_dropped() {
        let kept = |before: &[u16], after: &[u16]| {
            Figure::Heaps(before.to_vec()).kept_counters(&Figure::Heaps(after.to_vec()))
        };
        assert_eq!(kept(&[3, 5], &[3, 3]), Some(vec![3, 3]));
        assert_eq!(kept(&[8, 11], &[3, 8]), Some(vec![8, 3]));
        assert_eq!(kept(&[8, 11], &[6, 9]), Some(vec![6, 9]));
        assert_eq!(kept(&[2, 4, 7], &[2, 7]), Some(vec![2, 0, 7]));
        assert_eq!(kept(&[2, 4], &[3, 3]), None);
    }
}
