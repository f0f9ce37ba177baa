//! Rhai's functions cannot see what the top level defines, which surprises everyone. Here they can.
//!
//! While the top level runs, they can change its variables too. When it ends, all become constants.
//! A position's moves then depend on the position alone, whatever the order of the calls and
//! whichever thread makes them.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use rhai::{AST, Dynamic, Engine, EvalAltResult, Module, NativeCallContext, Position};

use crate::{
    model::locked,
    script::{
        call::{Fallible, at_call, refusal},
        compiler::DEFINE,
        meter::Meter,
    },
};

/// Each value is shared with the top level's own variable.
#[derive(Clone, Default)]
pub struct TopLevel(Arc<Mutex<BTreeMap<String, Dynamic>>>);

impl TopLevel {
    /// Runs the top level of a translation, and leaves `engine` able to find its values.
    pub fn run(engine: &mut Engine, ast: &AST, meter: &Arc<Meter>) -> Fallible<Self> {
        // A limit that is spelt out holds from the first line, and a computed one from its own.
        for (name, _, value) in ast.iter_literal_variables(true, false) {
            meter.define(name, &value).map_err(refusal)?;
        }
        let top_level = Self::default();
        top_level.note_definitions(engine, meter.clone());
        top_level.answer_look_ups(engine);
        engine.run_ast(ast)?;

        // A guess has a top level too, which defines nothing for the script.
        engine.register_fn(DEFINE, |_: &mut Dynamic, _: &str| ());
        let mut global = Module::new();
        for (name, variable) in locked(&top_level.0).iter_mut() {
            freeze(variable);
            global.set_var(name, variable.clone());
        }
        engine.register_static_module("global", global.into());
        Ok(top_level)
    }

    pub fn get(&self, name: &str) -> Option<Dynamic> {
        locked(&self.0).get(name).map(Dynamic::flatten_clone)
    }

    fn note_definitions(&self, engine: &mut Engine, meter: Arc<Meter>) {
        let variables = self.0.clone();
        let define = move |context: NativeCallContext<'_>, variable: &mut Dynamic, name: &str| {
            let limit = if variable.is_read_only() { meter.define(name, variable) } else { Ok(()) };
            *variable = variable.take().into_shared();
            locked(&variables).insert(name.to_owned(), variable.clone());
            at_call(&context, limit)
        };
        engine.register_fn(DEFINE, define);
    }

    /// Rhai finds a function's own variables by index, and any other by name.
    fn answer_look_ups(&self, engine: &mut Engine) {
        let variables = self.0.clone();
        #[expect(deprecated, reason = "Rhai marks it as liable to change, not as on its way out")]
        engine.on_var(move |name, index, context| {
            if index > 0 || context.scope().contains(name) {
                return Ok(None);
            }
            match locked(&variables).get(name) {
                Some(variable) if variable.is_locked() => {
                    Err(EvalAltResult::ErrorDataRace(name.to_owned(), Position::NONE).into())
                }
                variable => Ok(variable.cloned()),
            }
        });
    }
}

/// Makes a shared variable a constant, with all that its closures have captured.
fn freeze(variable: &mut Dynamic) {
    // The variable is empty meanwhile, so a closure that has captured itself leads no further.
    let Some(mut value) = variable.write_lock::<Dynamic>().map(|mut value| value.take()) else {
        return;
    };
    value.deep_scan(|part| {
        if part.is_shared() {
            freeze(part);
        }
    });
    if let Some(mut empty) = variable.write_lock::<Dynamic>() {
        *empty = value.into_read_only();
    }
}
