//! Translating expressions. Each is written so that it can stand as any operand.

use std::fmt::Write;

use rhai::{Dynamic, Expr, FnCallExpr, FnPtr, Position, Stmt};

use super::{Writer, support::BITS};
use crate::script::compiler::chain::Chain;

fn escaped(letters: impl IntoIterator<Item = char>) -> String {
    let mut text = String::new();
    for letter in letters {
        if letter.is_ascii_alphanumeric() {
            text.push(letter);
        } else {
            write!(text, "\\U{:08x}", u32::from(letter)).ok();
        }
    }
    text
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text.chars()))
}

fn literal(value: &Dynamic) -> String {
    if let Ok(text) = value.as_immutable_string_ref() {
        quoted(&text)
    } else if let Ok(letter) = value.as_char() {
        format!("'{}'", escaped([letter]))
    } else if let Ok(number) = value.as_float() {
        format!("({number:?})")
    } else {
        format!("({value:?})")
    }
}

impl Writer<'_> {
    pub(super) fn expression(&mut self, expression: &Expr) {
        let at = expression.position();
        match expression {
            Expr::Variable(variable, ..) if variable.2.is_empty() => self.put_at(at, &variable.1),
            Expr::Variable(variable, ..) => {
                let name = format!("{}::{}", variable.2, variable.1);
                self.put_at(expression.start_position(), &name);
            }
            Expr::ThisPtr(_) => self.put_at(at, "this"),
            Expr::Array(items, _) => {
                self.put_at(at, "[");
                self.list(items, Self::expression);
                self.put("]");
            }
            Expr::Map(entries, _) => {
                self.put_at(at, "(#{");
                self.list(&entries.0, |writer, (key, value)| {
                    writer.put(&format!("{}: ", quoted(&key.name)));
                    writer.expression(value);
                });
                self.put("})");
            }
            Expr::InterpolatedString(pieces, _) => {
                self.put_at(at, "(`");
                for piece in pieces {
                    self.put("${");
                    self.expression(piece);
                    self.put("}");
                }
                self.put("`)");
            }
            Expr::And(terms, _) => self.joined(terms.iter(), " && ", at),
            Expr::Or(terms, _) => self.joined(terms.iter(), " || ", at),
            Expr::Coalesce(terms, _) => self.joined(terms.iter(), " ?? ", at),
            Expr::FnCall(call, _) => self.call(call, at),
            Expr::Index(..) | Expr::Dot(..) => self.chain(&Chain::of(expression)),
            // Rhai makes this of a closure that captures variables.
            Expr::Stmt(block)
                if let [Stmt::Share(captured), Stmt::Expr(curried)] = block.statements()
                    && let Expr::FnCall(curry, _) = &**curried =>
            {
                self.constant(&curry.args[0], captured.len());
            }
            Expr::Stmt(block) => {
                self.put_at(at, "(");
                self.block(block.statements());
                self.put(")");
            }
            _ => self.constant(expression, 0),
        }
    }

    /// A literal or a closure. The variables that a closure captures are its first parameters.
    fn constant(&mut self, expression: &Expr, captured: usize) {
        let value = expression.get_literal_value(None).expect("every other form has been matched");
        let closure = value.read_lock::<FnPtr>().and_then(|pointer| {
            self.script.iter_fn_def().find(|function| function.name == pointer.fn_name())
        });
        let Some(closure) = closure else {
            return self.put_at(expression.position(), &literal(&value));
        };
        self.put_at(
            expression.position(),
            &format!("(|{}| ", closure.params[captured..].join(", ")),
        );
        self.function_body(closure);
        self.put(")");
    }

    fn joined<'e>(
        &mut self,
        terms: impl IntoIterator<Item = &'e Expr>,
        operator: &str,
        at: Position,
    ) {
        for (place, term) in terms.into_iter().enumerate() {
            self.put_at(at, if place == 0 { "(" } else { operator });
            self.expression(term);
        }
        self.put(")");
    }

    pub(super) fn call(&mut self, call: &FnCallExpr, at: Position) {
        let name = call.name.as_str();
        match (&call.args[..], call.is_operator_call()) {
            ([whole, part], true) if name == "contains" => self.joined([part, whole], " in ", at),
            ([left, right], true) => {
                self.put("(");
                self.expression(left);
                self.put_at(at, &format!(" {name} "));
                self.right_operand(Some(name), right);
                self.put(")");
            }
            ([only], true) => {
                self.put_at(at, &format!("({name} "));
                self.expression(only);
                self.put(")");
            }
            _ if !self.defines(name, call.args.len())
                && let Some(chain) = Chain::of_call(call, at) =>
            {
                self.chain(&chain);
            }
            _ => self.function_call(call, at),
        }
    }

    /// Rhai shifts two integers without asking for a registered function, so the distance is given
    /// a type of its own.
    pub(super) fn right_operand(&mut self, operator: Option<&str>, operand: &Expr) {
        if let Some("<<" | ">>") = operator {
            self.put_at(operand.start_position(), &format!("{BITS}("));
            self.expression(operand);
            self.put(")");
        } else {
            self.expression(operand);
        }
    }

    fn function_call(&mut self, call: &FnCallExpr, at: Position) {
        if call.is_qualified() {
            self.put_at(call.namespace.position(), &format!("{}::", call.namespace));
        }
        self.put_at(at, &call.name);
        self.put(if call.capture_parent_scope { "!(" } else { "(" });
        // These two would pass a top-level variable itself. A block gives a copy of it.
        let needs_copies = ["call", "curry"].contains(&call.name.as_str());
        let [before, after] = if needs_copies { ["({ ", " })"] } else { ["", ""] };
        self.list(&call.args, |writer, argument| {
            writer.put(before);
            writer.expression(argument);
            writer.put(after);
        });
        self.put(")");
    }
}
