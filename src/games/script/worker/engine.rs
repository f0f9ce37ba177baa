//! A compiled script, with no way to reach files, the network or other programs.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Position, Scope,
    module_resolvers::DummyModuleResolver,
};

use super::{
    call::{definition, placed, refusal},
    comparers,
    message::Reply,
    meter::Meter,
    top_level::TopLevel,
    writes,
};
use crate::{
    games::script::{limits::Limits, position::ScriptPosition},
    model::Outcome,
    solve::Halt,
    text::{Message, Syntax, m, shortened},
};

const MAX_CALL_DEPTH: usize = 64;
const MOST_CELLS_ACROSS: usize = 40;
/// In all. The program that relays it is not under the worker's cap, and nor is the disk.
const MOST_PRINTED_MEBIBYTES: usize = 64;

const RHAI: Syntax = Syntax {
    comments: &[["//", "\n"], ["/*", "*/"]],
    strings: &[("\"", true), ("'", true), ("`", false)],
};

pub struct CompiledScript {
    engine: Engine,
    source: String,
    ast: AST,
    /// As the top level has left them.
    pub limits: Limits,
    meter: Arc<Meter>,
}

fn print(text: &str) {
    static PRINTED: AtomicUsize = AtomicUsize::new(0);
    let (before, most) = (PRINTED.fetch_add(text.len() + 1, Relaxed), MOST_PRINTED_MEBIBYTES << 20);
    let Some(room) = most.checked_sub(before) else { return };
    Reply::Printed(text[..text.floor_char_boundary(room)].to_owned()).send();
    if text.len() >= room {
        Reply::Warning(m!("script-printed-enough", most = MOST_PRINTED_MEBIBYTES)).send();
    }
}

/// Rhai's own limits on size are not set: they measure a whole array at each change to it.
fn sealed_engine(meter: Arc<Meter>) -> Engine {
    let mut engine = Engine::new();
    engine
        .set_module_resolver(DummyModuleResolver)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(128, 128)
        .disable_symbol("eval")
        .on_progress(move |operations| meter.count(operations).then_some(Dynamic::UNIT))
        .on_print(print)
        .on_debug(|text, _, position| print(&format!("{position}: {text}")));
    let refuse = || -> Result<(), Box<EvalAltResult>> { Err(refusal(m!("script-no-sleep"))) };
    engine
        .register_fn("sleep", move |_: i64| refuse())
        .register_fn("sleep", move |_: f64| refuse());
    comparers::register(&mut engine);
    engine
}

impl CompiledScript {
    /// Also runs its top level.
    pub fn compile(source: &str, meter: &Arc<Meter>) -> Result<Self, Halt> {
        let engine = sealed_engine(meter.clone());
        let ast = RHAI.read(source, |source| engine.compile(source)).map_err(|error| {
            Halt::Refused(placed(error.position(), Message::verbatim(error.err_type())))
        })?;
        let (source, limits) = (source.to_owned(), Limits::default());
        let mut script = Self { engine, source, ast, limits, meter: meter.clone() };
        let top_level = TopLevel::run(&mut script.engine, &script.ast, meter);
        let top_level = script.checked(top_level)?;
        script.limits = meter.limits();
        script.check_hooks()?;
        for write in writes::to_top_level(&script.ast, &top_level) {
            let warning = m!("script-write-dropped", name = write.variable.as_str());
            Reply::Warning(placed(write.position, warning)).send();
        }
        Ok(script)
    }

    fn check_hooks(&self) -> Result<(), Halt> {
        for (name, arity, is_needed) in
            [("start", 0, true), ("moves", 1, true), ("result", 1, false), ("grid", 1, false)]
        {
            let is_attempted =
                self.ast.iter_functions().any(|function| function.name.eq_ignore_ascii_case(name));
            if (is_needed || is_attempted) && !self.defines(name, arity) {
                let cause =
                    m!("script-must-define", name = name, parameter = "position".repeat(arity));
                return Err(Halt::Refused(placed(definition(&self.source, name), cause)));
            }
        }
        Ok(())
    }

    pub fn defines(&self, name: &str, arity: usize) -> bool {
        self.ast
            .iter_functions()
            .any(|function| function.name == name && function.params.len() == arity)
    }

    pub fn start(&self) -> Result<ScriptPosition, Halt> {
        self.ask("start", None, |value| ScriptPosition::of(value, self.limits.size))
    }

    /// The outcome for the side to move, if the game is over. The script must define `result`.
    pub fn result(&self, position: &ScriptPosition) -> Result<Option<Outcome>, Halt> {
        self.ask("result", Some(position), |value| {
            let outcome =
                value.as_immutable_string_ref().ok().and_then(|word| Outcome::from_word(&word));
            (outcome.is_some() || value.is_unit())
                .then_some(outcome)
                .ok_or_else(|| wrong(value, m!("script-wants-result")))
        })
    }

    pub fn moves(&self, position: &ScriptPosition) -> Result<Vec<ScriptPosition>, Halt> {
        let size = self.limits.size;
        self.ask("moves", Some(position), |value| {
            let targets =
                value.as_array_ref().map_err(|_| wrong(value, m!("script-wants-positions")))?;
            if targets.len() as u64 > size.value {
                return Err(size.passed(m!("script-too-many-moves", count = targets.len())));
            }
            targets.iter().map(|target| ScriptPosition::of(target, size)).collect()
        })
    }

    /// As much of the picture as is drawn. The script must define `grid`.
    pub fn grid(&self, position: &ScriptPosition) -> Result<Vec<String>, Halt> {
        let clipped = |row: &Dynamic| {
            Some(row.as_immutable_string_ref().ok()?.chars().take(MOST_CELLS_ACROSS).collect())
        };
        self.ask("grid", Some(position), |value| {
            let rows = value.as_array_ref().ok();
            rows.and_then(|rows| rows.iter().take(MOST_CELLS_ACROSS).map(clipped).collect())
                .ok_or_else(|| wrong(value, m!("script-wants-strings")))
        })
    }

    /// Calls a function, and has `read` make sense of what it returns.
    fn ask<T>(
        &self,
        name: &str,
        position: Option<&ScriptPosition>,
        read: impl FnOnce(&Dynamic) -> Result<T, Message>,
    ) -> Result<T, Halt> {
        self.meter.begin(name, position);
        let arguments: Vec<_> = position.map(ScriptPosition::value).into_iter().collect();
        let (options, scope) = (CallFnOptions::new().eval_ast(false), &mut Scope::new());
        let value = self.engine.call_fn_with_options(options, scope, &self.ast, name, arguments);
        read(&self.checked(value)?).map_err(|cause| self.fault(Position::NONE, cause))
    }

    /// Puts Rhai's error, or an overrun that has been swallowed, into our words.
    fn checked<T>(&self, outcome: Result<T, Box<EvalAltResult>>) -> Result<T, Halt> {
        let mut error = match outcome {
            Ok(value) if !self.meter.has_overrun() => return Ok(value),
            Ok(_) => EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE),
            Err(error) => *error,
        };
        let mut position = error.take_position();
        while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
            error = *inner;
            position = error.take_position().or_else(position);
        }
        let limits = self.meter.limits();
        let cause = match error {
            _ if self.meter.has_overrun() => limits
                .operations
                .passed(m!("script-call-too-long", count = limits.operations_per_call())),
            EvalAltResult::ErrorStackOverflow(_) => {
                m!("script-too-deep", most = MAX_CALL_DEPTH.to_string())
            }
            EvalAltResult::ErrorModuleNotFound(..) => m!("script-no-import"),
            EvalAltResult::ErrorAssignmentToConstant(name, _) => m!("script-constant", name = name),
            EvalAltResult::ErrorSystem(_, cause) => {
                cause.downcast().map_or_else(Message::verbatim, |ours| *ours)
            }
            other => Message::verbatim(shortened(&other.to_string(), 300)),
        };
        Err(self.fault(position, cause))
    }

    fn fault(&self, position: Position, cause: Message) -> Halt {
        Halt::Refused(self.meter.call().fault(&self.source, position, cause))
    }
}

fn wrong(value: &Dynamic, wanted: Message) -> Message {
    m!("script-wrong-return", wanted = wanted, found = shortened(&format!("{value:?}"), 40))
}
