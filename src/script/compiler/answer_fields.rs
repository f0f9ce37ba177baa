//! Finding a field that an answer of `solve` does not have. Rhai reads it as `()`, so the judge would
//! run, and a right program would be blamed.

use std::collections::HashMap;

use rhai::{AST, ASTNode, Expr, ImmutableString, Position, Stmt};

use super::walk::{root, walk};

/// The first field outside `keys` that is read from a call of `solve`, or from a variable that can
/// only hold an answer.
pub fn unknown_field(ast: &AST, keys: &[&str]) -> Option<(ImmutableString, Position)> {
    if ast.iter_functions().any(|function| function.name == "solve") {
        return None;
    }
    let found = ast.iter_fn_def().flat_map(|function| {
        let mut uses = Uses::default();
        function.params.iter().for_each(|name| uses.bind(name, false));
        walk(function, |path| uses.note(path));
        uses.unknown(keys)
    });
    found.min_by_key(|&(_, at)| at)
}

/// Those of one function.
#[derive(Default)]
struct Uses {
    /// Whether each variable of this name is an answer that is only read.
    are_answers: HashMap<ImmutableString, bool>,
    /// Each field, with the variable that it is read from, or none for a call of `solve`.
    reads: Vec<(Option<ImmutableString>, ImmutableString, Position)>,
}

fn is_solve(expression: &Expr) -> bool {
    matches!(expression, Expr::FnCall(call, _) if call.name == "solve")
}

impl Uses {
    fn bind(&mut self, name: &ImmutableString, is_answer: bool) {
        *self.are_answers.entry(name.clone()).or_insert(true) &= is_answer;
    }

    fn bind_otherwise(&mut self, variable: &Expr) {
        if let Expr::Variable(variable, ..) = variable {
            self.bind(&variable.1, false);
        }
    }

    /// Looks at the last node of `path`.
    fn note(&mut self, path: &[ASTNode<'_>]) {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Var(own, ..))) => self.bind(&own.0.name, is_solve(&own.1)),
            Some(ASTNode::Stmt(Stmt::For(own, _))) => self.bind(&own.0.name, false),
            Some(ASTNode::Stmt(Stmt::Assignment(own))) => self.bind_otherwise(root(&own.1.lhs)),
            Some(ASTNode::Stmt(Stmt::FnCall(call, _))) => {
                call.args.iter().take(1).for_each(|first| self.bind_otherwise(first));
            }
            Some(ASTNode::Expr(Expr::Dot(pair, ..))) => match (&pair.lhs, root(&pair.rhs)) {
                (Expr::Variable(own, ..), Expr::Property(field, at)) => {
                    self.reads.push((Some(own.1.clone()), field.2.clone(), *at));
                }
                (call, Expr::Property(field, at)) if is_solve(call) => {
                    self.reads.push((None, field.2.clone(), *at));
                }
                // A method may add fields.
                (receiver, _) => self.bind_otherwise(receiver),
            },
            _ => {}
        }
    }

    fn unknown(mut self, keys: &[&str]) -> Vec<(ImmutableString, Position)> {
        self.reads.retain(|(variable, field, _)| {
            let is_answer = |own| self.are_answers.get(own) == Some(&true);
            variable.as_ref().is_none_or(is_answer) && !keys.contains(&field.as_str())
        });
        self.reads.into_iter().map(|(_, field, at)| (field, at)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_field_that_cannot_be_there_is_found() {
        for (body, field) in [
            ("solve(1).outcom", Some("outcom")),
            ("if solve(1, #{}).winner.len() > 1 { 1 }", Some("winner")),
            ("let a = solve(1); a.grundy + a.plies", Some("plies")),
            ("let a = solve(1); a.outcome.len + a.distance", None),
            ("let a = solve(1); a.mine = 1; a.mine", None),
            ("let a = solve(1); a.set(\"mine\", 1); a.mine", None),
            ("let a = solve(1); set(a, \"mine\", 1); a.mine", None),
            ("let a = solve(1); for a in [#{}] { a.mine }", None),
            ("let b = input.mine; let input = solve(1);", None),
            ("solve(1).mine } fn solve(n) { #{mine: n}", None),
        ] {
            let ast = rhai::Engine::new().compile(format!("fn judge(input) {{ {body} }}")).unwrap();
            let unknown = unknown_field(&ast, &["distance", "grundy", "outcome"]);
            assert_eq!(unknown.map(|(name, _)| name).as_deref(), field, "{body}");
        }
    }
}
