//! What compiled functions run on: their variables, their limits, and the way to Rhai's built-ins.

use rhai::{Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Scope};
use smallvec::SmallVec;

use super::value::{Exit, Flow, Value};

/// Under the interpreter's limit, so that it is the one to judge a deeper call.
const MOST_DEPTH: usize = 60;

pub type Code = Box<dyn Fn(&mut Machine<'_>) -> Flow + Send + Sync>;

pub struct Function {
    /// How many variables it has, its arguments first.
    pub slots: usize,
    pub body: Code,
}

pub struct Machine<'a> {
    engine: &'a Engine,
    functions: &'a [Function],
    rhai: (GlobalRuntimeState, Caches),
    /// Of all calls in progress. Those of the innermost begin at `frame`.
    pub(super) variables: Vec<Value>,
    pub(super) frame: usize,
    /// Indices and arguments that wait to be used.
    pub(super) operands: Vec<Value>,
    /// The value of a `break` or a `return` on its way out.
    pub(super) carried: Value,
    depth: usize,
    /// One for each statement, which is fewer than the interpreter counts.
    pub operations: u64,
    most_operations: u64,
}

impl<'a> Machine<'a> {
    pub(super) fn new(engine: &'a Engine, functions: &'a [Function], most_operations: u64) -> Self {
        Self {
            engine,
            functions,
            rhai: (engine.new_global_runtime_state(), Caches::new()),
            variables: Vec::new(),
            frame: 0,
            operands: Vec::new(),
            carried: Value::Unit,
            depth: 0,
            operations: 0,
            most_operations,
        }
    }

    /// What a function of one argument returns. `None` if it is left to the interpreter.
    pub fn run(&mut self, function: usize, argument: Value) -> Option<Value> {
        (self.operations, self.rhai.0.num_operations) = (0, 0);
        self.operands.clear();
        self.operands.push(argument);
        self.call(function, 0).ok()
    }

    /// Its arguments are the operands from `first` on.
    pub(super) fn call(&mut self, function: usize, first: usize) -> Flow {
        self.count_turn()?;
        if self.depth == MOST_DEPTH {
            return Err(Exit::GiveUp);
        }
        let (Function { slots, body }, outer) = (&self.functions[function], self.frame);
        (self.frame, self.depth) = (self.variables.len(), self.depth + 1);
        self.variables.extend(self.operands.drain(first..));
        self.variables.resize(self.frame + slots, Value::Unit);
        let result = body(self);
        self.variables.truncate(self.frame);
        self.operands.truncate(first);
        (self.frame, self.depth) = (outer, self.depth - 1);
        match result {
            Err(Exit::Return) => Ok(std::mem::take(&mut self.carried)),
            other => other.or(Err(Exit::GiveUp)),
        }
    }

    /// Of a loop or a recursion.
    pub(super) fn count_turn(&mut self) -> Flow<()> {
        self.operations += 1;
        if self.operations > self.most_operations { Err(Exit::GiveUp) } else { Ok(()) }
    }

    pub(super) fn variable(&mut self, slot: usize) -> &mut Value {
        &mut self.variables[self.frame + slot]
    }

    /// Evaluates each to an operand, and returns the place of the first.
    pub(super) fn push_all(&mut self, codes: &[Code]) -> Flow<usize> {
        let first = self.operands.len();
        for code in codes {
            let value = code(self).inspect_err(|_| self.operands.truncate(first))?;
            self.operands.push(value);
        }
        Ok(first)
    }

    /// Returns the result, and the first argument as the function has left it.
    pub(super) fn call_built_in(
        &mut self,
        name: &str,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Flow<(Value, Dynamic)> {
        let plain = |own: Value| (!own.may_be_called()).then(|| own.into_dynamic());
        let arguments: Option<SmallVec<[_; 3]>> = arguments.into_iter().map(plain).collect();
        let mut arguments = arguments.ok_or(Exit::GiveUp)?;
        let ((global, caches), scope) = (&mut self.rhai, &mut Scope::new());
        let result = EvalContext::new(self.engine, global, caches, scope, None).call_native_fn_raw(
            name,
            !arguments.is_empty(),
            &mut arguments.iter_mut().collect::<SmallVec<[_; 3]>>(),
        );
        let result = Value::of(&result.or(Err(Exit::GiveUp))?);
        Ok((result, arguments.into_iter().next().unwrap_or_default()))
    }
}
