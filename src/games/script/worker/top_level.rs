//! Rhai's functions cannot see what the top level defines, which surprises everyone. Here they can.
//!
//! Each use gets a copy, so no call can change what another sees. A position's moves then depend
//! on the position alone, whatever the order of the calls and whichever thread makes them.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use rhai::{
    AST, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Module, Namespace, Scope, Stmt,
};

use super::{call::refusal, meter::Meter};
use crate::solve::locked;

/// Marks the copies, to tell one that a closure has captured from a local variable of that name.
const COPY: i32 = i32::MIN;

type Fallible<T> = Result<T, Box<EvalAltResult>>;

#[derive(Clone, Default)]
pub struct TopLevel(Arc<Mutex<BTreeMap<String, Dynamic>>>);

impl TopLevel {
    /// Runs the top level, and leaves `engine` able to find its values.
    pub fn run(engine: &mut Engine, ast: &AST, meter: &Arc<Meter>) -> Fallible<Self> {
        // A limit that is spelt out holds from the first line, and a computed one from its own.
        for (name, _, value) in ast.iter_literal_variables(true, false) {
            define_limit(meter, name, &value)?;
        }
        let top_level = Self::default();
        let (known, meter) = (top_level.clone(), meter.clone());
        on_look_up_by_name(engine, move |name, mut context| match context.call_level() {
            0 => known.note(name, context.scope_mut(), &meter).map(|()| None),
            _ => Ok(known.copy_for(name, context.scope())),
        });
        let mut scope = Scope::new();
        engine.run_ast_with_scope(&mut scope, &naming_each_definition(ast))?;

        let known = top_level.clone();
        on_look_up_by_name(engine, move |name, context| Ok(known.copy_for(name, context.scope())));
        let mut global = Module::new();
        for (name, _, value) in scope.iter() {
            global.set_var(name, value);
        }
        engine.register_static_module("global", global.into());
        Ok(top_level)
    }

    pub fn get(&self, name: &str) -> Option<Dynamic> {
        locked(&self.0).get(name).map(Dynamic::flatten_clone)
    }

    /// A closure may hold variables that its calls share.
    pub fn has_closures(&self) -> bool {
        fn holds(value: &Dynamic) -> bool {
            value.is_fnptr()
                || value.as_array_ref().is_ok_and(|items| items.iter().any(holds))
                || value.as_map_ref().is_ok_and(|map| map.values().any(holds))
        }
        locked(&self.0).values().any(holds)
    }

    fn note(&self, name: &str, scope: &mut Scope<'_>, meter: &Meter) -> Fallible<()> {
        let value = if let Some(variable) = scope.get_mut(name) {
            // Shared, since the top level may go on to change it.
            *variable = variable.take().into_shared();
            variable.clone()
        } else if let Some(constant) = scope.get(name) {
            define_limit(meter, name, constant)?;
            constant.clone()
        } else {
            return Ok(());
        };
        locked(&self.0).insert(name.to_owned(), value);
        Ok(())
    }

    fn copy_for(&self, name: &str, locals: &Scope<'_>) -> Option<Dynamic> {
        if locals.get(name).is_some_and(|local| local.tag() != COPY) {
            return None;
        }
        // Rhai would refuse a write to a plain value, and a script that only caches must still run.
        let mut copy = self.get(name)?.into_shared();
        copy.set_tag(COPY);
        Some(copy)
    }
}

/// Rhai finds a function's own variables by index, and any other by name.
fn on_look_up_by_name(
    engine: &mut Engine,
    find: impl Fn(&str, EvalContext) -> Fallible<Option<Dynamic>> + Send + Sync + 'static,
) {
    #[expect(deprecated, reason = "Rhai marks it as liable to change, not as on its way out")]
    engine.on_var(
        move |name, index, context| if index == 0 { find(name, context) } else { Ok(None) },
    );
}

fn define_limit(meter: &Meter, name: &str, value: &Dynamic) -> Fallible<()> {
    meter.define(name, value).map_err(refusal)
}

/// Follows each definition with a look-up by name, which is the only way to see its value in time.
fn naming_each_definition(ast: &AST) -> AST {
    let statements = ast.statements().iter().flat_map(|statement| {
        let look_up = if let Stmt::Var(definition, ..) = statement {
            let variable = (None, definition.0.name.clone(), Namespace::NONE, 0);
            Some(Stmt::Expr(Expr::Variable(variable.into(), None, definition.0.pos).into()))
        } else {
            None
        };
        std::iter::once(statement.clone()).chain(look_up)
    });
    AST::new(statements, ast.shared_lib().clone())
}
