//! Translating what can write to a variable: assignments, and methods that are called on it.
//!
//! Where a chain must be followed more than once, its indices and arguments are first put into
//! variables. As in Rhai, they are all evaluated in order before any of the chain is followed.

use std::ops::Range;

use rhai::Expr;

use super::{
    Writer,
    expressions::quoted,
    support::{CHECK_UNCHANGED, CHECK_WRITABLE, FROM_START, IS_CONSTANT, PACK, SLICE, STORE, TAKE},
};
use crate::script::compiler::{
    built_in_effects::is_calling_back,
    chain::{Assignment, Chain, Link, Step},
};

/// How the indices and arguments of a link are written.
#[derive(Clone, Copy)]
enum Operands {
    InPlace,
    Stored,
}

fn operands<'a>(link: &Link<'a>) -> &'a [Expr] {
    match link.step {
        Step::Index(index) => std::slice::from_ref(index),
        Step::Property(_) => &[],
        Step::Method(_, arguments) => arguments,
    }
}

fn stored_operand(link: usize, operand: usize) -> String {
    format!("rs__operand_{link}_{operand}")
}

fn may_end_in_negative_index(path: &[Link<'_>]) -> bool {
    matches!(path.last(), Some(Link { step: Step::Index(index), .. })
        if !matches!(index, Expr::IntegerConstant(0.., _) | Expr::StringConstant(..)))
}

fn may_be_text(value: &Expr) -> bool {
    !matches!(value, Expr::IntegerConstant(..) | Expr::BoolConstant(..) | Expr::Array(..))
}

/// Whether a variable is from outside the function: a top-level one, or one that is captured.
fn is_outer(root: &Expr) -> bool {
    matches!(root, Expr::Variable(variable, ..) if variable.0.is_none())
}

fn quoted_name(root: &Expr) -> String {
    quoted(if let Expr::Variable(variable, ..) = root { &variable.1 } else { "this" })
}

impl Writer<'_> {
    pub(super) fn assignment(&mut self, assignment: &Assignment<'_>) {
        let &Assignment { ref target, operator, value, at } = assignment;
        let end = target.links.len();
        let sign = format!(" {}= ", operator.unwrap_or_default());
        // Rhai would let a constant's letters, bits and new properties be written.
        if end > 0 && self.may_be_constant(target.root) {
            self.expression(target.root);
            self.put(&format!(".{CHECK_WRITABLE}({}); ", quoted_name(target.root)));
        }
        let may_write_letter = matches!(operator, None | Some("+")) && may_be_text(value);
        if may_write_letter && may_end_in_negative_index(&target.links) {
            self.put("{ let rs__value = ");
            self.expression(value);
            self.put("; ");
            self.store_operands(target, end);
            self.path(target, end, Operands::Stored);
            self.put_at(at, &format!("{sign}{TAKE}(rs__value); }}"));
        } else {
            self.path(target, end, Operands::InPlace);
            self.put_at(at, &sign);
            self.right_operand(operator, value);
        }
    }

    pub(super) fn chain(&mut self, chain: &Chain<'_>) {
        let end = chain.links.len();
        let (true, Some(method)) = (chain.starts_at_variable(), chain.first_method()) else {
            return self.path(chain, end, Operands::InPlace);
        };
        // Rhai lets a constant have `len`, which is too common to be given a copy.
        let is_length = matches!(chain.links[method].step, Step::Method(call, arguments)
            if call.name == "len" && !self.defines(&call.name, arguments.len()));
        let is_guarded = !is_length && self.may_be_constant(chain.root);
        let needs_copy = self.may_be_read_meanwhile(chain) || self.is_hidden(&chain.links[method]);
        if !is_guarded && !needs_copy && !may_end_in_negative_index(&chain.links[..method]) {
            return self.path(chain, end, Operands::InPlace);
        }
        let name = quoted_name(chain.root);
        self.put("({ ");
        self.store_operands(chain, method);
        if is_guarded {
            self.put("if ");
            self.expression(chain.root);
            self.put(&format!(".{IS_CONSTANT}() {{ "));
            self.call_on_copy(chain, method, &format!("{CHECK_UNCHANGED}({name}"));
            self.put(" } else ");
        }
        self.put("{ ");
        if needs_copy {
            self.put("let rs__before = ");
            self.path(chain, method, Operands::Stored);
            self.put("; ");
            self.call_on_copy(chain, method, &format!("{STORE}({name}, {PACK}(rs__before)"));
        } else {
            self.path(chain, end, Operands::Stored);
        }
        self.put(" } })");
    }

    /// Whether it is one is known only when the script runs, since top-level values become
    /// constants when the top level ends.
    fn may_be_constant(&self, root: &Expr) -> bool {
        is_outer(root)
            || matches!(root, Expr::Variable(variable, ..) if self.constants.contains(&variable.1))
    }

    /// Rhai locks a variable for as long as a chain is followed, so a function that the chain calls
    /// could not read it.
    fn may_be_read_meanwhile(&self, chain: &Chain<'_>) -> bool {
        let calls_back = |link: &Link<'_>| match link.step {
            Step::Method(call, _) => is_calling_back(&call.name),
            Step::Index(_) | Step::Property(_) => false,
        };
        (is_outer(chain.root) || !self.is_in_function) && chain.links.iter().any(calls_back)
    }

    /// Whether `push(a, x)` would call the script's own `fn push(x)` if it were written as a method.
    fn is_hidden(&self, link: &Link<'_>) -> bool {
        matches!(link.step, Step::Method(call, arguments)
            if arguments.len() < call.args.len() && self.defines(&call.name, arguments.len()))
    }

    /// Calls the `method` on a copy of the value that the links before it lead to. The copy is then
    /// the last argument of `settle`, which is the opening of a method call on that value.
    fn call_on_copy(&mut self, chain: &Chain<'_>, method: usize, settle: &str) {
        self.put("let rs__copy = ");
        self.path(chain, method, Operands::Stored);
        self.put("; let rs__result = ");
        match &chain.links[method] {
            link @ Link { step: Step::Method(call, arguments), .. } if self.is_hidden(link) => {
                self.put_at(link.at, &format!("{}(", call.name));
                let arguments = (0..arguments.len()).map(|place| stored_operand(method, place));
                let arguments = std::iter::once("rs__copy".to_owned()).chain(arguments);
                self.list(arguments, |writer, argument| writer.put(&argument));
                self.put(")");
            }
            link => {
                let is_optional = chain.links[..method].iter().any(|link| link.is_optional);
                self.put(if is_optional && !link.is_optional { "rs__copy?" } else { "rs__copy" });
                self.links(chain, method..chain.links.len(), Operands::Stored);
            }
        }
        self.put("; ");
        self.path(chain, method, Operands::Stored);
        self.put_at(chain.root.start_position(), &format!(".{settle}, {PACK}(rs__copy)); "));
        self.put(&format!("{TAKE}(rs__result)"));
    }

    /// The first `end` links lead to what may be written. If that is a letter with a negative index,
    /// Rhai would write to another letter, so the index is counted from the start instead.
    fn store_operands(&mut self, chain: &Chain<'_>, end: usize) {
        for (place, link) in chain.links.iter().enumerate() {
            for operand in 0..operands(link).len() {
                self.put(&format!("let {} = ", stored_operand(place, operand)));
                self.operand(chain, place, operand, Operands::InPlace);
                self.put("; ");
            }
        }
        if may_end_in_negative_index(&chain.links[..end]) {
            let index = stored_operand(end - 1, 0);
            self.put(&format!("if {index} < 0 {{ {index} = "));
            self.path(chain, end - 1, Operands::Stored);
            self.put(&format!(".{FROM_START}({index}); }} "));
        }
    }

    /// The root, and the links before `end`.
    fn path(&mut self, chain: &Chain<'_>, end: usize, operands: Operands) {
        if chain.starts_at_variable() {
            self.expression(chain.root);
        } else {
            self.put("(");
            self.expression(chain.root);
            self.put(")");
        }
        self.links(chain, 0..end, operands);
    }

    fn links(&mut self, chain: &Chain<'_>, places: Range<usize>, form: Operands) {
        for place in places {
            let link = &chain.links[place];
            let mark = if link.is_optional { "?" } else { "" };
            let (opening, closing) = match link.step {
                Step::Index(_) => (format!("{mark}["), "]"),
                Step::Property(name) => (format!("{mark}.{name}"), ""),
                Step::Method(call, _) => (format!("{mark}.{}(", call.name), ")"),
            };
            self.put_at(link.at, &opening);
            self.list(0..operands(link).len(), |writer, operand| {
                writer.operand(chain, place, operand, form);
            });
            self.put(closing);
        }
    }

    fn operand(&mut self, chain: &Chain<'_>, place: usize, operand: usize, form: Operands) {
        let link = &chain.links[place];
        let expression = &operands(link)[operand];
        match (form, link.step) {
            (Operands::Stored, _) => {
                self.put_at(expression.start_position(), &stored_operand(place, operand));
            }
            (Operands::InPlace, Step::Index(Expr::FnCall(range, _))) if range.name == "..=" => {
                self.put(&format!("{SLICE}("));
                self.expression(expression);
                self.put(")");
            }
            (Operands::InPlace, _) => self.expression(expression),
        }
    }
}
