//! The documents that are built into the program, in the current language.

use super::{Content, SceneText, examples};
use crate::{
    games::AnyGame,
    text::{lookup, t},
};

/// Each title in them is the id of a message, and the scene's other words have ids that extend it.
const LESSONS: [&str; 9] = [
    include_str!("../../assets/lessons/1-take-away.retro"),
    include_str!("../../assets/lessons/2-induction.retro"),
    include_str!("../../assets/lessons/3-cycles.retro"),
    include_str!("../../assets/lessons/4-distances.retro"),
    include_str!("../../assets/lessons/5-pawn.retro"),
    include_str!("../../assets/lessons/6-nim.retro"),
    include_str!("../../assets/lessons/7-mex.retro"),
    include_str!("../../assets/lessons/8-strip.retro"),
    include_str!("../../assets/lessons/9-infinite.retro"),
];

#[derive(Clone, Copy)]
pub enum BuiltIn {
    Blank(&'static dyn AnyGame),
    Example(&'static dyn AnyGame, usize),
    Lesson(usize),
    /// All of the lessons, one after another.
    Course,
}

impl BuiltIn {
    pub fn lessons() -> impl Iterator<Item = (Self, &'static str)> {
        (0..LESSONS.len()).map(|place| (Self::Lesson(place), lesson_title(place)))
    }

    pub fn content(self) -> Content {
        match self {
            Self::Blank(game) => Content::blank(game),
            Self::Example(game, place) => {
                examples(game).nth(place).unwrap_or_else(|| Content::blank(game))
            }
            Self::Lesson(place) => lesson(place),
            Self::Course => {
                let scenes = (0..LESSONS.len()).flat_map(|place| lesson(place).scenes).collect();
                Content { title: t!("course-title").to_owned(), scenes, ..lesson(0) }
            }
        }
    }
}

fn lesson_title(place: usize) -> &'static str {
    lookup(&format!("lesson-{}", place + 1)).unwrap_or_default()
}

fn lesson(place: usize) -> Content {
    let (mut content, _) = Content::read(LESSONS[place], None).expect("a test reads every lesson");
    lesson_title(place).clone_into(&mut content.title);
    for (number, scene) in (1..).zip(&mut content.scenes) {
        let words = |suffix| {
            lookup(&format!("{}{suffix}", scene.text.title)).unwrap_or_default().to_owned()
        };
        let title = format!("{}.{number}  {}", place + 1, words(""));
        scene.text = SceneText {
            title,
            note: words("-note"),
            question: words("-question"),
            answer: words("-answer"),
        };
    }
    content
}
