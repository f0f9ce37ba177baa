//! Finding where a function changes a top-level value. It changes only a copy, so it is warned.

use std::collections::{HashMap, HashSet};

use rhai::{
    AST, ASTFlags, ASTNode, Dynamic, Expr, FnCallExpr, FnPtr, ImmutableString, Position, Stmt,
};

use super::{
    top_level::TopLevel,
    walk::{root, walk},
};

const MOST_WARNINGS: usize = 20;
const THIS: &str = "this";

/// The built-in functions that change their first argument. `split` does so only to an array.
#[rustfmt::skip]
const CHANGING: [&str; 34] = [
    "append", "chop", "clear", "crop", "dedup", "drain", "fill_with", "insert", "make_lower",
    "make_upper", "mixin", "pad", "pop", "push", "remove", "replace", "retain", "reverse", "set",
    "set_bit", "set_bits", "set_tag", "shift", "sort", "sort_by", "sort_desc", "splice", "take",
    "trim", "truncate", "write_ascii", "write_be", "write_le", "write_utf8",
];

#[derive(Clone)]
pub struct Write {
    pub variable: ImmutableString,
    pub position: Position,
}

/// What one function does with `this` and with the variables that are not its own.
#[derive(Default)]
struct Body {
    assignments: Vec<Write>,
    /// Each call on one, and whether that is on the whole of it.
    calls: Vec<(Write, FnCallExpr, bool)>,
    /// Each closure's name, with those that it captures.
    closures: Vec<(String, HashSet<ImmutableString>)>,
    /// Each variable of its own that is defined as a closure, with the closure's name.
    kept_closures: Vec<(ImmutableString, String)>,
}

/// In the order of the source.
pub fn to_top_level(ast: &AST, top_level: &TopLevel) -> Vec<Write> {
    let mut bodies = HashMap::<String, Body>::new();
    for function in ast.iter_fn_def() {
        let body = bodies.entry(function.name.to_string()).or_default();
        walk(function, |path| body.note(path));
    }
    let functions = Functions { bodies, top_level };
    // A closure is reached through the function that it stands in. One at the top level captures
    // the value itself.
    let named = functions.bodies.keys().filter(|name| rhai::is_valid_function_name(name));
    let mut writes: Vec<_> = named.flat_map(|name| functions.writes(name)).collect();
    writes.retain(|write| top_level.get(&write.variable).is_some());
    writes.sort_by_key(|write| write.position);
    writes.dedup_by_key(|write| write.position);
    writes.truncate(MOST_WARNINGS);
    writes
}

struct Functions<'script> {
    bodies: HashMap<String, Body>,
    top_level: &'script TopLevel,
}

impl Functions<'_> {
    fn writes(&self, function: &str) -> Vec<Write> {
        let Some(body) = self.bodies.get(function) else { return Vec::new() };
        let calls = body.calls.iter().filter(|(write, call, is_whole)| {
            let is_array = || self.top_level.get(&write.variable).is_some_and(|own| own.is_array());
            self.changes(call, &mut HashSet::new())
                || (self.kept_functions(body, &write.variable, call).into_iter())
                    .any(|function| self.changes_this(function, &mut HashSet::new()))
                || (call.name == "split" && *is_whole && is_array())
        });
        let in_closures = body.closures.iter().flat_map(|(closure, captured)| {
            self.writes(closure).into_iter().filter(|write| captured.contains(&write.variable))
        });
        let own = body.assignments.iter().chain(calls.map(|(write, ..)| write));
        own.cloned().chain(in_closures).collect()
    }

    /// Those that a call on `receiver` finds in its properties, or is given through variables.
    fn kept_functions(&self, body: &Body, receiver: &str, call: &FnCallExpr) -> Vec<String> {
        let mut functions = Vec::new();
        if let Some(mut receiver) = self.top_level.get(receiver) {
            receiver.deep_scan(|value| {
                let map = value.as_map_ref().ok();
                functions.extend(map.and_then(|map| function_name(map.get(&*call.name)?)));
            });
        }
        for argument in &call.args {
            let Expr::Variable(variable, ..) = argument else { continue };
            let kept = body.kept_closures.iter().filter(|(name, _)| *name == variable.1);
            functions.extend(kept.map(|(_, closure)| closure.clone()));
            let value = outer(argument).and_then(|_| self.top_level.get(&variable.1));
            functions.extend(value.as_ref().and_then(function_name));
        }
        functions
    }

    /// Whether a call changes what it is made on: by itself, or through a closure that it is given.
    fn changes(&self, call: &FnCallExpr, seen: &mut HashSet<String>) -> bool {
        let name = call.name.to_string();
        let is_built_in = !self.bodies.contains_key(&name);
        (is_built_in && CHANGING.contains(&&*name))
            || (call.args.iter().filter_map(closure_name).chain([name]))
                .any(|function| self.changes_this(function, seen))
    }

    fn changes_this(&self, function: String, seen: &mut HashSet<String>) -> bool {
        let Some(body) = self.bodies.get(&function).filter(|_| seen.insert(function)) else {
            return false;
        };
        let is_this = |write: &Write| write.variable == THIS;
        body.assignments.iter().any(is_this)
            || body.calls.iter().any(|(write, call, _)| is_this(write) && self.changes(call, seen))
    }
}

impl Body {
    /// Looks at the last node of `path`.
    fn note(&mut self, path: &[ASTNode<'_>]) {
        match path {
            [.., ASTNode::Stmt(Stmt::Var(definition, ..))] => {
                let closure = closure_name(&definition.1);
                self.kept_closures.extend(closure.map(|own| (definition.0.name.clone(), own)));
            }
            [.., ASTNode::Stmt(Stmt::Assignment(assignment))] => {
                self.assignments.extend(outer(root(&assignment.1.lhs)));
            }
            [.., ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _))] => {
                let Some((first, rest)) = call.args.split_first() else { return };
                if let Some(closure) = closure_name(first).filter(|_| call.name == "curry") {
                    let captured = rest.iter().filter_map(outer).map(|write| write.variable);
                    self.closures.push((closure, captured.collect()));
                }
                // Only a built-in function is given its first argument itself, as in `push(a, 1)`.
                let is_changing = CHANGING.contains(&call.name.as_str());
                let write = outer(first).filter(|_| is_changing);
                self.calls.extend(write.map(|write| (write, (**call).clone(), true)));
            }
            [.., ASTNode::Expr(parent), ASTNode::Expr(chain)]
                if link(parent)
                    .and_then(|(_, rest)| rest)
                    .is_some_and(|rest| std::ptr::eq(rest, *chain)) => {}
            [.., ASTNode::Expr(chain)] => self.calls.extend(first_method(chain)),
            _ => {}
        }
    }
}

/// The first part of a chain such as `a[0].b.push(1)`, and the rest of it, if that goes on.
fn link(chain: &Expr) -> Option<(&Expr, Option<&Expr>)> {
    let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = chain else { return None };
    Some((&pair.lhs, (!flags.contains(ASTFlags::BREAK)).then_some(&pair.rhs)))
}

/// Any later method is called on what this one returns.
fn first_method(chain: &Expr) -> Option<(Write, FnCallExpr, bool)> {
    let (root, mut rest) = link(chain)?;
    let (write, mut is_whole) = (outer(root)?, true);
    loop {
        let step;
        (step, rest) = link(rest?).unwrap_or((rest?, None));
        if let Expr::MethodCall(call, _) = step {
            return Some((write, (**call).clone(), is_whole));
        }
        is_whole = false;
    }
}

/// `this`, or a variable that the function has not declared.
fn outer(expression: &Expr) -> Option<Write> {
    let variable = match expression {
        Expr::Variable(variable, ..) if variable.0.is_none() => variable.1.clone(),
        Expr::ThisPtr(_) => THIS.into(),
        _ => return None,
    };
    Some(Write { variable, position: expression.start_position() })
}

fn function_name(value: &Dynamic) -> Option<String> {
    Some(value.read_lock::<FnPtr>()?.fn_name().to_owned())
}

/// A closure that captures variables is a block, which ends by handing them to it with `curry`.
fn closure_name(expression: &Expr) -> Option<String> {
    let curried =
        |call: &FnCallExpr| closure_name(call.args.first().filter(|_| call.name == "curry")?);
    match expression {
        Expr::DynamicConstant(value, _) => function_name(value),
        Expr::FnCall(call, _) => curried(call),
        Expr::Stmt(block) => match block.statements().last()? {
            Stmt::FnCall(call, _) => curried(call),
            Stmt::Expr(last) => closure_name(last),
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rhai::{Dynamic, Engine, Scope};

    use super::*;

    /// Every built-in function is tried on each kind of value, to see which ones change it.
    #[test]
    fn the_list_has_exactly_the_built_in_functions_that_change_a_value() {
        let engine = Engine::new();
        let name = |function: rhai::FuncInfo<'_>| Some(function.metadata.name.to_string());
        let names: BTreeSet<_> = engine.collect_fn_metadata(None, name, true).into_iter().collect();
        let values = ["[1, 3, 3, 2]", "\" aB \"", "#{a: 1}", "blob(9, 7)", "4"];
        let arguments = [
            "",
            "1",
            "9, 1",
            "0, 1",
            "0, true",
            "0, 1, 1",
            "[5]",
            "0, 1, [5]",
            "0, 1, \"z\"",
            "\"a\", \"b\"",
            "#{b: 2}",
            "|a, b| a - b",
        ];
        let changes = |name: &str, value: &str, arguments: &str| {
            let (scope, before) = (&mut Scope::new(), engine.eval::<Dynamic>(value).unwrap());
            scope.push_dynamic("value", before.clone());
            let look = |value: &Dynamic| format!("{value:?} {}", value.tag());
            engine.run_with_scope(scope, &format!("value.{name}({arguments})")).is_ok()
                && look(scope.get("value").unwrap()) != look(&before)
        };
        let changing = names.iter().filter(|name| {
            !["sleep", "print", "debug", "split"].contains(&name.as_str())
                && rhai::is_valid_function_name(name)
                && values.iter().any(|value| arguments.iter().any(|own| changes(name, value, own)))
        });
        assert_eq!(changing.collect::<Vec<_>>(), CHANGING);
    }
}
