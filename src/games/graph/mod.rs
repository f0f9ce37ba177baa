//! Any graph as a game: a token stands on a node, and a move takes it along an arrow.

mod generate;
mod judge;
mod look;

use std::sync::Arc;

use emath::Rect;
use indexmap::IndexSet;

use crate::{
    boards::{
        Edit, Editor, Unfinished,
        graph::{Drawing, Sketch, dot, edge_list, is_undirected},
    },
    contract::{Bug, Game, JudgeInputs, Measure, PlainFiles, Problem, Profile, Snippets, Written},
    draw::Canvas,
    model::{Halt, Monitor, Outcome},
    playback::{Method, Plan, Scope},
    text::{Message, TextError, m},
};

pub struct Graph;

fn read_sketch(text: &str) -> Result<Sketch, TextError> {
    if dot::recognises(text) { dot::read(text) } else { edge_list::read(text) }
}

impl Game for Graph {
    type Setup = Drawing;

    const PROFILE: Profile = Profile {
        id: "graph",
        name: &m!("graph-name"),
        rules: &[m!("graph-rule-turns"), m!("graph-rule-ending"), m!("graph-rule-tokens")],
        editing_help: &[m!("graph-editing-draw"), m!("graph-editing-change")],
        methods: &[Method::Search, Method::Grundy],
        blank: "digraph { a [pos=\"100,-165\"] }",
        examples: &[
            include_str!("../../../assets/examples/graph/blackboard.retro"),
            include_str!("../../../assets/examples/graph/cycle.retro"),
            include_str!("../../../assets/examples/graph/marked.retro"),
            include_str!("../../../assets/examples/graph/endless.retro"),
            include_str!("../../../assets/examples/graph/mex.retro"),
            include_str!("../../../assets/examples/graph/progress.retro"),
            include_str!("../../../assets/examples/graph/infinite.retro"),
            include_str!("../../../assets/examples/graph/tokens.retro"),
        ],
        files: PlainFiles {
            extensions: &["dot", "gv", "in"],
            other_extension: |text| (!dot::recognises(text)).then_some("in"),
            is_plainly: |text| dot::recognises(text) && !is_undirected(text),
            recognises: |_, lines| edge_list::recognises(lines),
            declared_encoding: |text| dot::recognises(text).then(|| dot::charset(text))?,
            ..PlainFiles::USUAL
        },
        measures: &[Measure { name: m!("measure-nodes"), usual: 7, range: 2..=20 }],
        bugs: &[
            Bug::STACK,
            Bug::LOSER_HURRIES,
            Bug::QUEUED_TWICE,
            Bug::CYCLE_IS_DRAW,
            Bug::CUT_OFF,
            Bug::TWO_PASS,
        ],
        dump_snippets: Some(Snippets {
            cpp: include_str!("../../../assets/snippets/graph.cpp"),
            python: include_str!("../../../assets/snippets/graph.py"),
        }),
        ..Profile::USUAL
    };

    const JUDGE: Option<&'static dyn JudgeInputs<Drawing>> = Some(&judge::GraphJudge);

    fn read(text: &str) -> Result<Drawing, TextError> {
        read_sketch(text).map(Drawing::new)
    }

    fn size(graph: &Drawing) -> Message {
        graph.size()
    }

    fn problem(graph: &Drawing, _method: Method, _monitor: &Monitor) -> Result<Problem, Halt> {
        let sketch = graph.sketch();
        Ok(Problem::stored(Arc::new(sketch.digraph()), sketch.tokens[0], Arc::new(graph.clone())))
    }

    fn heading(graph: &Drawing, _method: Method) -> [Message; 2] {
        let is_sum = graph.sketch().tokens.len() > 1;
        [m!("graph-title"), if is_sum { m!("graph-summary-tokens") } else { m!("graph-summary") }]
    }

    /// The search follows one token, so only Grundy values decide a sum of several.
    fn first_plan(graph: &Drawing) -> Plan {
        let Sketch { tokens, results, .. } = graph.sketch();
        let has_values = || results.iter().flatten().all(|&result| result == Outcome::Loss);
        let is_sum = tokens.len() > 1 && has_values();
        Plan::new(if is_sum { Method::Grundy } else { Method::Search }, Scope::All)
    }

    fn draw(graph: &Drawing, canvas: &mut dyn Canvas, rect: Rect) {
        if let Some(network) = graph.laid_out() {
            network.cropped(rect).draw_plain(canvas);
        }
    }

    fn check(graph: &Drawing) -> Result<(), Unfinished> {
        if graph.sketch().results.is_empty() {
            return Err(Unfinished { cause: m!("graph-no-node"), cell: None });
        }
        Ok(())
    }

    fn warnings(graph: &Drawing) -> Vec<Message> {
        graph.sketch().warnings.clone()
    }

    fn had_extras(graph: &Drawing) -> bool {
        graph.sketch().had_extras
    }

    fn editor(graph: &Drawing) -> Editor<'_> {
        Editor::Drawing(graph)
    }

    fn edited(_graph: &Drawing, edit: Edit) -> Option<Drawing> {
        if let Edit::Drawing(edited) = edit { Some(edited) } else { None }
    }

    fn prepare(graph: &Drawing) {
        graph.lay_out();
    }

    fn measure(graph: &Drawing) -> Vec<usize> {
        vec![graph.sketch().results.len()]
    }

    fn random(_like: &Drawing, size: &[usize], rng: &mut fastrand::Rng) -> Option<Drawing> {
        Some(Drawing::new(generate::random(size[0] as u32, rng)))
    }

    fn write_plain(graph: &Drawing, extension: &str) -> Result<Written, Message> {
        let sketch = graph.sketch();
        if extension == "in" {
            edge_list::write(sketch, sketch.list_form)
        } else {
            Ok(dot::write(sketch).into())
        }
    }

    /// A document doubles each backslash in a name.
    fn read_saved(text: &str) -> Result<Drawing, TextError> {
        let mut sketch = read_sketch(text)?;
        if text.contains("\\\\") {
            sketch.edit_names(|names| {
                let halved: IndexSet<_> =
                    names.iter().map(|name| name.replace("\\\\", "\\")).collect();
                if halved.len() == names.len() {
                    *names = halved.into_iter().collect();
                }
            });
        }
        Ok(Drawing::new(sketch))
    }

    fn saved_text(graph: &Drawing) -> String {
        graph.saved_text()
    }
}
