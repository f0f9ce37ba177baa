//! The examples that are built into the program.

use super::{Content, Format, translation::translate};
use crate::{
    contract::{Game, Setup},
    methods::Approach,
};

/// From the simplest to the largest, in the current language.
pub fn examples(game: &dyn Game) -> impl Iterator<Item = Content> {
    (0..).map_while(|place| example(game, place))
}

pub fn example(game: &dyn Game, place: usize) -> Option<Content> {
    let mut content = as_written(game.profile().examples.get(place)?);
    let (prefix, title) = (format!("example-{}", game.id()), content.title.clone());
    translate(&prefix, &title, [("title", &mut content.title), ("notes", &mut content.notes)]);
    Some(content)
}

/// The name and the rules of a case's game. A built-in script has its own in English only.
pub fn heading(setup: &dyn Setup, method: Approach) -> [String; 2] {
    let ([mut name, mut rules], profile) =
        (setup.heading(method.ending).map(String::from), setup.profile());
    if profile.examples.iter().any(|text| text.starts_with(&format!("// {name}\n// {rules}\n"))) {
        let title = name.clone();
        translate(
            &format!("example-{}", profile.id),
            &title,
            [("title", &mut name), ("notes", &mut rules)],
        );
    }
    [name, rules]
}

/// All of those rules, a paragraph at a time.
pub fn full_rules(setup: &dyn Setup, method: Approach) -> Vec<String> {
    let mut rules: Vec<_> = setup.full_rules(method.ending).into_iter().map(String::from).collect();
    let (profile, text) = (setup.profile(), setup.text());
    if setup.settings().is_some() && profile.examples.iter().any(|own| own.trim() == text.trim()) {
        let [name, _] = setup.heading(method.ending).map(String::from);
        for part in ["notes", "rules"].into_iter().zip(&mut rules) {
            translate(&format!("example-{}", profile.id), &name, [part]);
        }
    }
    rules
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games, model::Monitor, text::Language};

    #[test]
    fn every_example_is_a_legal_position_with_a_title_and_a_line_about_it() {
        for game in games::ALL {
            assert!(game.blank().check().is_ok() && examples(game).count() >= 8);
            for example in examples(game) {
                assert_eq!(example.game.id(), game.id());
                assert!(!example.title.is_empty() && !example.notes.is_empty());
                assert!(example.batch.cases[0].check().is_ok(), "{}", example.title);
            }
        }
    }

    #[test]
    fn every_example_is_translated() {
        Language::Chinese.choose();
        for example in games::ALL.into_iter().flat_map(examples) {
            assert!(example.notes.contains('。'), "{}", example.title);
        }
    }

    #[test]
    fn the_maze_is_as_long_as_its_note_says() {
        let maze = examples(games::ALL[0]).last().unwrap();
        let verdict = maze.batch.cases[0].verdict(&Monitor::default()).unwrap();
        assert!(maze.notes.contains(&format!("{} plies", verdict.replace(' ', " needs "))));
    }
}
