//! The positions that have been found, each with its code.

use std::ops::Index;

use crate::games::script::position::ScriptPosition;

const UNKNOWN: u32 = u32::MAX;

#[derive(Default)]
pub struct Numbering {
    positions: indexmap::IndexSet<ScriptPosition, foldhash::fast::RandomState>,
    /// The codes of positions that are small integers, as heaps and nodes are. Moves to neighbouring
    /// ones then touch neighbouring memory, which hashing would scatter.
    of_integers: Vec<u32>,
}

impl Numbering {
    /// A position that is new gets the next code.
    pub fn code(&mut self, text: &str) -> u32 {
        let Self { positions, of_integers } = self;
        let room = 2 * positions.len();
        let mut hashed = || {
            let known = positions.get_index_of(text);
            known.unwrap_or_else(|| positions.insert_full(ScriptPosition::encoded(text)).0) as u32
        };
        let Some(integer) = text.parse().ok().filter(|&own: &usize| own < room) else {
            return hashed();
        };
        of_integers.resize(of_integers.len().max(integer + 1), UNKNOWN);
        if of_integers[integer] == UNKNOWN {
            of_integers[integer] = hashed();
        }
        of_integers[integer]
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn into_positions(self) -> Vec<ScriptPosition> {
        self.positions.into_iter().collect()
    }
}

impl Index<usize> for Numbering {
    type Output = ScriptPosition;

    fn index(&self, code: usize) -> &ScriptPosition {
        &self.positions[code]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_the_place_of_the_first_sighting_whatever_the_kind_of_position() {
        let (mut rng, mut numbering, mut seen) =
            (fastrand::Rng::with_seed(3), Numbering::default(), Vec::new());
        for _ in 0..2000 {
            let number = rng.i32(-20..300);
            let text = rng.choice([format!("{number}"), format!("\"{number}\"")]).unwrap();
            if !seen.contains(&text) {
                seen.push(text.clone());
            }
            assert_eq!(seen[numbering.code(&text) as usize], text);
        }
    }
}
