//! The games that the gallery shows, each by one of the examples.

use std::sync::Arc;

use emath::Rect;

use super::{BuiltIn, heading};
use crate::{
    draw::Canvas,
    games::{self, Setup, draw_cells},
};

/// A game's id, the example's place among its own, and a picture in rows of symbols. A script needs
/// one, because its own pictures come only from running it.
const FEATURED: [(&str, usize, &str); 12] = [
    ("heaps", 0, ""),
    ("pawn", 3, ""),
    ("graph", 0, ""),
    ("heaps", 2, ""),
    ("strip", 1, "X..O"),
    ("heaps", 5, "OO.O"),
    ("rules", 1, "X.O\n.X.\nO.."),
    ("rules", 2, "OOO\n...\nXXX"),
    ("rules", 3, "...Q\n....\n....\nO..."),
    ("rules", 4, "11\n##\n23"),
    ("rules", 5, "X#X\n#.#\nO#O"),
    ("rules", 6, "X..\nX..\n.OO"),
];

pub struct Featured {
    pub example: BuiltIn,
    pub name: String,
    pub rules: String,
    setup: Arc<dyn Setup>,
    picture: Vec<Vec<char>>,
}

/// The simplest first, in the current language.
pub fn featured() -> Vec<Featured> {
    let entry = |(id, place, picture): (_, _, &str)| {
        let example = BuiltIn::Example(games::by_id(id)?, place);
        let content = example.content();
        let setup = content.batch.cases[0].clone();
        setup.prepare();
        let [name, rules] = heading(&*setup, content.view.plan.method);
        let picture = picture.lines().map(|row| row.chars().collect()).collect();
        Some(Featured { example, name, rules, setup, picture })
    };
    FEATURED.into_iter().filter_map(entry).collect()
}

impl Featured {
    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        if self.picture.is_empty() {
            self.setup.draw(canvas, rect);
        } else {
            draw_cells(canvas, rect, &self.picture, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_entry_is_a_different_game() {
        let names: BTreeSet<_> = featured().into_iter().map(|game| game.name).collect();
        assert_eq!(names.len(), FEATURED.len());
    }
}
