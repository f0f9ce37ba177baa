//! The examples that are built into the program.

use super::Content;
use crate::games::Game;

/// From the simplest to the largest.
pub fn examples(game: &dyn Game) -> impl Iterator<Item = Content> {
    let read = |text: &&str| Content::read(text, None).expect("a test reads every example").0;
    game.examples().iter().map(read)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games, solve::Cancel};

    #[test]
    fn every_example_is_a_legal_position_with_a_title_and_a_line_about_it() {
        for game in games::ALL {
            assert!(examples(game).count() >= 10);
            for example in examples(game) {
                assert_eq!(example.game.id(), game.id());
                assert!(!example.title.is_empty() && !example.notes.is_empty());
                assert!(example.batch.cases[0].position().is_ok(), "{}", example.title);
            }
        }
    }

    #[test]
    fn the_maze_is_as_long_as_its_note_says() {
        let maze = examples(games::ALL[0]).last().unwrap();
        let verdict = maze.batch.cases[0].position().unwrap().verdict(&Cancel::default()).unwrap();
        assert!(maze.notes.contains(&format!("{} plies", verdict.replace(' ', " needs "))));
    }
}
