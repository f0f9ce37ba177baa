//! A compiled script, with no way to reach files, the network or other programs, and no way to
//! run for ever.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Module, Scope,
    module_resolvers::DummyModuleResolver,
};

use super::{limits::Limits, position::Spot};
use crate::{
    model::Outcome,
    solve::{Cancelled, Expansion, Halt, Monitor},
    text::{Syntax, shortened, t, tell},
};

const MAX_CALL_DEPTH: usize = 64;
/// The clock and the monitor are consulted as a call begins, and then this often.
const CHECK_EVERY: u64 = 256;

const RHAI: Syntax = Syntax {
    comments: &[["//", "\n"], ["/*", "*/"]],
    strings: &[("\"", true), ("'", true), ("`", false)],
};

pub struct Script {
    engine: Engine,
    source: Arc<str>,
    ast: AST,
    pub limits: Limits,
    meter: Arc<Meter>,
}

/// What the engine and its progress callback share.
struct Meter {
    /// Of the call in progress.
    operations: AtomicU64,
    /// `None` once the exploration is over, when neither its monitor nor its deadline counts.
    exploration: Mutex<Option<(Monitor, Instant)>>,
}

impl Meter {
    fn is_past_deadline(&self) -> Result<bool, Cancelled> {
        let Some((monitor, deadline)) = &*locked(&self.exploration) else { return Ok(false) };
        monitor.check().map(|()| Instant::now() > *deadline)
    }
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn placed(position: rhai::Position, cause: &str) -> String {
    match (position.line(), position.position()) {
        (Some(line), column) => t!(
            "text-error",
            line = line.to_string(),
            column = column.unwrap_or(1).to_string(),
            cause = cause
        ),
        (None, _) => cause.to_owned(),
    }
}

fn sealed_engine() -> Engine {
    let mut engine = Engine::new();
    engine
        .set_module_resolver(DummyModuleResolver)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(128, 128)
        .disable_symbol("eval")
        // Standard output is for results.
        .on_print(|text| tell(text))
        .on_debug(|text, _, position| tell(format_args!("{position}: {text}")));
    let refuse = || -> Result<(), Box<EvalAltResult>> { Err(t!("script-no-sleep").into()) };
    engine
        .register_fn("sleep", move |_: i64| refuse())
        .register_fn("sleep", move |_: f64| refuse());
    engine
}

impl Script {
    pub fn compile(source: &Arc<str>, monitor: &Monitor) -> Result<Self, Halt> {
        let mut engine = sealed_engine();
        let ast = RHAI.read(source, |source| engine.compile(source)).map_err(|error| {
            Halt::Refused(placed(error.position(), &error.err_type().to_string()))
        })?;
        let limits = Limits::of(&ast).map_err(Halt::Refused)?;
        let deadline = Instant::now() + Duration::from_secs(limits.seconds.value);
        let meter = Arc::new(Meter {
            operations: AtomicU64::new(0),
            exploration: Mutex::new(Some((monitor.clone(), deadline))),
        });
        let (size, watched) = (limits.size.value as usize, meter.clone());
        engine.set_max_string_size(size).set_max_array_size(size).set_max_map_size(size);
        engine.set_max_operations(limits.operations_per_call()).on_progress(move |operations| {
            watched.operations.store(operations, Ordering::Relaxed);
            let must_stop =
                operations % CHECK_EVERY == 1 && watched.is_past_deadline() != Ok(false);
            must_stop.then_some(Dynamic::UNIT)
        });

        let mut script = Self { engine, source: source.clone(), ast, limits, meter };
        script.share_constants()?;
        for (name, arity, is_needed) in
            [("start", 0, true), ("moves", 1, true), ("result", 1, false), ("grid", 1, false)]
        {
            let is_attempted = script
                .ast
                .iter_functions()
                .any(|function| function.name.eq_ignore_ascii_case(name));
            if (is_needed || is_attempted) && !script.defines(name, arity) {
                let cause =
                    t!("script-must-define", name = name, parameter = "position".repeat(arity));
                return Err(Halt::Refused(script.placed_at_function(name, &cause)));
            }
        }
        Ok(script)
    }

    /// Runs the top level once. Rhai's functions cannot see what it defines, which surprises
    /// everyone, so it is handed to them as constants.
    fn share_constants(&mut self) -> Result<(), Halt> {
        let mut scope = Scope::new();
        self.engine
            .run_ast_with_scope(&mut scope, &self.ast)
            .map_err(|error| self.explain(*error, "", t!("script-top-level")))?;
        let mut constants = Module::new();
        for (name, _, value) in scope.iter() {
            constants.set_var(name, value);
        }
        let constants = Arc::new(constants);
        self.engine
            .register_global_module(constants.clone())
            .register_static_module("global", constants);
        Ok(())
    }

    pub fn defines(&self, name: &str, arity: usize) -> bool {
        self.ast
            .iter_functions()
            .any(|function| function.name == name && function.params.len() == arity)
    }

    /// The operations of the latest call.
    pub fn operations(&self) -> u64 {
        self.meter.operations.load(Ordering::Relaxed)
    }

    /// From now on it is called by the window, which must never wait long.
    pub fn hand_to_window(&mut self) {
        *locked(&self.meter.exploration) = None;
        self.engine.set_max_operations(100_000);
    }

    pub fn start(&self) -> Result<Spot, Halt> {
        self.ask("start", None, |value| Spot::of(&value))
    }

    /// The outcome for the side to move, if the game is over. The script must define `result`.
    pub fn result(&self, spot: &Spot) -> Result<Option<Outcome>, Halt> {
        self.ask("result", Some(spot), |value| {
            let outcome =
                value.as_immutable_string_ref().ok().and_then(|word| Outcome::from_word(&word));
            (outcome.is_some() || value.is_unit())
                .then_some(outcome)
                .ok_or_else(|| wrong(&value, t!("script-wants-result")))
        })
    }

    pub fn moves(&self, spot: &Spot) -> Result<Expansion<Spot>, Halt> {
        self.ask("moves", Some(spot), |value| {
            let targets =
                value.as_array_ref().map_err(|_| wrong(&value, t!("script-wants-positions")))?;
            targets.iter().map(Spot::of).collect::<Result<_, _>>().map(Expansion::Moves)
        })
    }

    /// The script must define `grid`.
    pub fn grid(&self, spot: &Spot) -> Result<Vec<String>, Halt> {
        self.ask("grid", Some(spot), |value| {
            let rows = value
                .as_array_ref()
                .ok()
                .and_then(|rows| rows.iter().map(|row| row.clone().into_string().ok()).collect());
            rows.ok_or_else(|| wrong(&value, t!("script-wants-strings")))
        })
    }

    /// Calls a function, and has `read` make sense of what it returns.
    fn ask<T>(
        &self,
        name: &str,
        spot: Option<&Spot>,
        read: impl FnOnce(Dynamic) -> Result<T, String>,
    ) -> Result<T, Halt> {
        let call = || {
            t!(
                "script-in-call",
                name = name,
                position = spot.map(Spot::to_string).unwrap_or_default()
            )
        };
        let arguments: Vec<_> = spot.map(Spot::value).into_iter().collect();
        let options = CallFnOptions::new().eval_ast(false);
        let value = self.engine.call_fn_with_options(
            options,
            &mut Scope::new(),
            &self.ast,
            name,
            arguments,
        );
        let value = value.map_err(|error| self.explain(*error, name, &call()))?;
        read(value).map_err(|cause| {
            Halt::Refused(
                self.placed_at_function(name, &t!("script-fault", call = call(), cause = &cause)),
            )
        })
    }

    /// Places a fault that has no line of its own, such as a wrong result, at its function.
    fn placed_at_function(&self, name: &str, cause: &str) -> String {
        let is_it = |line: &str| {
            line.split_once("fn ")
                .is_some_and(|(_, rest)| rest.split('(').next().map(str::trim) == Some(name))
        };
        match self.source.lines().position(is_it) {
            Some(index) => {
                t!("text-error", line = (index + 1).to_string(), column = 1, cause = cause)
            }
            None => cause.to_owned(),
        }
    }

    fn explain(&self, mut error: EvalAltResult, function: &str, call: &str) -> Halt {
        let mut position = error.take_position();
        while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
            error = *inner;
            position =
                Some(error.take_position()).filter(|inner| !inner.is_none()).unwrap_or(position);
        }
        if let Err(cancelled) = self.meter.is_past_deadline() {
            return cancelled.into();
        }
        let Limits { operations, seconds, size, .. } = self.limits;
        let cause = match error {
            EvalAltResult::ErrorTooManyOperations(_) => {
                operations.passed(&t!("script-call-too-long", count = self.engine.max_operations()))
            }
            EvalAltResult::ErrorTerminated(..) => {
                seconds.passed(&t!("script-out-of-time", seconds = seconds.value))
            }
            EvalAltResult::ErrorDataTooLarge(..) => size.passed(t!("script-data-too-large")),
            EvalAltResult::ErrorStackOverflow(_) => {
                t!("script-too-deep", most = MAX_CALL_DEPTH.to_string())
            }
            EvalAltResult::ErrorModuleNotFound(..) => t!("script-no-import").to_owned(),
            other => shortened(&other.to_string(), 300),
        };
        let cause = t!("script-fault", call = call, cause = &cause);
        Halt::Refused(if position.is_none() {
            self.placed_at_function(function, &cause)
        } else {
            placed(position, &cause)
        })
    }
}

fn wrong(value: &Dynamic, wanted: &str) -> String {
    t!("script-wrong-return", wanted = wanted, found = shortened(&format!("{value:?}"), 40))
}
