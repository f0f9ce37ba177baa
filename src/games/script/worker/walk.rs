//! Reading the body of a script's function, which Rhai shows only to a walk.

use std::sync::Arc;

use rhai::{AST, ASTNode, Module, ScriptFuncDef};

/// `visit` is given the path to each node.
pub fn walk(function: &Arc<ScriptFuncDef>, mut visit: impl FnMut(&[ASTNode<'_>])) {
    let mut module = Module::new();
    module.set_script_fn(function.clone());
    AST::new_from_module(module).walk(&mut |path| {
        visit(path);
        true
    });
}
