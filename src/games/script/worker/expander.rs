//! Asking a script for a position's result and moves, which is nearly all that it is ever asked.

use super::{
    engine::CompiledScript,
    fast::{Machine, Value},
    rules::wrong,
    targets::Targets,
};
use crate::{
    games::script::position::ScriptPosition,
    model::Outcome,
    solve::Halt,
    text::{Message, m},
};

/// What the rules say about one position.
pub struct Expanded {
    pub result: Option<Outcome>,
    pub targets: Targets,
    pub operations: u64,
}

pub struct Expander<'a> {
    script: &'a CompiledScript,
    /// Until it has once given up. From then on the script is interpreted.
    machine: Option<Machine<'a>>,
    /// The places of `result` and `moves` in the machine's program.
    functions: [Option<usize>; 2],
    has_result: bool,
}

impl<'a> Expander<'a> {
    pub fn new(script: &'a CompiledScript) -> Self {
        let machine = script.program.machine(&script.engine, script.limits.operations_per_call());
        let functions = ["result", "moves"].map(|name| script.program.function(name));
        Self { script, machine: Some(machine), functions, has_result: script.defines("result", 1) }
    }

    pub fn expand(&mut self, position: &ScriptPosition) -> Result<Expanded, Halt> {
        let (value, text) = (Value::of(&position.value()), position.json());
        let ([result, moves], size) = (self.functions, self.script.limits.size);
        let wrong = |value: &Value, wanted| wrong(&value.clone().into_dynamic(), wanted);
        let mut expanded = Expanded { result: None, targets: Targets::default(), operations: 0 };
        if self.has_result {
            expanded.result = self.ask(("result", result), text, &value, |value| match value {
                Value::Unit => Ok(None),
                Value::Text(word) if let Some(own) = Outcome::from_word(word) => Ok(Some(own)),
                _ => Err(wrong(value, m!("script-wants-result"))),
            })?;
            expanded.operations = self.script.meter.operations();
        }
        if expanded.result.is_none() {
            self.ask(("moves", moves), text, &value, |value| match value {
                Value::Array(targets) if targets.len() as u64 > size.value => {
                    Err(size.passed(m!("script-too-many-moves", count = targets.len())))
                }
                Value::Array(all) => all.iter().try_for_each(|own| expanded.targets.add(own, size)),
                _ => Err(wrong(value, m!("script-wants-positions"))),
            })?;
            expanded.operations += self.script.meter.operations();
        }
        Ok(expanded)
    }

    fn ask<T>(
        &mut self,
        (name, function): (&str, Option<usize>),
        text: &str,
        position: &Value,
        read: impl FnOnce(&Value) -> Result<T, Message>,
    ) -> Result<T, Halt> {
        let script = self.script;
        if let Some((machine, function)) = self.machine.as_mut().zip(function) {
            script.meter.begin(name, text);
            if let Some(value) = machine.run(function, position.clone()) {
                script.meter.count(machine.operations);
                return script.answer(Ok(value), read);
            }
            self.machine = None;
        }
        script.ask(name, text, [position.clone().into_dynamic()], |value| read(&Value::of(value)))
    }
}
