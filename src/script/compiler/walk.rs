//! Reading a script's syntax tree. Rhai shows the body of a function only to a walk.

use std::sync::Arc;

use rhai::{AST, ASTNode, Expr, Module, ScriptFuncDef, Stmt};

/// `visit` is given the path to each node.
pub fn walk(function: &Arc<ScriptFuncDef>, mut visit: impl FnMut(&[ASTNode<'_>])) {
    let mut module = Module::new();
    module.set_script_fn(function.clone());
    AST::new_from_module(module).walk(&mut |path| {
        visit(path);
        true
    });
}

/// The first part of a chain such as `a.b[0]`, or any other expression itself.
pub fn root(expression: &Expr) -> &Expr {
    if let Expr::Dot(pair, ..) | Expr::Index(pair, ..) = expression {
        &pair.lhs
    } else {
        expression
    }
}

pub fn statements_of(function: &Arc<ScriptFuncDef>) -> Vec<Stmt> {
    let mut statements = Vec::new();
    walk(function, |path| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
    });
    statements
}

/// Whether the script has a call of `print` or `debug`.
pub fn prints(ast: &AST) -> bool {
    !ast.walk(&mut |path| match path.last() {
        Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) => {
            !["print", "debug"].contains(&&*call.name)
        }
        _ => true,
    })
}

pub fn is_identifier(name: &str) -> bool {
    rhai::is_valid_identifier(name)
}
