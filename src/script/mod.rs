//! A game whose rules are a Rhai script. docs/scripts.md is the guide.

mod case;
mod hooks;
mod judge;
mod library;
mod limits;
mod look;
mod moves;
mod portrayal;
mod position;
mod problem;
mod source;
mod sum;
mod sum_look;
mod unfold;
mod valuation;
mod worker;

pub use hooks::wait_for_scripts;
pub use library::{SCRIPTS, built_in_script};
pub use source::RHAI;

use std::sync::Arc;

use crate::{
    contract::{
        Batch, Bug, Game, Offer, OwnJudge, Parameter, PlainFiles, Problem, Profile, Settings,
        Snippets, Written,
    },
    model::{Halt, Monitor, locked},
    playback::{Extent, Method, Plan, Scope, Topic},
    tabulation::Layout,
    text::{Message, TextError, after_mark, m, shortened, without_heading},
};
use case::ScriptCase;
use judge::ScriptJudge;
use worker::{Starts, Worker};

const TEMPLATE: &str = include_str!("../../assets/rules/template.rhai");
const SPLITTING: &str = include_str!("../../assets/rules/template-splitting.rhai");
const BOARD: &str = include_str!("../../assets/rules/template-board.rhai");
const RULES: &str = "// Rules:";
const MOST_BYTES: usize = 1 << 20;

pub struct Script;

fn defines_function(text: &str) -> bool {
    let opens_function = |rest: &str| {
        let after_name = rest
            .trim_start()
            .trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        rest.starts_with(char::is_whitespace) && after_name.trim_start().starts_with(['(', '（'])
    };
    // Most texts are boards, and a test for the word is much quicker than a list of its places.
    text.contains("fn")
        && text.match_indices("fn").any(|(at, keyword)| opens_function(&text[at + keyword.len()..]))
}

impl Game for Script {
    /// Any text will do: its faults are found when it is run, so a broken script still opens.
    type Setup = ScriptCase;

    const PROFILE: Profile = Profile {
        id: "rules",
        name: &m!("script-name"),
        rules: &[m!("script-rule-moves"), m!("script-rule-ending")],
        editing_help: &[m!("script-editing")],
        methods: &[Method::Search, Method::Grundy, Method::Misere],
        reports_counts: true,
        bugs: &[
            Bug::STACK,
            Bug::LOSER_HURRIES,
            Bug::QUEUED_TWICE,
            Bug::CYCLE_IS_DRAW,
            Bug::CUT_OFF,
            Bug::TWO_PASS,
            Bug::SUM_FOR_XOR,
            Bug::SUM_IN_TABLE,
        ],
        dump_snippets: Some(Snippets {
            cpp: include_str!("../../assets/snippets/rules.cpp"),
            python: include_str!("../../assets/snippets/rules.py"),
        }),
        templates: &[
            (m!("template-heap"), TEMPLATE),
            (m!("template-splitting"), SPLITTING),
            (m!("template-board"), BOARD),
        ],
        blank: TEMPLATE,
        examples: &library::SOURCES,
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

    fn read(text: &str) -> Result<ScriptCase, TextError> {
        if text.len() > MOST_BYTES {
            return Err(TextError::at_offset(text, MOST_BYTES, m!("script-too-long")));
        }
        Ok(ScriptCase::new(format!("{}\n", text.trim_end()).into()))
    }

    fn size(ScriptCase { source, .. }: &ScriptCase) -> Message {
        m!("script-size", count = source.lines().count())
    }

    /// A script that opens with two comment lines has them as its name and its rules.
    fn heading(ScriptCase { source, .. }: &ScriptCase, method: Method) -> [Message; 2] {
        let comments = source.lines().map_while(|line| line.strip_prefix("//"));
        let [name, rules] = match comments.map(str::trim).take(2).collect::<Vec<_>>()[..] {
            [name, rules] if (1..=40).contains(&name.chars().count()) && !rules.is_empty() => {
                [Message::verbatim(name), Message::verbatim(shortened(rules, 160))]
            }
            _ => [m!("script-title"), m!("script-no-summary")],
        };
        [name, if method == Method::Misere { m!("script-misere", rules = rules) } else { rules }]
    }

    /// A comment that begins `Rules:` has what one line has no room for.
    fn full_rules(case: &ScriptCase, method: Method) -> Vec<Message> {
        let [_, summary] = Self::heading(case, Method::Search);
        let lines = case.source.lines().skip_while(|line| !line.starts_with(RULES));
        let lines = lines.map_while(|line| line.strip_prefix(RULES).or(line.strip_prefix("//")));
        let more: Vec<_> = lines.map(str::trim).take_while(|line| !line.is_empty()).collect();
        let more = (!more.is_empty()).then(|| Message::verbatim(more.join(" ")));
        let swap = (method == Method::Misere).then(|| m!("script-swapped"));
        [summary].into_iter().chain(more).chain(swap).collect()
    }

    fn problem(case: &ScriptCase, method: Method, monitor: &Monitor) -> Result<Problem, Halt> {
        let starts = Starts { table: None, has_start: true, chosen: case.settings.start.clone() };
        Ok(case.problem(starts, method, monitor)?.0)
    }

    fn table_problem(
        case: &ScriptCase,
        method: Method,
        extent: Extent,
        has_start: bool,
        monitor: &Monitor,
    ) -> Result<(Problem, Layout), Halt> {
        let starts = Starts { table: Some(extent), has_start, chosen: case.settings.start.clone() };
        case.problem(starts, method, monitor)
    }

    fn usual_method(case: &ScriptCase) -> Method {
        if case.outline.calls_built_in("parts") { Method::Grundy } else { Method::Search }
    }

    /// Without `result` the last move wins, and a table can have Grundy values.
    fn first_plan(case: &ScriptCase) -> Plan {
        let table = case.outline.defines("position_at").then(Extent::default);
        let has_values = table.is_some() && !case.outline.defines("result");
        let method = if has_values { Method::Grundy } else { <Self as Game>::usual_method(case) };
        Plan { table, ..Plan::new(method, Scope::All) }
    }

    fn topics(case: &ScriptCase) -> &'static [Topic] {
        match (case.outline.calls_built_in("parts"), case.outline.defines("factors")) {
            (true, true) => &[Topic::SumTheorem, Topic::NimProducts],
            (true, false) => &[Topic::SumTheorem],
            (false, _) => &[],
        }
    }

    fn settings(case: &ScriptCase) -> Option<&Settings> {
        Some(&case.settings)
    }

    fn with_settings(case: &ScriptCase, settings: Settings) -> Option<ScriptCase> {
        Some(case.with(settings))
    }

    fn offer(case: &ScriptCase) -> Offer {
        locked(&case.offer).clone()
    }

    fn parameters(case: &ScriptCase, monitor: &Monitor) -> Result<Vec<Parameter>, Halt> {
        Ok(Worker::load(case.script(), true, monitor)?.declared.parameters.clone())
    }

    fn own_judge(case: &ScriptCase) -> Option<Arc<dyn OwnJudge>> {
        let parameters = case.settings.judge_parameters().clone();
        let script = worker::Script { source: case.source.to_string(), parameters };
        let judge = ScriptJudge::new(script, case.outline.defines("generate"));
        case.outline.defines("judge").then(|| Arc::new(judge) as _)
    }

    fn write_plain(case: &ScriptCase, _extension: &str) -> Result<Written, Message> {
        let omitted = (case.settings != Settings::default()).then_some(m!("omitted-settings"));
        Ok(Written { omitted: Vec::from_iter(omitted), ..case.to_string().into() })
    }

    fn read_batch(text: &str) -> Result<Batch<ScriptCase>, TextError> {
        Self::read(&without_heading(text)).map(Batch::from)
    }
}
