//! A game whose rules are a Rhai script. docs/scripts.md is the guide.

mod cells;
mod limits;
mod look;
mod pictures;
mod position;
mod worker;

use std::sync::Arc;

use super::{Batch, Game, PlainFiles, Problem, Profile};
use crate::{
    model::StateId,
    playback::Method,
    solve::{Halt, Monitor},
    text::{Message, TextError, after_mark, m, shortened, without_heading},
};
pub use cells::draw_cells;
use look::Pictured;
use pictures::Pictures;
use position::Positions;
use worker::{ExploredGame, Worker};

const TEMPLATE: &str = include_str!("../../../assets/rules/template.rhai");
const MOST_BYTES: usize = 1 << 20;

pub struct Script;

fn defines_function(text: &str) -> bool {
    let opens_function = |rest: &str| {
        let after_name = rest
            .trim_start()
            .trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        rest.starts_with(char::is_whitespace) && after_name.trim_start().starts_with(['(', '（'])
    };
    text.match_indices("fn").any(|(at, keyword)| opens_function(&text[at + keyword.len()..]))
}

impl Game for Script {
    /// Any text will do: its faults are found when it is run, so a broken script still opens.
    type Setup = Arc<str>;

    const PROFILE: Profile = Profile {
        id: "rules",
        name: &m!("script-name"),
        rules: &[m!("script-rule-moves"), m!("script-rule-ending")],
        editing_help: &[m!("script-editing")],
        methods: &[Method::Search, Method::Grundy],
        blank: TEMPLATE,
        examples: &[
            TEMPLATE,
            include_str!("../../../assets/rules/tic-tac-toe.rhai"),
            include_str!("../../../assets/rules/hexapawn.rhai"),
            include_str!("../../../assets/rules/wythoff.rhai"),
            include_str!("../../../assets/rules/chopsticks.rhai"),
            include_str!("../../../assets/rules/pong-hau-ki.rhai"),
            include_str!("../../../assets/rules/dodgem.rhai"),
            include_str!("../../../assets/rules/thirty-one.rhai"),
        ],
        files: PlainFiles {
            extensions: &["rhai"],
            is_plainly: defines_function,
            recognises: |text, _| {
                text.split(|letter: char| !letter.is_alphanumeric())
                    .any(|word| after_mark(word, "fn") == Some(""))
            },
            are_written_elsewhere: true,
            ..PlainFiles::USUAL
        },
        ..Profile::USUAL
    };

    fn read(text: &str) -> Result<Arc<str>, TextError> {
        if text.len() > MOST_BYTES {
            return Err(TextError::at_offset(text, MOST_BYTES, m!("script-too-long")));
        }
        Ok(format!("{}\n", text.trim_end()).into())
    }

    fn size(source: &Arc<str>) -> Message {
        m!("script-size", count = source.lines().count())
    }

    /// A script that opens with two comment lines has them as its name and its rules.
    fn heading(source: &Arc<str>, _method: Method) -> [Message; 2] {
        let comments = source.lines().map_while(|line| line.strip_prefix("//"));
        match comments.map(str::trim).take(2).collect::<Vec<_>>()[..] {
            [name, rules] if (1..=40).contains(&name.chars().count()) && !rules.is_empty() => {
                [Message::verbatim(name), Message::verbatim(shortened(rules, 160))]
            }
            _ => [m!("script-title"), m!("script-no-summary")],
        }
    }

    fn problem(source: &Arc<str>, _method: Method, monitor: &Monitor) -> Result<Problem, Halt> {
        let (worker, ExploredGame { positions, graph, has_grid }) =
            Worker::explore(source, monitor)?;
        let (positions, graph) = (Arc::new(Positions::new(positions)), Arc::new(graph));
        let look = Pictured::new(Pictures::new(worker, has_grid), positions, graph.clone());
        Ok(Problem::stored(graph, StateId(0), Arc::new(look)))
    }

    fn read_batch(text: &str) -> Result<Batch<Arc<str>>, TextError> {
        Self::read(&without_heading(text)).map(Batch::from)
    }
}
