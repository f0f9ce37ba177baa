//! The examples that are built into the program.

use super::{Content, Format};
use crate::{games::AnyGame, text::lookup};

/// From the simplest to the largest, in the current language.
pub fn examples(game: &dyn AnyGame) -> impl Iterator<Item = Content> {
    game.profile().examples.iter().map(|text| {
        let mut content = as_written(text);
        if let Some(words) = translated(&content) {
            [content.title, content.notes] = words.map(str::to_owned);
        }
        content
    })
}

fn as_written(text: &str) -> Content {
    let (mut content, format) = Content::read(text, None).expect("a test reads every example");
    if format != Format::Document {
        let mut comments =
            text.lines().filter_map(|line| line.strip_prefix("// ")).map(str::to_owned);
        (content.title, content.notes) =
            (comments.next().unwrap_or_default(), comments.next().unwrap_or_default());
    }
    content
}

/// The title and the notes. Their ids are made of the English title, so examples can be reordered.
fn translated(example: &Content) -> Option<[&'static str; 2]> {
    let title = example.title.to_lowercase();
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let message = |part| lookup(&format!("example-{}-{name}-{part}", example.game.id()));
    Some([message("title")?, message("notes")?])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games, solve::Monitor};

    #[test]
    fn every_example_is_a_legal_position_with_a_title_and_a_line_about_it() {
        for game in games::ALL {
            assert!(examples(game).count() >= 8);
            for example in examples(game) {
                assert_eq!(example.game.id(), game.id());
                assert!(!example.title.is_empty() && !example.notes.is_empty());
                assert!(example.batch.cases[0].check().is_ok(), "{}", example.title);
            }
        }
    }

    #[test]
    fn the_english_messages_are_the_words_in_the_files() {
        for text in games::ALL.iter().flat_map(|game| game.profile().examples) {
            let example = as_written(text);
            assert_eq!(translated(&example), Some([&*example.title, &*example.notes]));
        }
    }

    #[test]
    fn the_maze_is_as_long_as_its_note_says() {
        let maze = examples(games::ALL[0]).last().unwrap();
        let verdict = maze.batch.cases[0].verdict(&Monitor::default()).unwrap();
        assert!(maze.notes.contains(&format!("{} plies", verdict.replace(' ', " needs "))));
    }
}
