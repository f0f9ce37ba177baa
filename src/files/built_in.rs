//! The documents that are built into the program, in the current language.

use std::sync::LazyLock;

use super::{Content, SceneText, examples::example, translation::translate};
use crate::{
    contract::Game,
    text::{lookup, t},
};

const LESSONS: [&str; 16] = [
    include_str!("../../assets/lessons/1-take-away.retro"),
    include_str!("../../assets/lessons/2-induction.retro"),
    include_str!("../../assets/lessons/3-cycles.retro"),
    include_str!("../../assets/lessons/4-distances.retro"),
    include_str!("../../assets/lessons/5-pawn.retro"),
    include_str!("../../assets/lessons/6-nim.retro"),
    include_str!("../../assets/lessons/7-mex.retro"),
    include_str!("../../assets/lessons/8-strip.retro"),
    include_str!("../../assets/lessons/9-infinite.retro"),
    include_str!("../../assets/lessons/10-more-games.retro"),
    include_str!("../../assets/lessons/11-disguises.retro"),
    include_str!("../../assets/lessons/12-tables.retro"),
    include_str!("../../assets/lessons/13-coins.retro"),
    include_str!("../../assets/lessons/14-tartans.retro"),
    include_str!("../../assets/lessons/15-hackenbush.retro"),
    include_str!("../../assets/lessons/16-chess.retro"),
];

#[derive(Clone, Copy)]
pub enum BuiltIn {
    Blank(&'static dyn Game),
    Example(&'static dyn Game, usize),
    Lesson(usize),
    /// All of the lessons, one after another.
    Course,
}

impl BuiltIn {
    pub fn lessons() -> impl Iterator<Item = (Self, String)> {
        (0..LESSONS.len()).map(|place| (Self::Lesson(place), lesson_title(place)))
    }

    pub fn content(self) -> Content {
        match self {
            Self::Blank(game) => Content::blank(game),
            Self::Example(game, place) => {
                example(game, place).unwrap_or_else(|| Content::blank(game))
            }
            Self::Lesson(place) => lesson(place),
            Self::Course => {
                let scenes = (0..LESSONS.len()).flat_map(|place| lesson(place).scenes).collect();
                Content { title: t!("course-title").to_owned(), scenes, ..lesson(0) }
            }
        }
    }
}

fn lesson_title(place: usize) -> String {
    static ENGLISH: LazyLock<[String; LESSONS.len()]> =
        LazyLock::new(|| LESSONS.map(|text| as_written(text).title));
    lookup(&format!("lesson-{}", place + 1)).unwrap_or(&ENGLISH[place]).to_owned()
}

fn as_written(text: &str) -> Content {
    Content::read(text, None).expect("a test reads every lesson").0
}

fn lesson(place: usize) -> Content {
    let mut content = Content { title: lesson_title(place), ..as_written(LESSONS[place]) };
    for (number, scene) in (1..).zip(&mut content.scenes) {
        let (english, SceneText { title, note, question, answer }) =
            (scene.text.title.clone(), &mut scene.text);
        let parts = [("title", title), ("note", note), ("question", question), ("answer", answer)];
        translate(&format!("lesson-{}", place + 1), &english, parts);
        scene.text.title = format!("{}.{number}  {}", place + 1, scene.text.title);
    }
    content
}
