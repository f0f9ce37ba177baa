//! Chains such as `rows[0].cells.push(1)` and assignments to them, as the compiler and the
//! translation both read them.

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, ImmutableString, OpAssignment, Position};

use super::built_in_effects::{is_calling_back, is_changing};

pub struct Chain<'a> {
    pub root: &'a Expr,
    pub links: Vec<Link<'a>>,
}

pub struct Link<'a> {
    pub step: Step<'a>,
    /// Whether it is written with `?.` or `?[`.
    pub is_optional: bool,
    pub at: Position,
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Index(&'a Expr),
    Property(&'a ImmutableString),
    /// The call, and its arguments apart from the value that it is made on.
    Method(&'a FnCallExpr, &'a [Expr]),
}

impl<'a> Chain<'a> {
    /// Any other expression is a root with no links. Rhai nests a chain to the right, and marks
    /// where an index ends it.
    pub fn of(expression: &'a Expr) -> Self {
        let mut chain = Self { root: expression, links: Vec::new() };
        let mut rest = Some(expression);
        while let Some(node @ (Expr::Index(pair, flags, _) | Expr::Dot(pair, flags, _))) = rest {
            if chain.links.is_empty() {
                chain.root = &pair.lhs;
            }
            let link;
            (link, rest) = match &pair.rhs {
                Expr::Index(next, ..) | Expr::Dot(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                    (&next.lhs, Some(&pair.rhs))
                }
                last => (last, None),
            };
            let step = match (node, link) {
                (Expr::Dot(..), Expr::MethodCall(call, _)) => Step::Method(call, &call.args),
                (Expr::Dot(..), Expr::Property(names, _)) => Step::Property(&names.2),
                (_, index) => Step::Index(index),
            };
            let is_optional = flags.contains(ASTFlags::NEGATED);
            chain.links.push(Link { step, is_optional, at: link.start_position() });
        }
        chain
    }

    /// Reads a built-in call such as `push(rows[0], x)` as `rows[0].push(x)`. Rhai would change a
    /// copy of the row, and of any variable that a function or a closure can see too.
    pub fn of_call(call: &'a FnCallExpr, at: Position) -> Option<Self> {
        let may_change = is_changing(&call.name) || is_calling_back(&call.name);
        if !may_change || call.is_qualified() || call.capture_parent_scope {
            return None;
        }
        let (first, arguments) = call.args.split_first()?;
        let mut chain = Self::of(first);
        if !chain.starts_at_variable() || chain.first_method().is_some() {
            return None;
        }
        chain.links.push(Link { step: Step::Method(call, arguments), is_optional: false, at });
        Some(chain)
    }

    pub fn starts_at_variable(&self) -> bool {
        matches!(self.root, Expr::Variable(..) | Expr::ThisPtr(_))
    }

    /// The place among the links of the only method that can change the root.
    pub fn first_method(&self) -> Option<usize> {
        self.links.iter().position(|link| matches!(link.step, Step::Method(..)))
    }
}

pub struct Assignment<'a> {
    pub target: Chain<'a>,
    /// `+` for `+=`, and none for `=`.
    pub operator: Option<&'static str>,
    pub value: &'a Expr,
    pub at: Position,
}

impl<'a> Assignment<'a> {
    /// Reads `text = text + x` as `text += x`, which does not copy the text.
    pub fn of((kind, BinaryExpr { lhs, rhs }): &'a (OpAssignment, BinaryExpr)) -> Self {
        let target = Chain::of(lhs);
        let operator = kind.get_op_assignment_info().map(|(.., name)| name);
        if let (None, Expr::Variable(variable, ..), Expr::FnCall(sum, at)) = (operator, lhs, rhs)
            && let ("+", [Expr::Variable(first, ..), more]) = (sum.name.as_str(), &sum.args[..])
            && first.1 == variable.1
            && first.2.is_empty()
        {
            return Self { target, operator: Some("+"), value: more, at: *at };
        }
        Self { target, operator, value: rhs, at: kind.position() }
    }
}
