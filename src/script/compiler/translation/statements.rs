//! Translating functions, blocks, branches and loops.

use std::sync::Arc;

use rhai::{
    ASTFlags, BinaryExpr, Expr, FlowControl, Position, RangeCase, ScriptFuncDef, Stmt,
    SwitchCasesCollection,
};

use super::{
    Writer,
    expressions::quoted,
    support::{CASE, COUNT, DEFINE},
};
use crate::script::compiler::{chain::Assignment, walk::statements_of};

impl Writer<'_> {
    /// Functions keep their places among the statements, since a closure does not capture a
    /// variable that has the name of an earlier function.
    pub(super) fn script(&mut self) {
        let is_named = |function: &&Arc<ScriptFuncDef>| rhai::is_valid_identifier(&function.name);
        let mut functions: Vec<_> = self.script.iter_fn_def().filter(is_named).collect();
        functions.sort_by_key(|function| function.body.start_position());
        let mut functions = functions.into_iter().peekable();
        for statement in self.script.statements() {
            let is_earlier = |function: &&Arc<ScriptFuncDef>| {
                function.body.start_position() < statement.position()
            };
            while let Some(function) = functions.next_if(is_earlier) {
                self.function(function);
            }
            self.statement(statement);
            if let Stmt::Var(definition, ..) = statement {
                let name = &definition.0.name;
                self.put_at(definition.0.pos, &format!("{name}.{DEFINE}({});", quoted(name)));
            }
        }
        functions.for_each(|function| self.function(function));
    }

    fn function(&mut self, function: &Arc<ScriptFuncDef>) {
        let receiver = function.this_type.as_ref().map(|name| quoted(name) + ".");
        let receiver = receiver.unwrap_or_default();
        self.put(&format!("fn {receiver}{}({})", function.name, function.params.join(", ")));
        self.function_body(function);
    }

    pub(super) fn function_body(&mut self, function: &Arc<ScriptFuncDef>) {
        let was_in_function = std::mem::replace(&mut self.is_in_function, true);
        self.counted_block(&statements_of(function), function.body.start_position());
        self.is_in_function = was_in_function;
    }

    /// A block that counts as one operation each time that it is entered.
    fn counted_block(&mut self, statements: &[Stmt], at: Position) {
        self.put_at(at, &format!("{{ {COUNT}(); "));
        for statement in statements {
            self.statement(statement);
        }
        self.put("}");
    }

    pub(super) fn block(&mut self, statements: &[Stmt]) {
        self.put("{ ");
        for statement in statements {
            self.statement(statement);
        }
        self.put("}");
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(expression) => self.expression(expression),
            Stmt::FnCall(call, at) => self.call(call, *at),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::Assignment(parts) => self.assignment(&Assignment::of(parts)),
            Stmt::Var(definition, flags, at) => {
                let name = &definition.0.name;
                let mut keyword = "let";
                if flags.contains(ASTFlags::CONSTANT) {
                    self.constants.insert(name.clone());
                    keyword = "const";
                }
                self.keyword(*at, &format!("{keyword} {name} = "), Some(&definition.1));
            }
            Stmt::If(flow, at) => {
                self.keyword(*at, "if ", Some(&flow.expr));
                self.block(flow.body.statements());
                self.put(" else ");
                self.block(flow.branch.statements());
            }
            Stmt::Switch(parts, at) => self.switch(&parts.0, &parts.1, *at),
            Stmt::While(flow, at) => {
                match &flow.expr {
                    Expr::Unit(_) => self.put("loop "),
                    condition => self.keyword(*at, "while ", Some(condition)),
                }
                self.counted_block(flow.body.statements(), *at);
            }
            Stmt::Do(flow, flags, at) => self.do_loop(flow, *flags, *at),
            Stmt::For(parts, at) => {
                let (item, counter, flow) = &**parts;
                let names = match counter {
                    Some(counter) => format!("({}, {})", item.name, counter.name),
                    None => item.name.to_string(),
                };
                self.keyword(*at, &format!("for {names} in "), Some(&flow.expr));
                self.counted_block(flow.body.statements(), *at);
            }
            Stmt::BreakLoop(value, flags, at) => {
                let keyword = if flags.contains(ASTFlags::BREAK) { "break " } else { "continue" };
                self.keyword(*at, keyword, value.as_deref());
            }
            Stmt::Return(value, flags, at) => {
                let keyword = if flags.contains(ASTFlags::BREAK) { "throw " } else { "return " };
                self.keyword(*at, keyword, value.as_deref());
            }
            Stmt::TryCatch(flow, at) => {
                self.put_at(*at, "try ");
                self.block(flow.body.statements());
                self.put(" catch ");
                if let Expr::Variable(error, ..) = &flow.expr {
                    self.put(&format!("({}) ", error.1));
                }
                self.block(flow.branch.statements());
            }
            Stmt::Import(parts, at) => self.keyword(*at, "import ", Some(&parts.0)),
            // Nothing can import a script, so `export` has no effect.
            _ => return,
        }
        self.put("; ");
    }

    fn keyword(&mut self, at: Position, keyword: &str, operand: Option<&Expr>) {
        self.put_at(at, keyword);
        if let Some(operand) = operand {
            self.expression(operand);
            self.put(" ");
        }
    }

    /// The body runs in the first pass of an inner loop. Its end and `continue` both lead to the
    /// second pass, and so to the condition. Any other way out of the inner loop is a `break`.
    fn do_loop(&mut self, flow: &FlowControl, flags: ASTFlags, at: Position) {
        self.put(
            "do { let rs__broken = true; let rs__value = for rs__pass in 0..2 { \
             if rs__pass == 1 { rs__broken = false; break; } ",
        );
        self.counted_block(flow.body.statements(), at);
        self.put(" }; if rs__broken { break rs__value; } } ");
        let keyword = if flags.contains(ASTFlags::NEGATED) { "until " } else { "while " };
        self.keyword(at, keyword, Some(&flow.expr));
    }

    /// Rhai keeps only the hashes of the cases that are values, so those are what is matched. The
    /// cases that are ranges are tried next, as in Rhai.
    fn switch(&mut self, subject: &Expr, choice: &SwitchCasesCollection, at: Position) {
        self.keyword(at, "{ let rs__subject = ", Some(subject));
        self.put(&format!("; switch {CASE}(rs__subject) {{ "));
        for (place, arm) in choice.expressions.iter().enumerate() {
            let cases = choice.cases.iter().filter(|(_, case)| case.blocks.contains(&place));
            let hashes: Vec<_> =
                cases.map(|(hash, _)| format!("({})", hash.cast_signed())).collect();
            if !hashes.is_empty() {
                self.arm(&hashes.join(" | "), arm);
            }
        }
        self.put("_ => switch rs__subject { ");
        for case in &choice.ranges {
            let pattern = match case {
                RangeCase::ExclusiveInt(range, _) => format!("({range:?})"),
                RangeCase::InclusiveInt(range, _) => format!("({range:?})"),
            };
            self.arm(&pattern, &choice.expressions[case.index()]);
        }
        if let Some(otherwise) = choice.def_case {
            self.arm("_", &choice.expressions[otherwise]);
        }
        self.put("} } }");
    }

    fn arm(&mut self, pattern: &str, BinaryExpr { lhs: guard, rhs: value }: &BinaryExpr) {
        self.put(pattern);
        if !matches!(guard, Expr::BoolConstant(true, _)) {
            self.put(" if ");
            self.expression(guard);
        }
        self.put(" => ");
        self.expression(value);
        self.put(", ");
    }
}
